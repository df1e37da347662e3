"""The machine's clock is a year ahead for a while, and is then corrected."""

from datetime import timedelta
from unittest import mock

import pytest

from parley.commands.server import downtime, timer
from tests.support.post import tick
from wars import conf, focus

from .scene import flat, refused

pytestmark = pytest.mark.also_postgres


@pytest.fixture
def move(clock, monkeypatch):
    """Moves the clock, with the Server running."""
    monkeypatch.setattr(downtime, "_set_back", timedelta())

    def run(**span):
        tick()
        clock.advance(**span)
        tick()

    return run


@pytest.mark.parametrize("noticed", [True, False], ids=["by the timer", "only by the sheet"])
def test_focus_grows_again(cast, clock, move, noticed):
    mira, go = cast("Mira").character, move if noticed else clock.advance
    go(days=365)
    focus.spend(mira, focus.balance(mira), reason="A feast")
    go(days=-365)
    if not noticed:
        assert focus.balance(mira) == 0
    go(seconds=2 * conf.FOCUS_SECONDS())
    assert focus.balance(mira) == 2


def test_a_wait_and_its_reminder_go_on_from_where_they_were(war, clock, move):
    war.to("opening")
    move(days=1)
    clock.advance(days=365)
    with mock.patch.object(timer, "LoopingCall"):
        timer.start()  # The machine came up with the wrong date.
    move(days=-365)
    assert "Your wait has 1 day 23 hours left" in flat(war.mira.do("+todo"))
    move(days=1)
    assert "Your wait has 23 hours 59 minutes left" in flat(war.mira.do("+todo"))


def test_a_challenge_lapses_in_time_and_holds_up_no_other(cast, settings, move):
    settings.PARLEY_CHALLENGES_PER_HOUR = 1
    mira, tomas, _ = cast("Mira"), cast("Tomas"), cast("Oren")
    move(days=365)
    mira.do("+war/begin Tomas")
    move(days=-365)
    assert "War 2" in mira.do("+war/begin Oren")
    move(days=7)
    assert "lapses, unanswered" in tomas.heard()


def test_a_gift_counts_against_no_later_day(cast, settings, move):
    settings.PARLEY_GIFTS_PER_DAY = 1
    mira, _ = cast("Mira"), cast("Tomas")
    for title in ("A ring", "A letter"):
        mira.do(f"+token/write {title}")
    move(days=365)
    mira.do("+token/give 1 = Tomas")
    assert "limit" in mira.do("+token/give 2 = Tomas")
    move(days=-365)
    assert "limit" not in mira.do("+token/give 2 = Tomas")


def test_a_clock_that_was_set_back_by_mistake_forfeits_no_war(war, move):
    war.to("opening")
    move(days=1)
    begun = war.row.begun_at
    move(days=-365)
    move(days=365)
    refused(war.tomas, "+war/end/forfeit")
    assert "Your wait has 1 day 23 hours left" in flat(war.mira.do("+todo"))
    assert war.row.begun_at == begun
