"""
Parley's tables as a JSON file that a later release can load.

The file names the migrations that it was written under. Loading builds the tables as they then
were, fills them through Django's historical models, and migrates. Evennia's own tables are not
stored, since they differ between its versions: the players are made again, with the same ids.
"""

import json
from datetime import datetime
from importlib.metadata import version
from pathlib import Path

from django.core.management.color import no_style
from django.core.serializers.json import DjangoJSONEncoder
from django.db import connection, transaction
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.recorder import MigrationRecorder
from django.test import override_settings
from django.utils import timezone

from tests.support import post
from tests.support.spares import ACCOUNTS, OBJECTS
from tests.support.state import models
from tests.support.world import WORLD
from tests.webclient.panels import send
from wars.models import Entry

from .positions import EVERYONE, POSITIONS, Company, numbers_in

FOLDER = Path(__file__).parent / "samples"
THIS_RELEASE = FOLDER / f"{version('evennia-parley')}.json"
_IDS_AFTER = 100


def company(cast, clock, names):
    """The players, with ids that don't depend on what a new game already holds."""
    for table in (ACCOUNTS, OBJECTS):
        WORLD.database.set_last_id(table, _IDS_AFTER)
    return Company(cast, clock).add(*names)


def write(file, cast, clock):
    players = company(cast, clock, EVERYONE)
    games = [
        {"noun": p.noun, "name": p.name, "numbers": players.reach(p.name), "after": p.after}
        for p in POSITIONS
    ]
    _add_the_rest(players, games)
    head = {
        "written": timezone.now(),
        "migrations": _latest(),
        "players": _ids(players),
        "games": games,
    }
    stored = {m._meta.label: list(m._base_manager.order_by("pk").values()) for m in models()}
    # A line for each row keeps the file small, and its changes readable.
    parts = [f'"{key}": {_json(value)}' for key, value in head.items()]
    tables = [
        f'"{label}": [\n' + ",\n".join(map(_json, [list(rows[0]), *map(_values, rows)])) + "]"
        for label, rows in stored.items()
        if rows
    ]
    parts.append('"tables": {\n' + ",\n".join(tables) + "}")
    file.write_text("{" + ",\n".join(parts) + "}\n", encoding="utf-8")


def _add_the_rest(players, games):
    """What no position holds: a hidden text, a gift, a form's receipt, and mail that waits."""
    war = next(game["numbers"]["n"] for game in games if game["name"] == "ready held")
    pose = Entry.objects.get(game=war, kind="posed")
    players.play([f"Warden> +waradmin/hide {war} {pose.pk} = A trial of hiding."])
    assert send(players["Mira"], f"+war/chat/{war} Sent from a form.")[0] == "done"
    with override_settings(PARLEY_EMAIL_FROM="parley@example.org"):
        players.sign_up("Cato")
        players["Cato"].logout()
        players.play(["Bram> +war/begin Cato = A letter"])
        post.tick()
    players.play(["Ilse> +sheet/item Seal = It opens doors."])
    token = numbers_in(players["Ilse"].do("+token/write A seal"), "+token/write")["token"]
    players.play([f"Ilse> +token/give {token} = Cato"])


def load(file, cast, clock):
    """Make the file this test's game, at the time it was written. Returns its players and games."""
    stored = json.loads(file.read_text(encoding="utf-8"))
    players = company(cast, clock, stored["players"])
    assert _ids(players) == stored["players"]
    for player in players.players.values():
        player.logout()
    _drop_tables()
    try:
        targets = [tuple(node) for node in stored["migrations"]]
        _fill(MigrationExecutor(connection).migrate(targets).apps, stored["tables"])
    finally:
        MigrationExecutor(connection).migrate(_latest())
    clock.ahead += datetime.fromisoformat(stored["written"]) - timezone.now()
    for player in players.players.values():
        player.character.nattributes.clear()
        player.welcome = player.login()
    return players, stored["games"]


def _json(value):
    return json.dumps(value, cls=DjangoJSONEncoder, ensure_ascii=False, separators=(",", ":"))


def _values(row):
    return list(row.values())


def _ids(players):
    return {name: [p.character.id, p.account.id] for name, p in players.players.items()}


def _latest():
    leaves = MigrationExecutor(connection).loader.graph.leaf_nodes()
    return [node for node in leaves if node[0].startswith("parley_")]


def _drop_tables():
    """Not by migrating backwards, which a later migration may not allow."""
    cascade = " CASCADE" if connection.vendor == "postgresql" else ""
    with connection.constraint_checks_disabled(), connection.cursor() as cursor:
        for table in connection.introspection.table_names(cursor):
            if table.startswith("parley_"):
                cursor.execute(f'DROP TABLE "{table}"{cascade}')
    MigrationRecorder(connection).migration_qs.filter(app__startswith="parley_").delete()


@transaction.atomic
def _fill(apps, tables):
    for label, (columns, *rows) in tables.items():
        model = apps.get_model(label)
        fields = {field.attname: field for field in model._meta.concrete_fields}
        assert set(columns) == set(fields), (
            f"A migration of {label} was rewritten after this sample was. If the sample is of "
            "an unreleased version, run `make sample`. If not, add a migration instead."
        )
        model._base_manager.bulk_create(
            model(**{c: fields[c].to_python(value) for c, value in zip(columns, row, strict=True)})
            for row in rows
        )
    with connection.cursor() as cursor:
        for statement in connection.ops.sequence_reset_sql(no_style(), map(apps.get_model, tables)):
            cursor.execute(statement)
