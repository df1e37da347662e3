"""Whose clock runs, and what restarts it."""

import pytest
from django.utils import timezone

from parley.commands.server import timer
from wars.models import Member

from .scene import flat, refused, steps


def hours(war):
    """What each captain's clock reads, or None where it isn't running."""
    seats = [Member.objects.get(game=war.number, name=name) for name in war.captains]
    since = [seat.awaited_since for seat in seats]
    return [at and round((timezone.now() - at).total_seconds() / 3600) for at in since]


def test_a_side_that_drips_moves_alone_is_late(war, clock):
    war.dice.load([(2, 6)] * 4)
    war.to("spending")
    for day, player in enumerate([war.mira, war.oren, war.mira, war.oren]):
        clock.advance(hours=24)
        player.do(f"+war/act yourfacts = Day {day}.")
    assert hours(war) == [72, 0]
    war.tomas.do("+war/act yourfacts = At last.")
    assert hours(war) == [0, 0]


@pytest.mark.parametrize(("phase", "line"), [("facts", "facts"), ("drafting", "conflict")])
def test_captains_who_answer_each_others_edits_are_never_late(war, clock, phase, line):
    war.to(phase)
    for day in range(4):
        clock.advance(hours=48)
        (war.mira, war.tomas)[day % 2].do(f"+war/{line} = Version {day}.")
        assert hours(war) == [0, 0]


def test_cancelling_puts_both_clocks_back(war, clock):
    war.to("opening")
    clock.advance(hours=70)
    war.mira.do("+war/lowrisk using force = Go.")
    assert hours(war) == [None, 0]
    clock.advance(hours=5)
    war.mira.do("+war/cancel")
    assert hours(war) == [70, None]


def test_withdrawing_again_and_again_runs_your_own_clock(war, clock):
    war.to("opening")
    for _ in range(8):
        war.mira.do("+war/lowrisk using force = Go.")
        clock.advance(hours=23)
        war.mira.do("+war/cancel")
    assert "Mira has kept the turn open" in flat(war.tomas.do("+war/end/forfeit"))


@pytest.mark.parametrize(
    "lines",
    [
        [("mira", "conflict = More."), ("mira", "agree"), ("tomas", "agree")],
        [("mira", "terms turns=8"), ("tomas", "deny")],
        [("mira", "end"), ("tomas", "deny")],
        [("mira", "pause"), ("tomas", "deny")],
        [("mira", "captain Oren")],
        [("mira", "name The Late"), ("mira", "dismiss Oren")],
    ],
)
def test_what_takes_the_game_no_further_restarts_nothing(war, clock, lines):
    war.to("opening")
    clock.advance(hours=50)
    for name, line in lines:
        before = war.row.entries.count()
        getattr(war, name).do(f"+war/{line}")
        assert war.row.entries.count() > before
    assert hours(war) == [50, None]


def test_a_lock_puts_its_holder_alone_on_the_clock(war, clock):
    war.to("facts")
    clock.advance(hours=10)
    war.tomas.do("+war/facts")
    assert hours(war) == [None, 10]
    war.tomas.do(":q")
    assert hours(war) == [0, 10]


def test_someone_who_is_awaited_gets_no_forfeit(war, clock):
    war.to("spending")
    clock.advance(hours=144)
    assert "+war/end/forfeit" not in steps(war.mira.do("+war"))
    assert "waits on you too" in refused(war.mira, "+war/end/forfeit")
    assert steps(war.mira.do("+war/ready"))[:3] == ["+war/nudge", "+war/end", "+war/end/forfeit"]


def test_a_remedy_is_in_todo_but_never_first(war, clock):
    war.to("declared")
    clock.advance(hours=144)
    todo = war.mira.do("+todo")
    assert "Tomas has kept the turn open for 6 days" in flat(todo)
    assert (steps(todo), "+war/end/forfeit\n" in todo) == (["+war/nudge"], True)


def test_a_pace_sets_the_wait_and_the_reminder(war, clock):
    war.under("pace=3 hours").settled_in().mira.heard()
    clock.advance(hours=1)
    timer.tick()
    assert "A reminder" in war.mira.heard()
    assert "waited 3 hours" in refused(war.oren, "+war/claim")
    clock.advance(hours=2)
    assert "Oren claims" in war.oren.do("+war/claim")


def test_a_change_of_pace_restarts_every_clock(war, clock):
    war.to("spending")
    clock.advance(hours=50)
    war.mira.do("+war/terms pace=1 hour")
    war.both("+war/agree")
    assert hours(war) == [0, 0]


def test_a_deletion_is_told_and_with_no_teammate_ends_the_wait(war):
    war.to("spending").tomas.do("+war/dismiss Sela")
    war.mira.do("+war/ready")
    war.tomas.delete()
    assert "Tomas's character has been deleted" in flat(war.mira.heard())
    assert "Mira's side wins" in flat(war.mira.do("+war/end/forfeit"))
