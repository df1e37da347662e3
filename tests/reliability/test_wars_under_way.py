"""Wars that release 0.1.0 left under way come under the rules of fair play."""

import json

from tests.wars.scene import refused, steps
from wars.models import Token, War

from . import sample

LONG_AGO = "2020-01-01T00:00:00Z"


def load(tmp_path, cast, clock, edit):
    """The stored sample, after `edit` has changed its tables, each a list of dicts."""
    stored = json.loads((sample.FOLDER / "0.1.0.json").read_text(encoding="utf-8"))
    wars = {game["name"]: game["numbers"]["n"] for game in stored["games"] if game["noun"] == "war"}
    tables = {
        label: [dict(zip(columns, row, strict=True)) for row in rows]
        for label, (columns, *rows) in stored["tables"].items()
    }
    edit(tables, wars)
    stored["tables"] = {
        label: [list(rows[0]), *(list(row.values()) for row in rows)]
        for label, rows in tables.items()
    }
    file = tmp_path / "edited.json"
    file.write_text(json.dumps(stored), encoding="utf-8")
    return sample.load(file, cast, clock)[0], wars


def test_the_migration_fills_what_the_new_rules_read(tmp_path, cast, clock):
    def edit(tables, wars):
        members = tables["parley_wars.Member"]
        for row in members:
            if row["game_id"] == wars["one captain ready"] and row["awaited_since"]:
                row["awaited_since"] = LONG_AGO  # Though there was an act a moment ago.
        oren = next(row for row in members if row["name"] == "Oren")
        queued = {"id": 999, "game_id": wars["challenged"], "playing": False, "invited": True}
        members.append(oren | queued | {"joining": 0, "live": True, "reward": None})
        tables["parley_wars.Token"][0]["author"] = "Mira"

    players, wars = load(tmp_path, cast, clock, edit)
    mira, tomas = players["Mira"], players["Tomas"]
    assert not War.objects.exclude(terms={}).exists()
    assert list(Token.objects.filter(given=True).values_list("author", flat=True)) == ["Mira"]
    assert f"War {wars['challenged']}:" not in players["Oren"].welcome
    assert "A side forfeits once" in refused(mira, f"+war/end/forfeit/{wars['one captain ready']}")

    press = f"+war/press/{wars['facts signed by one']}"
    assert "You can press once" in refused(mira, press)
    clock.advance(hours=144)
    tomas.do(":q")
    assert "has agreed to some version" in refused(tomas, press)
    assert press in steps(mira.do(f"+war/{wars['facts signed by one']}"))
