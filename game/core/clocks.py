"""The clocks of one game: how long it has waited on each seat, pauses and holidays left out."""

from collections.abc import Mapping
from datetime import datetime, timedelta

from . import conf, terms, words
from .errors import Refusal
from .people import Actor
from .rows import G, GameRows, S


def wait_under(game_terms: terms.Terms) -> timedelta:
    return timedelta(seconds=game_terms.get(terms.PACE.name) or conf.IDLE_SECONDS())


class Clocks(GameRows[G, S]):
    """The part of `GameState` that keeps time."""

    actor: Actor | None

    # What a game may define

    def own_doing(self, seat: S) -> bool:
        """Is this move theirs? If it puts them back on the clock, the clock then runs on."""
        return self.actor is not None and self.actor.id == seat.who

    def wait_began(self, seat: S) -> None:
        """Their clock has started from nothing."""

    def too_late_for_holiday(self, seat: S) -> bool:
        """May others go on without them already?"""
        return self.idle(seat)

    def allow_for_holidays(self, stopped: Mapping[S, timedelta]) -> None:
        """Move every time that runs on these seats on, each by its span."""
        for seat, span in stopped.items():
            seat.awaited_since = seat.awaited_since and seat.awaited_since + span
            seat.remind_at = seat.remind_at and seat.remind_at + span

    # Waiting

    @property
    def wait(self) -> timedelta:
        """How long the game waits on someone before others may go on."""
        return wait_under(self.game.terms)

    @property
    def two_waits(self) -> timedelta:
        return conf.END_ALONE_TIMES() * self.wait

    @property
    def reminder(self) -> timedelta:
        paced = terms.PACE.name in self.game.terms
        return self.wait / 3 if paced else timedelta(seconds=conf.REMIND_SECONDS())

    @property
    def clock_time(self) -> datetime:
        """Now, as far as the clocks know: a pause stops it."""
        return self.game.paused_at or self.now

    def waited_on(self, seat: S) -> timedelta:
        """How long the game has been waiting on this seat, pauses left out."""
        if seat.awaited_since is None:
            return timedelta()
        return max(self.clock_time - seat.awaited_since, timedelta())

    def idle(self, seat: S, times: int = 1) -> bool:
        """Nobody is, while the game is paused."""
        running = seat.awaited_since is not None and self.game.paused_at is None
        return running and self.waited_on(seat) >= times * self.wait

    def restart_clock(self, seat: S) -> None:
        """If they are awaited once this move is made, it is from now."""
        seat.awaited_since, seat.remind_at, seat.waited = None, None, timedelta()

    def run_clock(self, seat: S, so_far: timedelta) -> None:
        seat.awaited_since = self.clock_time - so_far
        seat.remind_at = seat.awaited_since + self.reminder

    def _set_clock(self, seat: S, owed: str | None) -> None:
        if owed is None:
            if seat.awaited_since:
                seat.waited = self.waited_on(seat)
                seat.awaited_since = seat.remind_at = None
        elif seat.awaited_since is None or seat.awaited_for != owed:
            # Signing and then taking it back must not buy a fresh clock.
            resumed = seat.awaited_for == owed and self.own_doing(seat) and seat.waited
            seat.awaited_for = owed
            self.run_clock(seat, resumed or timedelta())
            if not resumed:
                self.wait_began(seat)

    # Holidays

    def on_holiday(self, seat: S) -> datetime | None:
        """When they are back, if they are away now."""
        return seat.holiday_until if seat.holiday_until and seat.holiday_until > self.now else None

    def require_present(self, seat: S, role: str) -> None:
        if back := self.on_holiday(seat):
            raise Refusal(
                f"{seat.name} is on holiday until {words.moment(back)}, so can't be made {role}."
            )

    def _count_holidays(self) -> None:
        """Stop clocks by moving their times on, so that no rule of time need know of holidays.

        A read does so too, and saves nothing. A pause moves every time on by itself.
        """
        stopped = {}
        for seat in self.seats:
            if seat.holiday_until and (counted := seat.holiday_counted):
                seat.holiday_counted = max(counted, min(self.now, seat.holiday_until))
                stopped[seat] = seat.holiday_counted - counted
        if stopped and not (self.game.paused_at or self.game.ended_at):
            self.allow_for_holidays(stopped)
