"""Offers that play doesn't wait on: to end, to pause and to amend."""

import re

import pytest

from parley.commands.server import timer
from tests.webclient import panels
from wars.models import Offer

from .scene import flat, proposed, refused, steps

each_offer = pytest.mark.parametrize("sign", ["+war/end", "+war/pause", "+war/agree"])


def propose(player, sign):
    if sign == "+war/agree":
        player.do("+war/conditions = Somebody dies.")
    player.do(sign)


@pytest.mark.parametrize(
    ("sign", "effect"),
    [
        ("+war/end", "This ends the war now, and it goes to Mira, 4 to 0."),
        ("+war/pause", "This stops it until either of you starts it again."),
        ("+war/agree", "This changes the contract at once."),
    ],
)
def test_a_rivals_stands_apart_from_the_next_steps_with_its_effect(war, sign, effect):
    war.dice.load([(11, 1)] * 4)
    panels.subscribe(war.to("facts").to("opening").tomas)
    propose(war.mira, sign)
    for screen in (war.tomas.heard(), war.tomas.do("+war"), war.tomas.do("+todo")):
        assert effect in flat(screen)
        assert [step.split()[0] for step in proposed(screen)[:2]] == [sign, "+war/deny"]
        assert not [step for step in steps(screen) if step.startswith(f"{sign} #")]
    card = panels.war(war.tomas)
    (proposal,) = card["proposals"]
    assert proposal["note"].endswith(effect)
    assert not set(panels.commands(proposal)) & set(panels.commands(card))


def test_an_amendment_that_the_rival_has_touched_is_no_next_step(war):
    war.to("opening").mira.do("+war/conditions = Somebody dies.")
    assert "Your amendment is drafted" in war.mira.do("+war")
    war.tomas.do("+war/conflict = Tomas takes all.")
    screen = war.mira.do("+war")
    assert "Your amendment" not in screen
    assert proposed(screen)[0].startswith("+war/agree #")
    assert not [step for step in steps(screen) if "agree" in step]


@each_offer
def test_it_lapses_at_the_roll(war, sign):
    propose(war.to("declared").tomas, sign)
    assert re.search("Tomas's [a-z ]+ lapses", flat(war.tomas.do("+war/ok")))
    assert not Offer.objects.exists()


@each_offer
@pytest.mark.parametrize("ticking", [False, True])
def test_it_lapses_after_one_wait(war, clock, sign, ticking):
    propose(war.to("opening").tomas, sign)
    clock.advance(hours=71)
    timer.tick()
    assert "stands already" in refused(war.tomas, sign)
    clock.advance(hours=1)
    if ticking:
        timer.tick()
        assert "lapses" in war.tomas.heard()
    assert not re.search("This (ends|stops|changes)", flat(war.mira.do("+war")))
    war.mira.do(sign)
    assert Offer.objects.get().member.name == "Mira"
    assert flat(war.mira.do("+war/log")).count("lapses") == 1


@pytest.mark.parametrize(("hours", "phase"), [(71, "opening"), (72, "drafting")])
def test_a_signature_on_the_first_contract_lapses_after_one_wait(war, clock, hours, phase):
    war.to("drafting").mira.do("+war/conflict = Tolls.")
    propose(war.mira, "+war/agree")
    clock.advance(hours=hours)
    war.tomas.do("+war/agree")
    assert war.phase == phase
