"""`evennia parley_remove`, which takes Parley out of a host's database."""

import ast
import os
import re
import socket
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from django.apps import apps
from django.conf import settings
from django.contrib.admin.models import LogEntry
from django.contrib.auth.models import Group
from django.contrib.contenttypes.models import ContentType
from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.db import Error as DatabaseError
from django.db import connection, transaction
from django.db.migrations.recorder import MigrationRecorder

_MENTION = r"""\bparley[.:_/]\w|\bPARLEY_|\b(War|Oath)CmdSet\b|\b(from|import) (wars|oaths)\b"""
_SETTING = r"""["'](wars|oaths)["'.]|init_command.*WAL|transaction_mode|SQLITE3_PRAGMAS = \(\)"""
#: The statements that go whole, however many lines they take, as `ast.unparse` writes them.
_WHOLE = re.compile(
    r"PARLEY_|from (parley|wars|oaths)\b|DATABASES\['default']\['OPTIONS'] = "
    r"\{'transaction_mode': 'IMMEDIATE', 'init_command': 'PRAGMA journal_mode=WAL[^']*'}"
)


def lines(game_dir: Path) -> Iterator[str]:
    """Each as `file:number: text`."""
    for file in sorted(_files(game_dir)):
        with suppress(OSError):
            text, name = file.read_text("utf-8-sig", "replace"), file.relative_to(game_dir)
            pattern = f"{_MENTION}|{_SETTING}" if "settings" in str(name) else _MENTION
            whole = set(_whole_statements(text))
            for number, line in enumerate(text.split("\n"), 1):
                if number in whole or re.search(pattern, line):
                    yield f"{name}:{number}: {line}"


def _files(game_dir: Path) -> Iterator[Path]:
    """Code and templates, but not an environment or a clone of Parley that is kept among them."""
    for folder, inner, names in os.walk(game_dir):
        foreign = "pyvenv.cfg" in names or {"wars", "oaths"} <= set(inner)
        inner[:] = [name for name in inner if not (foreign or name.startswith("."))]
        yield from (Path(folder, name) for name in names if name.endswith((".py", ".html")))


def _whole_statements(text: str) -> Iterator[int]:
    with suppress(SyntaxError, ValueError):
        for node in ast.walk(ast.parse(text)):
            if isinstance(node, ast.Assign | ast.ImportFrom) and _WHOLE.match(ast.unparse(node)):
                yield from range(node.lineno, (node.end_lineno or node.lineno) + 1)


LABELS = ("parley_wars", "parley_oaths", "parley_commands", "parley_web")
GROUPS = ("Parley readers", "Parley staff", "Parley secrets")
QUESTION = """This deletes every war, story, token, sheet and ledger of Parley's, for good.
Back up first, and export any record that you want.
Type yes to remove Parley: """


class Command(BaseCommand):
    help = "Delete all of Parley's data from a stopped game, and list the lines to delete."
    # The checks import the host's code, and no fault there should keep Parley in.
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--noinput", "--no-input", action="store_true", help="Don't ask first.")

    def handle(self, *args: Any, **options: Any) -> None:
        if apps.is_installed("parley.bundled.account"):
            raise CommandError("This is Parley's own game, which can't run without it.")
        _require_stopped()
        if not (options["noinput"] or _confirmed()):
            raise CommandError("Nothing was removed. To go ahead, answer yes or add --noinput.")
        _require_stopped()
        try:
            _erase()
        except DatabaseError as error:
            raise CommandError(f"Nothing was removed, as the database refused: {error}") from error
        say = self.stdout.write
        say("Parley's tables, migrations, permissions and groups are gone.")
        for group in Group.objects.filter(name__in=GROUPS):
            say(f'The group "{group.name}" is kept, as it has permissions of your own.')
        if connection.vendor == "sqlite":
            _leave_wal()
        say("\nDelete these lines, or Parley's part of any that also holds something of yours.")
        say("Do it before you run evennia again, which would act on them.\n\n")
        for line in lines(Path(settings.GAME_DIR)):
            say(f"  {line}")
        if settings.STATIC_ROOT and (copies := Path(settings.STATIC_ROOT, "parley")).exists():
            say(f"\nDelete the folder {copies} too.")
        say("\nThen run: pip uninstall evennia-parley")


def _confirmed() -> bool:
    with suppress(EOFError, KeyboardInterrupt):
        return input(QUESTION).strip().lower() == "yes"
    return False


def _require_stopped() -> None:
    """The Server may outlive the Portal, and on Windows neither has a file with its id."""
    running = "The game is running. Stop it first, with: evennia stop"
    with suppress(OSError), socket.create_connection((settings.AMP_HOST, settings.AMP_PORT), 5):
        raise CommandError(running)
    pidfile = Path(settings.GAME_DIR, "server/server.pid")
    if os.name == "posix":
        with suppress(FileNotFoundError, ValueError, ProcessLookupError):
            with suppress(PermissionError):  # It runs as another user.
                os.kill(int(pidfile.read_text()), 0)
            raise CommandError(f"The Server named in {pidfile} is running. Run: evennia kill")


def _erase() -> None:
    """One transaction, from whichever migration the tables have reached.

    Django's `remove_stale_contenttypes` would also take the permissions of the host's removed apps,
    and of each typeclass that it has not imported.
    """
    theirs = {m._meta.db_table for m in apps.get_models(True) if m._meta.app_label not in LABELS}
    prefixes = tuple(f"{label}_" for label in LABELS)
    drop = connection.SchemaEditorClass.sql_delete_table
    with connection.constraint_checks_disabled(), transaction.atomic(), connection.cursor() as sql:
        for table in connection.introspection.table_names():
            if table.startswith(prefixes) and table not in theirs:
                sql.execute(drop % {"table": connection.ops.quote_name(table)})
        MigrationRecorder(connection).migration_qs.filter(app__in=LABELS).delete()
        LogEntry.objects.filter(content_type__app_label__in=LABELS).delete()
        ContentType.objects.filter(app_label__in=LABELS).delete()
        Group.objects.filter(name__in=GROUPS, permissions=None).delete()


def _leave_wal() -> None:
    """The mode is stored in the file, and in it Evennia 5 loses commits once Parley has gone.

    It is left to a host that asks for it in Evennia's own setting, as Parley never advised that.
    """
    if "wal" in str(settings.SQLITE3_PRAGMAS).lower():
        return
    try:
        connection.cursor().execute("PRAGMA journal_mode=DELETE")
    except DatabaseError as error:
        raise CommandError(
            "Another program has the database open, so it is still in WAL mode, in which Evennia 5 "
            "loses writes. Close that program, and run this again to finish."
        ) from error
