"""`evennia parley_audit`, which `parley audit` runs."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from sqlite3 import PARSE_COLNAMES, PARSE_DECLTYPES
from typing import Any

from django.core.management.base import CommandError
from django.db import connection, transaction

from parley.commands.management import GameCommand
from parley.core import words
from parley.core.apps import games

#: A database with no name, which SQLite deletes when it is closed.
TEMPORARY = {
    "database": "",
    "isolation_level": None,
    "detect_types": PARSE_DECLTYPES | PARSE_COLNAMES,
}


@contextmanager
def one_view() -> Iterator[None]:
    """Read the database as it stood at one moment, and keep no writer waiting meanwhile."""
    connection.ensure_connection()
    if connection.in_atomic_block:
        yield
    elif connection.vendor == "sqlite":  # Outside WAL mode a reader holds up every commit.
        stored = connection.connection
        with closing(connection.get_new_connection(TEMPORARY)) as connection.connection:
            try:
                stored.backup(connection.connection)
                yield
            finally:
                connection.connection = stored
    else:
        with transaction.atomic():
            if connection.vendor == "postgresql":
                with connection.cursor() as cursor:
                    cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ READ ONLY")
            yield


class Command(GameCommand):
    help = "Recompute every score, Focus balance and card count. Exits 1 on a mismatch."

    def handle(self, *args: Any, **options: Any) -> None:
        with one_view():
            audits = [game.terminal.audit for game in games()]
            faults = [fault for audit in audits for fault in audit.check()]
            checked = words.listed(count for audit in audits for count in audit.counted())
        for fault in faults:
            self.stdout.write(fault)
        if faults:
            found = words.count(len(faults), "mismatch", "mismatches")
            raise CommandError(f"The audit found {found}.")
        self.stdout.write(f"Checked {checked}. All agree with the record.")
