"""`+war/press`."""

import pytest

from tests.support.texts import facts_of

from .scene import flat, refused, steps


def deny(war, *risks):
    for risk in risks:
        war.mira.do(f"+war/{risk}risk using force = Go. Success: Tomas dies. Failure: He weeps.")
        war.tomas.do("+war/deny")


@pytest.mark.parametrize("presser", ["mira", "tomas"])
def test_either_captain_rolls_the_last_denied_and_its_statement_is_set_aside(war, presser):
    war.mira.do("+sheet/set force=8, wits=2")
    deny(war.to("opening"), "low", "high", "med")
    war.mira.do("+war/lowrisk using wits = A fourth, which a press drops.")
    getattr(war, presser).do("+war/press")
    turn = war.turn
    assert (turn.risk, turn.edge, turn.total, turn.statement) == ("med", 3, 6, "")
    assert "no outcome" in flat(war.mira.do("+war/act yourfacts = She pushes on."))
    settled = war.both("+war/ready")
    assert "as it was pressed" in flat(settled)
    assert ("dies" in settled, "weeps" in settled) == (False, False)
    assert f"{presser.capitalize()} presses" in war.sela.do("+war/log")


def test_denials_count_within_one_turn_and_reach_the_staff_queue(war):
    staff = war.cast("Warden", staff=True)
    deny(war.to("opening"), "low", "low")
    assert "+war/press" not in steps(war.mira.do("+war"))
    assert "Salt Road" not in staff.do("+waradmin")
    deny(war, "low")
    assert "declarations denied" in flat(staff.do("+waradmin"))
    assert "Only a captain" in refused(war.oren, "+war/press")
    war.to("facts").to("opening")
    assert "the count is 0" in refused(war.mira, "+war/press")
    assert "Salt Road" not in staff.do("+waradmin")


def test_a_game_may_turn_it_off(war, settings):
    settings.PARLEY_DENIALS = None
    deny(war.to("opening"), *["low"] * 4)
    assert "can't be pressed" in refused(war.mira, "+war/press")


def test_facts_are_pressed_after_two_waits_by_one_who_signed_despite_a_lock(war, clock):
    war.to("facts").mira.do("+war/addfact The ford is ours.")
    war.mira.do("+war/continue")
    war.tomas.do("+war/addfact Mira is a fool.")
    clock.advance(hours=143)
    assert "open for 6 days" in refused(war.mira, "+war/press")
    clock.advance(hours=1)
    assert "has agreed to some version" in refused(war.tomas, "+war/press")
    war.tomas.do("+war/facts")
    assert "+war/press" in steps(war.mira.do("+war"))
    assert "Mira presses" in war.mira.do("+war/press")
    assert (war.turn.number, facts_of(war.row.turns.get(number=1))) == (2, "")


def test_a_pause_does_not_count_towards_pressing_the_facts(war, clock):
    war.to("facts").mira.do("+war/continue")
    war.both("+war/pause")
    clock.advance(days=30)
    assert "clocks are stopped" in refused(war.mira, "+war/press")
    war.mira.do("+war/resume")
    assert "You can press once" in refused(war.mira, "+war/press")
