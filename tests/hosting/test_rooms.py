"""Parley gives away no name that the host hides in a room."""

import pytest
from evennia.contrib.rpg.rpsystem import ContribRPCharacter

from tests.reliability.positions import flat
from tests.support.state import snapshot
from wars.models import Sheet, War

LOOKS = {"Mira": "a hooded woman", "Tomas": "a tall man", "Oren": "a tall guard", "Sela": "a ghost"}


@pytest.fixture
def room(cast):
    """Everyone is masked, and nobody can see Sela."""
    players = [cast(name) for name in LOOKS]
    for player in players:
        player.character.swap_typeclass(ContribRPCharacter, run_start_hooks="at_object_creation")
        player.character.sdesc.add(LOOKS[player.name])
    players[3].character.locks.add("view:false()")
    players[0].do("+token/write Barges = Twelve of them.")
    for player in players:
        player.heard()
    return players


def test_a_declaration_names_each_as_the_viewer_sees_them(room):
    mira, tomas, oren, sela = room
    tomas.character.recog.add(mira.character, "the spy")
    assert flat(mira.do("+declare 1")).endswith("Shown to Mira, a tall man and a tall guard.")
    assert tomas.heard().startswith("The spy declares token 1")
    for hearer in (oren, sela):
        assert hearer.heard().startswith("A hooded woman declares token 1")
        assert "Mira" not in hearer.do("+token 1") + hearer.do("+token Barges")


@pytest.mark.parametrize("lock", ["view", "search"])
def test_locks_hide_a_name_in_a_stock_game(cast, lock):
    mira, tomas, _ = cast("Mira"), cast("Tomas"), cast("Tobias")
    tomas.character.locks.add(f"{lock}:false()")
    for player in (mira, tomas):
        player.do("+token/write Barges")
    assert mira.do("+declare 1").endswith("Shown to Mira and Tobias.")
    assert "Written by Mira" in tomas.do("+token 1")
    tomas.do("+declare 2")
    assert mira.heard().startswith("Someone declares")
    assert mira.do("+declare 1 to To").endswith("Shown to Tobias.")
    assert "No character" in mira.do(f"+consequences #{tomas.character.id}")
    assert ("No character" in mira.do("+consequences Tomas")) == (lock == "search")
    assert "Tomas" in mira.do("+parley/block Tomas") + mira.do("+parley")
    assert "against Tomas" in cast("Warden", staff=True).do("+consequences Tom")


@pytest.mark.parametrize("typed", ["a tall man", "/man", "ta ma", "1-tall", "tall-1", "Boss"])
def test_an_sdesc_or_a_recog_is_a_target(room, typed):
    mira, tomas, oren, _ = room
    mira.character.recog.add(tomas.character, "Boss")
    assert mira.do(f"+declare 1 to {typed}").endswith("Shown to Boss.")
    assert ("declares" in tomas.heard(), oren.heard()) == (True, "")


def test_a_description_that_fits_two_offers_each(room):
    mira, _, oren, _ = room
    refusal = mira.do("+token/give 1 = tall")
    assert "could be a tall man (1) or a tall guard (2)" in refusal
    assert "You give token 1 to a tall guard." in mira.do(refusal.rpartition("   or   ")[2])
    assert Sheet.objects.get(character_id=oren.character.id).name == "Oren"


def test_no_command_ties_a_name_to_a_disguise(room):
    mira = room[0]
    assert mira.do("+declare 1 to Tomas").endswith("Shown to Tomas.")
    assert "No character" in mira.do("+declare 1 to ghost")
    mira.do("+story/new The Regency")
    before = snapshot()
    for line in ("+consequences", "+focus", "+sheet", "+parley/block", "+story/invite"):
        reply = mira.do(f"{line} tall man")
        assert "You know a tall man only by sight" in reply
        assert "Tomas" not in reply
    assert snapshot() == before


def test_someone_in_disguise_is_called_out_and_chooses_whether_to_be_known(room):
    mira, tomas, *_ = room
    reply = mira.do("+war/begin tall man = The Salt Road")
    assert ("You call out a tall man" in reply, "Tomas" in reply) == (True, False)
    assert not War.objects.exists()
    told = flat(tomas.heard())
    assert told.startswith("A hooded woman calls you out to a war, under the name Mira.")
    assert "Tomas challenges Mira" in tomas.do(told.rpartition("type ")[2])
    tomas.do("+parley/block Mira")
    assert "a tall man is not available" in mira.do("+war/begin tall man")
    assert tomas.heard() == ""


def test_a_games_own_names(follow, cast, client):
    follow("Names and disguises")
    mira, tomas = cast("Mira"), cast("Tomas")
    mira.character.db.public_name = "|rThe Red Countess|n"
    mira.logout()
    assert "No character" in tomas.do("+war/begin Mira")
    assert "Tomas challenges The Red Countess" in tomas.do("+war/begin the red = Salt")
    mira.character.db.public_name = "The Grey Countess"
    mira.login()
    assert "The Red Countess is now called The Grey Countess" in tomas.heard()
    mira.do("+war/accept")
    assert "Mira" not in tomas.do("+war/who") + client.get("/wars.json").text


def test_a_failing_name_hook_breaks_none_of_the_hosts_own_saves(settings, cast, logged):
    mira = cast("Mira")
    settings.PARLEY_NAME_OF = "builtins.id"
    mira.character.key = "Mirabel"
    assert "add-on to Parley failed" in mira.do("+war/begin me")
    assert "expected a string or None" in logged()
