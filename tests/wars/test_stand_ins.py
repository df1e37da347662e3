"""A claimed seat is a stand-in's."""

import pytest

from parley.commands.server import timer

from .scene import flat, refused, steps


def stand_in(war, clock):
    """Mira goes away, and Oren takes her seat and her place in the scene. Returns Mira."""
    war.mira.logout()
    clock.advance(hours=72)
    war.oren.do("+war/claim")
    assert war.captains[0] == "Oren"
    absent, war.mira = war.mira, war.oren
    return absent


@pytest.mark.parametrize(
    "line",
    [
        *("conflict = No stakes.", "terms turns=2", "concede/confirm", "end", "captain Mira"),
        *("invite Sela", "dismiss Mira", "name Cowards", "ok Sela"),
    ],
)
def test_what_a_stand_in_cannot_do(war, clock, line):
    stand_in(war.settled_in(), clock)
    war.sela.do(f"+war/spend {war.token(war.sela, 3)}")
    assert "A stand-in can't" in refused(war.oren, f"+war/{line}")


def test_a_stand_in_is_offered_only_the_refusal_of_what_would_bind_the_side(war, clock):
    stand_in(war.settled_in(), clock)
    war.sela.do(f"+war/spend {war.token(war.sela, 3)}")
    war.tomas.do("+war/end")
    assert [step.split()[0] for step in steps(war.oren.do("+war"))] == ["+war/deny"] * 2


def test_a_stand_in_signs_no_consequence_for_the_absent_captain(war, clock):
    war.to("spending").mira.do("+war/act yourscore = She charges.")
    stand_in(war, clock)
    war.to("facts").tomas.do("+war/inflict Mira = She is a prisoner.")
    assert "consequence for Mira" in refused(war.oren, "+war/continue")
    assert not [step for step in steps(war.oren.do("+war")) if "continue" in step]
    war.oren.do("+war/facts = defense: The ford is held.")
    assert war.to("opening").turn.number == 2


def test_the_old_captain_is_told_first_and_takes_the_seat_back(war, clock):
    absent = stand_in(war.settled_in(), clock)
    war.to("facts").to("opening")
    clock.advance(hours=143)
    greeting = flat(absent.login())
    assert greeting.index("Oren stands in for you") < greeting.index("since you last looked")
    absent.do(f"+war/claim/{war.number}")
    assert war.captains[0] == "Mira"
    assert "waited 3 days" in refused(war.oren, "+war/claim")


def test_after_two_waits_the_seat_is_the_stand_ins_in_full(war, clock):
    absent = stand_in(war.settled_in(), clock)
    war.to("declared")
    clock.advance(hours=144)
    timer.tick()
    assert "Oren is now captain in full" in war.oren.heard()
    assert "stands in for you" not in absent.login()
    assert "not waiting on them" in refused(absent, "+war/claim")
    assert "Oren concedes" in war.oren.do("+war/concede/confirm")


def test_the_first_claim_in_a_turn_leaves_the_side_one_wait(war, clock):
    war.settled_in()
    clock.advance(hours=143)
    war.oren.do("+war/claim")
    clock.advance(hours=71)
    assert "+war/end/forfeit" not in steps(war.tomas.do("+war"))
    war.mira.do("+war/claim")  # A second change of seat buys nothing.
    clock.advance(hours=1)
    assert "Tomas's side wins" in flat(war.tomas.do("+war/end/forfeit"))


def held_last_turn(war, clock):
    war.under("turns=2").to("facts").to("opening").to("spending")
    absent = stand_in(war, clock)
    war.to("facts").both("+war/continue")
    assert war.phase == "facts"
    assert not war.row.members.filter(awaited_since__isnull=False).exists()
    return absent


def test_the_last_turn_closes_only_once_the_stand_in_is_captain_in_full(war, clock):
    held_last_turn(war, clock)
    assert "The facts are final" in refused(war.tomas, "+war/addfact One more.")
    clock.advance(hours=143)
    timer.tick()
    assert war.phase == "facts"
    clock.advance(hours=1)
    timer.tick()
    assert war.row.ending == "length"


def test_a_captain_who_comes_back_signs_the_last_facts_for_themselves(war, clock):
    war.mira = absent = held_last_turn(war, clock)
    absent.login()
    absent.do("+war/claim")
    war.tomas.do("+war/continue")
    assert war.phase == "facts"
    absent.do("+war/continue")
    assert war.row.ending == "length"


def test_nobody_claims_in_a_war_that_has_not_begun(war, clock):
    war.to("drafting").oren.do(f"+war/join {war.number} with Mira")
    clock.advance(hours=100)
    assert "captains are drafting" in refused(war.oren, "+war/claim")
