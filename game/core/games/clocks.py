"""How long one game has waited on each seat, and when a player has said that they will be back.

No clock knows of a holiday. Each of the character's seats repeats its end, so that a move needs no
query to show it. It is one character's, since two who left together would be known for alts.
"""

from dataclasses import dataclass
from datetime import datetime, timedelta

from django.utils import timezone

from .. import words
from ..record.models import Game, Holiday, Seat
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


def holiday_end(character_id: int) -> datetime | None:
    """When their holiday ends, if they are on one."""
    current = Holiday.objects.filter(character_id=character_id, until__gt=timezone.now())
    return current.values_list("until", flat=True).first()


def holiday_notice(back: datetime, *, of: str = "") -> str:
    """Says that the character named `of` is away, or else that the reader is."""
    return f"{f'{of} is' if of else 'You are'} on holiday until {words.moment(back)}."
