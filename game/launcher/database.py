"""Bringing a game's database up to date, and running management commands on it."""

import io
import os
import secrets
import time
from pathlib import Path

import django
import evennia
from django.conf import settings
from django.core.management import call_command
from django.db import connection, transaction
from django.db.migrations.executor import MigrationExecutor

from .errors import LaunchError, summary

ADMIN = "admin"


def sqlite_file() -> Path | None:
    """The database's file, or None if the game is on another kind of database."""
    database = settings.DATABASES["default"]
    return Path(database["NAME"]) if "sqlite" in database["ENGINE"] else None


def load_apps() -> None:
    try:
        django.setup()
    except Exception as error:
        hint = "\nPostgreSQL needs Parley's `postgres` extra." if "psycopg" in str(error) else ""
        raise LaunchError(
            f"The game's code could not be loaded.\n{summary(error)}{hint}"
        ) from error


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
    """Run Django's system checks, which need Evennia's API and so a migrated database."""
    evennia._init()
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
        evennia.EVENNIA_SERVER_SERVICE.create_default_channels()
        ServerConfig.objects.conf("server_epoch", time.time())
        ServerConfig.objects.conf("last_initial_setup_step", "done")
    if is_new and chosen:
        print(f"Made the account {ADMIN}, with the password in EVENNIA_SUPERUSER_PASSWORD.")
    elif is_new:
        print(f"Made the account {ADMIN}. Its password, shown only this once: {password}")


def collect_static() -> None:
    call_command("collectstatic", interactive=False, verbosity=0)
