"""Wars that release 0.1.0 left under way come under the later rules."""

import json

import pytest

from tests.wars.scene import flat, refused
from wars.models import Token, War

from . import stored
from .sample import RELEASES

pytestmark = [pytest.mark.slow, pytest.mark.also_postgres]

RELEASE = RELEASES / "0.1.0"
GAMES = json.loads((RELEASE / "play.json").read_text(encoding="utf-8"))["games"]
WARS = {game["name"]: game["number"] for game in GAMES if game["noun"] == "war"}


def test_the_migration_fills_what_the_rules_of_fair_play_read(cast):
    edit = f"""
        -- Though there was an act a moment ago.
        UPDATE parley_wars_member SET awaited_since = '2020-01-01 00:00:00'
            WHERE game_id = {WARS["one captain ready"]} AND awaited_since IS NOT NULL;
        CREATE TABLE queued AS SELECT * FROM parley_wars_member WHERE name = 'Oren' LIMIT 1;
        UPDATE queued SET id = 999, game_id = {WARS["drafting"]}, playing = 0, invited = 1,
            joining = 0, live = 1, reward = NULL;
        INSERT INTO parley_wars_member SELECT * FROM queued;
        UPDATE parley_wars_token SET author = 'Mira' WHERE id = 1;
    """
    players = stored.load(RELEASE / "database.sql", cast, edit)
    mira, tomas = players["Mira"], players["Tomas"]
    assert not War.objects.exclude(terms={}).exists()
    assert list(Token.objects.filter(given=True).values_list("author", flat=True)) == ["Mira"]
    assert f"War {WARS['drafting']}:" not in players["Oren"].welcome
    assert "A side forfeits once" in refused(mira, f"+war/end/forfeit/{WARS['one captain ready']}")

    press = f"+war/press/{WARS['facts signed by one']}"
    assert "The count is 0." in refused(mira, press)
    assert "The count is 1." in refused(tomas, press)


def test_a_game_with_a_computer_seat_outside_practice_becomes_a_sample(cast):
    edit = "UPDATE parley_wars_member SET computer = 1, character_id = NULL WHERE game_id = 2"
    stored.load(RELEASE / "database.sql", cast, edit)
    assert War.objects.filter(practice=True, members__computer=True).exists()
    assert War.objects.get(sample=True).pk == 2


def test_an_appeal_that_was_stored_for_all_to_read_becomes_private(cast):
    players = stored.load(RELEASE / "database.sql", cast)
    number, plea = WARS["amendment signed by one, and an appeal open"], "The pause has gone on"
    assert plea not in players["Mira"].welcome + players["Mira"].do(f"+war/log/{number}")
    vera = cast("Vera", staff=True)
    assert plea in vera.do(f"+waradmin/texts {number}")
    assert "only Tomas" in flat(vera.do(f"+waradmin/answer {number} = Heard."))
