"""
This process's own database, and a quick way back to how it began.

Tests commit for real, so that `on_commit` fires and threads see each other's work. Nothing can be
rolled back afterwards, so each test starts by restoring a copy.
"""

import hashlib
import os
import shutil
import sqlite3
import tempfile
from importlib.metadata import version
from pathlib import Path

from django.apps import apps
from django.core.management import call_command
from django.db import connection
from django.db.migrations.executor import MigrationExecutor

from . import postgres


def schema_fingerprint():
    """Changes whenever a fresh `migrate` could give a different database."""
    digest = hashlib.sha256(f"{version('evennia')} {version('django')}".encode())
    for app in apps.get_app_configs():
        if app.label.startswith("parley_"):
            for path in sorted(Path(app.path).glob("migrations/*.py")):
                digest.update(path.name.encode() + path.read_bytes())
    return digest.hexdigest()[:16]


def migrated_sqlite():
    """An empty, migrated SQLite file. Migrating is slow, so it is kept between runs."""
    return Path(tempfile.gettempdir()) / f"parley-schema-{os.getuid()}-{schema_fingerprint()}.db3"


def migrate():
    """
    Make Evennia's and Django's tables as their migrations end up, then run Parley's migrations.

    Running theirs too takes five times as long. The tests of a first start do that.
    """
    executor = MigrationExecutor(connection)
    theirs = [node for node in executor.loader.graph.nodes if not node[0].startswith("parley_")]
    with connection.schema_editor() as editor:
        for model in executor.loader.project_state(theirs).apps.get_models():
            if model._meta.can_migrate(connection):
                editor.create_model(model)
    for node in theirs:
        executor.recorder.record_applied(*node)
    call_command("migrate", verbosity=0, skip_checks=True)


class SQLite:
    def create(self):
        cached, name = migrated_sqlite(), connection.settings_dict["NAME"]
        connection.close()
        if cached.exists():
            shutil.copy(cached, name)
            return
        migrate()
        connection.close()
        Path(shutil.copy(name, f"{cached}.{os.getpid()}")).replace(cached)

    def remember(self):
        self._copy = sqlite3.connect(":memory:")
        connection.ensure_connection()
        connection.connection.backup(self._copy)

    def restore(self):
        connection.ensure_connection()
        self._copy.backup(connection.connection)

    def last_id(self, table):
        return _ask("SELECT seq FROM sqlite_sequence WHERE name = %s", table)

    def set_last_id(self, table, last):
        _ask("DELETE FROM sqlite_sequence WHERE name = %s", table)
        _ask("INSERT INTO sqlite_sequence VALUES (%s, %s)", table, last)

    def destroy(self):
        self._copy.close()
        connection.close()


class PostgreSQL:
    def create(self):
        self._url = os.environ["DATABASE_URL"]
        self._name = connection.settings_dict["NAME"]  # the settings made it up
        postgres.execute(self._url, f"CREATE DATABASE {self._name}")
        migrate()
        connection.close()
        postgres.execute(self._url, f"CREATE DATABASE {self._name}_empty TEMPLATE {self._name}")

    def empty_copy(self):
        """A context manager for the URL of another migrated database, with no game in it."""
        return postgres.database(self._url, template=f"{self._name}_empty")

    def remember(self):
        # Django's foreign keys are checked at commit, so the order of the tables doesn't matter.
        steps, left_alone = [], ("auth_permission", "django_content_type", "django_migr")
        with connection.cursor() as cursor:
            cursor.execute("CREATE SCHEMA baseline")
            for table in connection.introspection.table_names(cursor):
                if table.startswith(left_alone):
                    continue
                cursor.execute(f'CREATE TABLE baseline."{table}" AS TABLE "{table}"')
                steps.append(f'DELETE FROM "{table}"')
                if cursor.rowcount:
                    steps.append(f'INSERT INTO "{table}" TABLE baseline."{table}"')
            # By table, since a sequence's name depends on the migrations that made it.
            for table in (each["table"] for each in connection.introspection.sequence_list()):
                if not table.startswith(left_alone):
                    last, sequence = self.last_id(table), f"pg_get_serial_sequence('{table}', 'id')"
                    steps.append(f"SELECT setval({sequence}, {last or 1}, {last is not None})")
        self._script = "; ".join(steps)

    def restore(self):
        if connection.connection is not None and not connection.is_usable():
            connection.close()
        with connection.cursor() as cursor:
            cursor.execute(self._script)

    def last_id(self, table):
        return _ask("SELECT pg_sequence_last_value(pg_get_serial_sequence(%s, 'id'))", table)

    def set_last_id(self, table, last):
        _ask("SELECT setval(pg_get_serial_sequence(%s, 'id'), %s)", table, last)

    def destroy(self):
        connection.close()
        for name in (self._name, f"{self._name}_empty"):
            postgres.execute(self._url, f"DROP DATABASE {name} WITH (FORCE)")


def _ask(statement, *parameters):
    with connection.cursor() as cursor:
        cursor.execute(statement, parameters)
        row = cursor.fetchone() if cursor.description else None
    return row[0] if row else None


def for_settings():
    return SQLite() if connection.vendor == "sqlite" else PostgreSQL()
