"""Bringing a game's database up to date, and running management commands on it."""

import io
import os
import secrets
import time
import warnings
from contextlib import closing
from pathlib import Path
from typing import Any, cast

import django
import evennia
from django.conf import settings
from django.core.management import call_command
from django.db import connection, transaction
from django.db.migrations.executor import MigrationExecutor
from django.utils.module_loading import import_string

from parley.bundled.launcher.folder import Folder
from parley.bundled.launcher.processes import LaunchError, summary

ADMIN = "admin"
_LOGIN_CLASSES = (
    "CMDSET_UNLOGGEDIN",
    "CMDSET_ACCOUNT",
    "CMDSET_CHARACTER",
    "BASE_ACCOUNT_TYPECLASS",
    "BASE_CHARACTER_TYPECLASS",
)


def sqlite_file() -> Path | None:
    """The database's file, or None if the game is on another kind of database."""
    database = settings.DATABASES["default"]
    return Path(database["NAME"]) if "sqlite" in database["ENGINE"] else None


def require_same_kind(folder: Folder) -> None:
    """A game on PostgreSQL that is run without DATABASE_URL must not begin afresh on SQLite."""
    if sqlite_file() and folder.postgres_note.exists():
        raise LaunchError(
            "This game is on PostgreSQL, so set DATABASE_URL and try again.\n"
            f"To use SQLite instead, without that game's data, delete {folder.postgres_note}"
        )


def require_not_lost(folder: Folder) -> None:
    """A game whose database has gone must not begin afresh. Connecting makes an empty file."""
    file = sqlite_file()
    # A log, or a database that was set aside, shows as much as the note does.
    traces = [folder.sqlite_note, *file.parent.glob(f"{file.name}?*")] if file else []
    traces = [path for path in traces or [folder.postgres_note] if path.exists()]
    if traces and ((file and not file.exists()) or not _has_tables()):
        restore = f"{folder.command('restore')} FILE" if file else "pg_restore"
        raise LaunchError(
            f"This game's database, {connection.settings_dict['NAME']}, is missing or empty.\n"
            f"Put it back, or restore a backup with: {restore}\n"
            f"To begin a new, empty game instead, move away {', '.join(map(str, traces))}"
        )


def _has_tables() -> bool:
    """Django warns of any query before its apps are loaded, but a backup needs none of them."""
    with closing(connection), warnings.catch_warnings(action="ignore"):
        return bool(connection.introspection.table_names())


def note_kind(folder: Folder) -> None:
    note = folder.sqlite_note if sqlite_file() else folder.postgres_note
    if not note.exists():
        note.write_text("This game has a database, so parley won't begin it afresh.\n")


def load_apps() -> None:
    try:
        django.setup()
    except Exception as error:
        raise _unloadable(error) from error


def _unloadable(error: Exception) -> LaunchError:
    hint = "\nPostgreSQL needs Parley's `postgres` extra." if "psycopg" in str(error) else ""
    return LaunchError(f"The game's code could not be loaded.\n{summary(error)}{hint}")


def needs_migrating() -> bool:
    executor = MigrationExecutor(connection)
    return bool(executor.migration_plan(executor.loader.graph.leaf_nodes()))


def migrate() -> None:
    if (file := sqlite_file()) and not file.exists():
        file.touch(mode=0o600)  # it will hold password hashes and sealed bids
    if needs_migrating():
        print("Migrating the database. The first time takes about half a minute.")
        call_command("migrate", interactive=False, verbosity=0)


def check() -> None:
    """Load the code that a login needs, and run Django's checks. Needs a migrated database."""
    try:
        evennia._init()
        for name in _LOGIN_CLASSES:
            import_string(getattr(settings, name))
    except Exception as error:
        raise _unloadable(error) from error
    call_command("check", stdout=io.StringIO())


def set_up_world() -> None:
    """
    On a first start, make the admin and the starting room.

    Left to the Server, this ends in a restart that loses any login made meanwhile.
    """
    from evennia.accounts.models import AccountDB
    from evennia.server import initial_setup
    from evennia.server.models import ServerConfig

    if ServerConfig.objects.conf("last_initial_setup_step"):
        return
    chosen = os.environ.get("EVENNIA_SUPERUSER_PASSWORD")
    password = chosen or secrets.token_hex(8)
    is_new = not AccountDB.objects.filter(pk=1).exists()
    with transaction.atomic():
        if is_new:
            AccountDB.objects.create_superuser(ADMIN, "", password)
        initial_setup.create_objects()
        initial_setup.at_initial_setup()
        cast(Any, evennia.EVENNIA_SERVER_SERVICE).create_default_channels()
        ServerConfig.objects.conf("server_epoch", time.time())
        ServerConfig.objects.conf("last_initial_setup_step", "done")
    if is_new and chosen:
        print(f"Made the account {ADMIN}, with the password in EVENNIA_SUPERUSER_PASSWORD.")
    elif is_new:
        print(f"Made the account {ADMIN}. Its password, shown only this once: {password}")


def collect_static() -> None:
    call_command("collectstatic", interactive=False, verbosity=0)
