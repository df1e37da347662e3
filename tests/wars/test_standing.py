"""The facts and consequences that stand stay in view while a war is played."""

import re

import pytest

from tests.webclient import panels
from wars.reads.standing import in_view
from wars.state import WarState

from .scene import flat

LAMED = "She cannot fight in person."


def lame_mira(war):
    """In turn 1. It plays on to the opening of her next attack."""
    war.to("spending").mira.do("+war/act theirfacts = Mira rides out.")
    war.to("facts").mira.do("+war/addfact The ford is ours.")
    war.sela.do(f"+war/inflict Mira = {LAMED}")
    return war.to("opening").to("facts").to("opening")


def card(player):
    panels.subscribe(player)
    return panels.war(player)


def everywhere(player):
    return flat(player.do("+war")) + str(card(player)["standing"])


def test_they_are_in_view_for_anyone(war):
    lame_mira(war)
    for reply in (war.oren.do("+war"), war.cast("Ana").do("+war/view 1")):
        assert "The facts that stand: Turn 1: The ford is ours." in flat(reply)
        assert f"The consequences that hold: Mira: {LAMED}" in flat(reply)
    assert card(war.oren)["standing"] == [
        {"title": "The facts that stand", "lines": ["Turn 1: The ford is ours."]},
        {"title": "The consequences that hold", "lines": [f"Mira: {LAMED}"]},
    ]
    war.mira.do("+consequences/resolve 1 = She heals.")
    assert LAMED not in everywhere(war.oren)


def test_the_card_does_not_repeat_the_facts_of_the_turn_that_it_tells(war):
    war.to("facts").mira.do("+war/addfact The ford is ours.")
    assert str(card(war.to("opening").oren)).count("Turn 1: The ford") == 0
    assert "The ford is ours." in str(card(war.oren)["passage"])
    assert "Turn 1: The ford is ours." in str(card(war.to("spending").oren)["standing"])


def test_what_is_cancelled_disputed_or_only_drafted_does_not_stand(war):
    war.to("facts").mira.do("+war/addfact The ford is ours.")
    war.tomas.do("+war/nullify 1 = It floods.")
    war.to("opening").to("facts").mira.do("+war/addfact The mill burns.")
    assert card(war.oren)["standing"] == []
    war.mira.do("+war/concede/confirm")
    assert war.turn.disputed
    assert in_view(WarState.load(war.number), 0, ()).facts == []


def test_a_long_war_shows_the_latest_in_brief(war):
    for turn in range(1, 7):
        war.to("facts").mira.do(f"+war/addfact Fact {turn}.%r{'And so on. ' * 40}")
        war.to("opening")
    reply = war.oren.do("+war")
    assert "The latest facts that stand:" in reply
    assert re.findall(r"Fact (\d)", reply) == list("3456")
    assert len(reply.splitlines()) < 25


def test_whoever_approves_an_attack_is_shown_its_captains_consequences(war):
    lame_mira(war)
    for turn in (3, 5):
        war.tomas.heard()
        war.to("declared")
        borne = f"In turn {turn}, Mira bears these consequences: From turn 1: {LAMED}"
        assert borne in flat(war.tomas.heard())
        assert flat(war.tomas.do("+war")).count(LAMED) == 1
        assert borne in flat(card(war.tomas)["steps"][0]["about"])
        war.to("opening").to("declared")
        assert "bears these" not in war.mira.do("+war")
        war.to("opening")


@pytest.mark.parametrize(("readers", "shown"), [("public", True), ("members", False)])
def test_so_are_those_from_another_war_if_it_is_public(war, readers, shown):
    war.under(f"readers={readers}").to("spending").mira.do("+war/act theirfacts = Mira rides.")
    war.to("facts").tomas.do(f"+war/inflict Mira = {LAMED}")
    war.to("opening").mira.do("+war/concede/confirm")
    ana = war.cast("Ana")
    war.mira.do("+war/begin Ana")
    ana.do("+war/accept Mira")
    ana.do("+war/conflict = The ferry.")
    ana.do("+war/agree")
    war.mira.do("+war/agree")
    war.mira.do("+war/lowrisk using force = I ride.")
    heard = flat(ana.heard())
    assert "I ride." in heard
    assert (f"From War 1: {LAMED}" in heard) is shown


def test_a_block_keeps_back_only_that_authors_words(war):
    lame_mira(war).tomas.do("+parley/block Sela")
    assert "Mira: [From someone you have blocked.]" in everywhere(war.tomas)
    war.to("declared")
    assert LAMED not in everywhere(war.tomas)
    assert "The ford is ours." in everywhere(war.tomas)
    assert LAMED in everywhere(war.oren)


def test_so_it_does_once_the_war_has_ended(war):
    lame_mira(war).mira.do("+war/concede/confirm")
    war.oren.do("+parley/block Sela")
    war.sela.do("+parley/block Mira")
    withheld = "[From someone you have blocked.]"
    for player, fact, consequence in [
        (war.tomas, "The ford is ours.", LAMED),
        (war.oren, "The ford is ours.", withheld),
        (war.sela, withheld, LAMED),
    ]:
        reply = flat(player.do("+war 1"))
        assert f"The facts that stand: Turn 1: {fact}" in reply
        assert f"The consequences that hold: Mira: {consequence}" in reply


def test_a_list_that_could_not_look_at_every_turn_says_that_it_has_the_latest(war, monkeypatch):
    monkeypatch.setattr("wars.reads.standing.RECENT", 2)
    reply = flat(lame_mira(war).oren.do("+war"))
    assert "The ford is ours." not in reply
    assert f"The latest consequences that hold: Mira: {LAMED}" in reply
