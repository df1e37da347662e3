"""One game that fails holds up no other's deadline."""

import pytest

from oaths.models import Story
from parley.commands.models import Practice
from parley.commands.panel import feed
from parley.commands.practice import courses
from parley.commands.server import timer
from wars.models import Entry, War
from wars.state import WarState


@pytest.fixture
def three_wars(cast):
    mira = cast("Mira")
    for name in ("Tomas", "Oren", "Sela"):
        cast(name)
        mira.do(f"+war/begin {name}")


def test_a_broken_war_stops_no_other_reminder(three_wars, clock, logged, monkeypatch):
    monkeypatch.setattr(WarState, "record", failing_for(1, WarState.record))
    clock.advance(days=2)
    timer.tick()
    assert sorted(Entry.objects.filter(kind="reminded").values_list("game", flat=True)) == [2, 3]
    assert "the timer failed for War 1" in logged()


def test_a_lapse_that_fails_is_undone_alone_and_tried_again(three_wars, clock, logged, monkeypatch):
    def endings():
        return list(War.objects.order_by("pk").values_list("ending", flat=True))

    clock.advance(days=8)
    with monkeypatch.context() as patch:
        patch.setattr(WarState, "record", failing_for(1, WarState.record))
        timer.tick()
    assert endings() == ["", "lapsed", "lapsed"]
    assert "the timer failed for War 1" in logged()
    timer.tick()
    assert endings() == ["lapsed"] * 3


def test_a_practice_that_cannot_be_cleared_keeps_no_other(cast, clock, logged, monkeypatch):
    for name in ("Mira", "Tomas"):
        player = cast(name)
        player.do("+war/practice")
        player.do("+story/practice")
    clock.advance(days=2)
    monkeypatch.setattr(courses, "clear", failing_for(1, courses.clear))
    timer.tick()
    assert sorted(Practice.objects.values_list("noun", "number")) == [("story", 1), ("war", 1)]
    assert [War.objects.count(), Story.objects.count()] == [1, 1]
    assert "the timer failed for Story 1" in logged()


def test_a_failing_panel_stops_no_deadline(three_wars, clock, logged, monkeypatch):
    monkeypatch.setattr(feed, "tick", lambda: 1 / 0)
    clock.advance(days=8)
    timer.tick()
    assert not War.objects.filter(ended_at=None).exists()
    assert "the timer failed for the panels" in logged()


def failing_for(number, function):
    """`function`, but raising when it is given that game or its number."""

    def failing(first, second, *rest, **named):
        if getattr(first, "number", second) == number:
            raise RuntimeError("broken")
        return function(first, second, *rest, **named)

    return failing
