"""The clocks of one game: how long it has waited on each seat."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from ..record.models import Game, Seat
from ..settings import conf
from . import terms


def wait_under(game_terms: terms.Terms) -> timedelta:
    return timedelta(seconds=game_terms.get(terms.PACE.name) or conf.IDLE_SECONDS())


@dataclass(frozen=True)
class Waits:
    """A state has one, as `waits`."""

    game: Game
    now: datetime

    @property
    def wait(self) -> timedelta:
        """How long the game waits on someone before others may go on."""
        return wait_under(self.game.terms)

    @property
    def full_reserve(self) -> timedelta:
        return conf.RESERVE_WAITS() * self.wait

    @property
    def reminder(self) -> timedelta:
        paced = terms.PACE.name in self.game.terms
        return self.wait / 3 if paced else timedelta(seconds=conf.REMIND_SECONDS())

    @property
    def clock_time(self) -> datetime:
        """Now, as far as the clocks know: a pause stops it."""
        return self.game.paused_at or self.now

    def waited_on(self, seat: Seat) -> timedelta:
        """How long the game has been waiting on this seat, pauses left out."""
        if seat.awaited_since is None:
            return timedelta()
        return max(self.clock_time - seat.awaited_since, timedelta())

    def worth_nudging(self, seat: Seat) -> bool:
        """Their reminder is due, and nobody has nudged them lately."""
        gap = timedelta(seconds=conf.NUDGE_SECONDS())
        rested = seat.nudged_at is None or seat.nudged_at + gap <= self.now
        return rested and not self.game.paused_at and self.waited_on(seat) >= self.reminder

    def await_from(self, seat: Seat, since: datetime | None, owed: str = "") -> None:
        """With None, the game no longer waits on them."""
        if (since, owed) != (seat.awaited_since, seat.awaited_for):
            seat.awaited_since, seat.awaited_for = since, owed
            seat.remind_at = since and since + self.reminder

    def on_holiday(self, seat: Seat) -> datetime | None:
        """When they have said that they will be back, if that is still to come."""
        return seat.holiday_until if seat.holiday_until and seat.holiday_until > self.now else None
