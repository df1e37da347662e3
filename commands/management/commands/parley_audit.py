"""`evennia parley_audit`, which `parley audit` runs."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django.core.management.base import CommandError
from django.db import connection, transaction

from parley.commands.management.base import GameCommand
from parley.core import words
from parley.core.apps import games


@contextmanager
def one_view() -> Iterator[None]:
    """Read the database as it stood at one moment, without taking a writer's lock."""
    connection.ensure_connection()
    backend: Any = connection
    mode = getattr(backend, "transaction_mode", None)
    outermost = not connection.in_atomic_block
    if mode:
        backend.transaction_mode = "DEFERRED"
    try:
        with transaction.atomic():
            if connection.vendor == "postgresql" and outermost:
                with connection.cursor() as cursor:
                    cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ READ ONLY")
            yield
    finally:
        if mode:
            backend.transaction_mode = mode


class Command(GameCommand):
    help = "Recompute every score, Focus balance and card count. Exits 1 on a mismatch."

    def handle(self, *args: Any, **options: Any) -> None:
        with one_view():
            audits = [game.part("services.audit") for game in games()]
            faults = [fault for audit in audits for fault in audit.check()]
            checked = words.listed(count for audit in audits for count in audit.counted())
        for fault in faults:
            self.stdout.write(fault)
        if faults:
            found = words.count(len(faults), "mismatch", "mismatches")
            raise CommandError(f"The audit found {found}.")
        self.stdout.write(f"Checked {checked}. All agree with the record.")
