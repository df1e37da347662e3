"""`+war/ready/hold`."""

import pytest

from tests.webclient import panels
from wars.models import Offer

from .scene import flat, offered, refused, steps

#: One counter in each score, and three facts to the attacker's one. Tomas defends, and is losing.
LOPSIDED = [(15, 1), (15, 6), (15, 6), (15, 6), (5, 6), (5, 1)]


@pytest.fixture
def rolled(war):
    war.to("opening").mira.do("+war/medrisk using force = Go.")
    war.dice.load(LOPSIDED)
    war.tomas.do("+war/ok")
    assert war.buckets == [1, 3, 1, 1]
    return war


@pytest.mark.parametrize("line", ["+war/ready/hold", "+war/ready hold", "+WAR/Ready/HOLD/1"])
def test_it_outlasts_one_act_of_theirs_and_any_of_ones_own_side(rolled, line):
    assert "Tomas is ready, and holds that" in rolled.tomas.do(line)
    rolled.sela.do("+war/act theirfacts = Own side.")
    assert "Tomas is still ready" in flat(rolled.mira.do("+war/act yourscore = Theirs."))
    rolled.tomas.do("+war/act yourscore = His own.")
    assert Offer.objects.get().member.name == "Tomas"
    rolled.mira.do("+war/ready")
    assert rolled.phase == "facts"


def test_a_second_act_of_theirs_voids_it(rolled):
    rolled.tomas.do("+war/ready/hold")
    rolled.mira.do("+war/act yourscore = One.")
    assert "That voids Tomas's ready." in rolled.oren.do("+war/act theirfacts = Two.")
    assert not Offer.objects.exists()


def test_an_act_that_turns_the_outcome_against_the_holder_voids_it_whoever_made_it(rolled):
    rolled.mira.do("+war/ready/hold")
    for text in ("One.", "Two."):
        rolled.oren.do(f"+war/act yourscore = {text}")
    assert Offer.objects.get().member.name == "Mira"
    assert "That voids Mira's ready." in rolled.oren.do("+war/act yourscore = Three.")
    rolled.tomas.do("+war/ready/hold")
    assert "That voids Tomas's ready." in rolled.mira.do("+war/act yourfacts = Back.")


def test_an_act_that_turns_it_for_the_holder_does_not(rolled):
    rolled.sela.do("+war/act yourfacts = Level.")
    rolled.tomas.do("+war/ready/hold")
    assert "as it stands fails" in flat(rolled.mira.do("+war/act yourscore = Greed."))
    assert Offer.objects.get().member.name == "Tomas"


def test_the_buckets_that_were_read_are_the_ones_signed(rolled):
    rolled.tomas.do("+war/ready/hold")
    stale = steps(rolled.mira.do("+war"))[0]
    rolled.sela.do("+war/act theirfacts = A swap.")
    assert "not the current version" in refused(rolled.mira, stale)
    rolled.mira.do(steps(rolled.mira.do("+war"))[0])
    assert rolled.phase == "facts"


def test_war_shows_it_and_cancel_takes_it_back(rolled):
    rolled.tomas.do("+war/ready")
    rolled.tomas.do("+war/ready/hold")
    assert "stands already" in refused(rolled.tomas, "+war/ready/hold")
    reply = rolled.tomas.do("+war")
    assert "Tomas is ready, and holds that through one act by the other side" in flat(reply)
    assert "Only a captain" in refused(rolled.sela, "+war/ready/hold")
    rolled.tomas.do("+war/cancel")
    assert not Offer.objects.exists()


def test_it_settles_at_once_if_the_other_captain_is_ready(rolled):
    rolled.mira.do("+war/ready")
    assert "Tomas is ready. " in flat(rolled.tomas.do("+war/ready/hold"))
    assert rolled.phase == "facts"


def test_it_is_offered_only_while_the_other_captain_is_offline(rolled):
    assert "hold" not in rolled.tomas.do("+war")
    rolled.mira.logout()
    ready, hold = (step for step in offered(rolled.tomas.do("+war")) if "ready" in step)
    assert hold == ready.replace("ready", "ready/hold")
    panels.subscribe(rolled.tomas)
    assert panels.offered(rolled.tomas, "hold")["signs"]
    assert "hold" not in rolled.sela.do("+war")
