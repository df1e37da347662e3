"""A release's wars and stories, migrated inside the test process, on either database.

The tables are built as they then were, and filled through Django's historical models. Evennia's own
are left as they are: each character is cast again, under a new id.
"""

import json
import re
import sqlite3
from contextlib import closing
from datetime import UTC, timedelta

from django.core.management.color import no_style
from django.db import connection, models, transaction
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.recorder import MigrationRecorder

from . import sample

APPS = ("parley_wars", "parley_oaths")
_CHARACTERS = """
    SELECT id, db_key FROM objects_objectdb WHERE id IN (
        SELECT character_id FROM parley_wars_sheet UNION SELECT character_id FROM parley_wars_member
        UNION SELECT character_id FROM parley_oaths_seat
    )
"""


def load(file, cast, edit=""):
    """Make the dump this test's games, after any SQL in `edit`. Returns the players by name."""
    with closing(sqlite3.connect(":memory:")) as old:
        sample.restore(file, old)
        old.executescript(edit)
        characters = {pk: cast(name, online=False) for pk, name in old.execute(_CHARACTERS)}
        applied = old.execute("SELECT app, name FROM django_migrations WHERE app GLOB 'parley_*'")
        latest = _leaves()
        _drop_tables()
        try:
            apps = MigrationExecutor(connection).migrate(list(dict(sorted(applied)).items())).apps
            _fill(apps, old, {pk: player.character.id for pk, player in characters.items()})
        finally:
            MigrationExecutor(connection).migrate(latest)
    for player in characters.values():
        player.welcome = player.login()
    return {player.name: player for player in characters.values()}


def _leaves():
    leaves = MigrationExecutor(connection).loader.graph.leaf_nodes()
    return [node for node in leaves if node[0].startswith("parley_")]


def _drop_tables():
    """Migrating backwards would take much longer."""
    cascade = " CASCADE" if connection.vendor == "postgresql" else ""
    with connection.constraint_checks_disabled(), connection.cursor() as cursor:
        for table in connection.introspection.table_names(cursor):
            if table.startswith("parley_"):
                cursor.execute(f'DROP TABLE "{table}"{cascade}')
    MigrationRecorder(connection).migration_qs.filter(app__startswith="parley_").delete()


@transaction.atomic
def _fill(apps, old, ids):
    filled = [model for label in APPS for model in apps.get_app_config(label).get_models()]
    for model in filled:
        fields = model._meta.concrete_fields
        columns = ", ".join(f'"{field.column}"' for field in fields)
        model._base_manager.bulk_create(
            model(*(_value(field, value, ids) for field, value in zip(fields, row, strict=True)))
            for row in old.execute(f"SELECT {columns} FROM {model._meta.db_table}")
        )
    with connection.cursor() as cursor:
        for statement in connection.ops.sequence_reset_sql(no_style(), filled):
            cursor.execute(statement)


def _value(field, stored, ids):
    if stored is None:
        return None
    if field.name == "character":
        return ids[stored]
    if field.name == "player":  # So that it is not taken for one of this test's accounts.
        return stored and f"stored {stored}"
    if field.name == "readers":
        return re.sub(r"(?<=,)\d+", lambda who: str(ids.get(int(who[0]), who[0])), stored)
    if isinstance(field, models.JSONField):
        return json.loads(stored)
    if isinstance(field, models.DurationField):
        return timedelta(microseconds=stored)
    value = field.to_python(stored)
    return value.replace(tzinfo=UTC) if isinstance(field, models.DateTimeField) else value
