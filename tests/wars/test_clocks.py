"""Who has the move, when their wait began, and what their reserve pays for."""

from datetime import timedelta

import pytest
from django.utils import timezone

from parley.commands.server import timer
from tests.webclient import panels
from wars.state import WarState

from .scene import PHASES, flat, refused, steps

ATTACK = "lowrisk using force = Go."


def hours(span):
    return round(span / timedelta(hours=1))


def move(war):
    """Who has it, and for how many hours they have had it."""
    return war.mover, hours(timezone.now() - WarState.load(war.number).clock.since)


def reserves(war):
    return [hours(left) for left in WarState.load(war.number).clock.reserves]


@pytest.mark.parametrize(
    ("phase", "lines", "then"),
    [
        ("opening", f"mira {ATTACK}", ("Tomas", 0)),
        ("declared", "tomas deny", ("Mira", 0)),
        ("declared", "mira cancel", ("Mira", 0)),
        ("declared", "tomas ok", ("Tomas", 10)),
        ("spending", "tomas ready", ("Mira", 0)),
        ("spending", "tomas ready/hold", ("Mira", 0)),
        ("spending", "tomas ready; tomas cancel", ("Mira", 0)),
        ("spending", "tomas ready; tomas ready/hold", ("Mira", 0)),
        ("spending", "tomas ready; mira act yourfacts = On.", ("Mira", 0)),
        ("spending", "tomas ready; mira ready", ("Mira", 0)),
        ("spending", "mira ready", ("Tomas", 10)),
        ("spending", "mira ready/hold; mira cancel", ("Tomas", 10)),
        ("spending", "mira ready; tomas ready", ("Tomas", 10)),
        ("spending", "mira act yourfacts = On.; tomas act yourfacts = Back.", ("Tomas", 10)),
        ("facts", "tomas continue", ("Mira", 0)),
        ("facts", "tomas continue; mira deny", ("Mira", 0)),
        ("facts", "mira continue", ("Tomas", 10)),
        ("facts", "mira addfact Rain.; tomas strike 1; mira facts", ("Tomas", 10)),
        ("facts", f"tomas {ATTACK}", ("Tomas", 10)),
        ("facts", "mira continue; tomas continue", ("Tomas", 10)),
        ("facts", "tomas continue; mira continue", ("Tomas", 0)),
        ("facts", f"tomas {ATTACK}; mira continue; tomas continue", ("Mira", 0)),
        ("opening", "mira conflict = More.; mira agree; tomas agree", ("Mira", 10)),
        ("opening", "mira end; tomas deny; mira pause; tomas deny", ("Mira", 10)),
        ("opening", "mira name The Late; mira dismiss Oren; sela leave", ("Mira", 10)),
        ("opening", "mira captain Oren", ("Oren", 10)),
    ],
)
def test_who_has_the_move_and_for_how_long(war, clock, phase, lines, then):
    """The phase has been open for ten hours. From the declaration on, the move is Tomas's."""
    war.to(phase)
    clock.advance(hours=10)
    for line in lines.split("; "):
        name, _, typed = line.partition(" ")
        before = war.row.entries.count()
        reply = getattr(war, name).do(f"+war/{typed}")
        assert war.row.entries.count() > before or "editor" in reply or "Nobody else" in reply
    assert move(war) == then


def test_members_are_shown_who_has_the_move(war):
    panels.subscribe(war.to("declared").oren)
    told = "Tomas has the move. The wait ends at"
    assert told in flat(war.oren.do("+war"))
    assert panels.war(war.oren)["clock"].startswith(told)
    assert "wait ends" not in flat(war.cast("Vey").do("+war/view 1"))


def test_the_reserve_pays_only_for_time_beyond_the_wait_and_never_refills(war, clock):
    war.to("opening")
    clock.advance(hours=71)
    assert "reserve left" not in flat(war.mira.do(f"+war/{ATTACK}"))
    clock.advance(hours=100)
    assert "ran past its wait, and has 10 days 19 hours of reserve" in flat(
        war.tomas.do("+war/deny")
    )
    assert reserves(war) == [288, 260]
    war.to("facts").to("opening").to("facts").to("opening")
    assert reserves(war) == [288, 260]
    assert "ran past" not in war.cast("Vey").do("+war/log/1 from 1")


def test_a_wait_still_comes_when_the_reserve_is_empty(war, clock):
    war.to("opening")
    clock.advance(days=30)
    assert "has no reserve left" in flat(war.mira.do(f"+war/{ATTACK}"))
    assert "Your side has the move" in refused(war.tomas, "+war/end/forfeit")
    war.tomas.do("+war/deny")
    assert "is spent" in flat(war.tomas.do("+war"))
    clock.advance(hours=71)
    assert "Mira has 59 minutes left" in refused(war.tomas, "+war/end/forfeit")
    clock.advance(hours=1)
    assert "victory for Tomas's side" in flat(war.tomas.do("+war/end/forfeit"))


@pytest.mark.parametrize(
    ("terms", "waits", "allowed"),
    [("standard", 4, 360), ("standard", 1, 144), ("standard", 0, 72), ("pace=3 hours", 4, 15)],
)
def test_a_side_is_out_of_time_after_its_wait_and_reserve(
    war, clock, settings, terms, waits, allowed
):
    settings.PARLEY_RESERVE_WAITS = waits
    war.under(terms)
    clock.advance(hours=allowed, minutes=-1)
    assert "+war/end/forfeit" not in steps(war.tomas.do("+war"))
    assert "once its wait and its reserve are over" in refused(war.tomas, "+war/end/forfeit")
    clock.advance(minutes=1)
    assert "Your side has the move" in refused(war.mira, "+war/end/forfeit")
    war.tomas.do("+war/end/forfeit")
    assert (war.row.ending, war.row.winner) == ("forfeit", 1)


def test_a_remedy_is_in_todo_but_never_first(war, clock):
    war.to("declared")
    clock.advance(days=15)
    todo = war.mira.do("+todo")
    assert "Tomas has had the move for 15 days" in flat(todo)
    assert (steps(todo), "+war/end/forfeit" in todo) == (["+war/nudge"], True)


def test_a_pace_sets_the_reminder(war, clock):
    war.under("pace=3 hours").mira.heard()
    clock.advance(hours=1)
    timer.tick()
    assert "A reminder" in war.mira.heard()


def test_a_pause_takes_both_captains_and_resuming_starts_a_new_wait(war, clock):
    war.to("opening")
    clock.advance(hours=80)
    war.mira.do("+war/pause")
    assert war.row.paused_at is None
    clock.advance(hours=2)
    war.tomas.do("+war/pause")
    clock.advance(days=30)
    timer.tick()
    assert "A reminder" not in war.mira.heard()
    assert "The clock is stopped" in refused(war.tomas, "+war/end/forfeit")
    war.tomas.do("+war/resume")
    assert (move(war), reserves(war)) == (("Mira", 0), [278, 288])


def test_play_during_a_pause_passes_the_move_and_costs_no_time(war, clock):
    war.to("opening").both("+war/pause")
    clock.advance(days=30)
    war.to("declared")
    clock.advance(days=30)
    war.mira.do("+war/resume")
    assert (move(war), reserves(war)) == (("Tomas", 0), [288, 288])


def test_no_clock_runs_before_the_war_begins(war, clock):
    war.to("drafting").mira.do("+war/conflict = Tolls.")
    clock.advance(days=100)
    timer.tick()
    assert "has the move" not in flat(war.mira.do("+war"))
    for line in ("+war/end", "+war/end/forfeit", "+war/pause"):
        assert "No clock runs until the war begins" in refused(war.mira, line)
    war.to("opening")
    assert (move(war), reserves(war)) == (("Mira", 0), [288, 288])


@pytest.mark.parametrize("who", ["mira", "tomas"])
@pytest.mark.parametrize("phase", PHASES[:2])
def test_either_captain_may_abandon_a_war_that_has_not_begun(war, phase, who):
    getattr(war.to(phase), who).do("+war/abandon")
    assert (war.row.ending, war.row.winner) == ("abandoned", None)


@pytest.mark.parametrize(("days", "left"), [(9, 288), (20, 0)])
def test_a_longer_pace_keeps_the_number_of_waits_in_a_reserve(war, clock, days, left):
    war.under("standard")
    clock.advance(days=days)
    war.to("declared").mira.do("+war/terms pace=6 days")
    war.both("+war/agree")
    assert reserves(war) == [left, 576]


def test_a_wait_that_has_passed_is_not_shown_as_to_come(war, clock):
    war.to("opening")
    clock.advance(days=4)
    assert "is over" in flat(war.tomas.do("+war"))
    clock.advance(days=12)
    assert "is spent" in flat(war.tomas.do("+war"))
