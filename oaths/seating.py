"""Who sits at a story's table and on what terms, and when its host may be replaced."""

import re
from collections import Counter
from collections.abc import Mapping
from datetime import datetime, timedelta
from typing import Any

from parley.core import words
from parley.core.errors import Refusal
from parley.core.rows import once_final
from parley.core.state import GameState
from parley.core.terms import TermTable, by_invitation

from . import conf
from .models import Entry, Seat, Story
from .rules import terms

_NUMBERED = re.compile(r"#[0-9]+$")


class Seating(GameState[Story, Seat]):
    """The part of `StoryState` that needs only the story's row and its seats."""

    # Players

    @property
    @once_final
    def players(self) -> list[Seat]:
        return sorted(super().players, key=lambda seat: seat.place)

    @property
    def at_the_door(self) -> list[Seat]:
        """Secret: those who have asked for a seat or been offered one, longest waiting first."""
        waiting = {seat: seat.door_at for seat in self.seats if seat.door_at and not seat.gone}
        return sorted(waiting, key=waiting.__getitem__)

    @once_final
    def handles(self) -> dict[int, str]:
        """What to call each seat that has a place: its name, numbered if it could be another's."""
        placed = {seat: words.fold(seat.name) for seat in self.seats if seat.place}
        uses = Counter(placed.values())
        return {
            seat.pk: f"{seat.name}#{seat.place}"
            if uses[name] > 1 or _NUMBERED.search(name)
            else seat.name
            for seat, name in placed.items()
        }

    def door_handles(self) -> dict[int, str]:
        """Secret: the same for those at the door, who are told apart by their character's id."""
        waiting = self.at_the_door
        uses = Counter(words.fold(seat.name) for seat in [*waiting, *self.players])
        return {
            seat.pk: f"{seat.name} #{seat.who}"
            if uses[words.fold(seat.name)] > 1 or _NUMBERED.search(seat.name)
            else seat.name
            for seat in waiting
        }

    def may_wait_on(self, seat: Seat) -> bool:
        waiting = seat.awaited_since or seat.invited or seat.deposed_at
        return bool(waiting or (seat.host and self.at_the_door))

    def seated(self, who: int) -> Seat:
        """The player that a move names."""
        seat = self.find(who)
        if seat is None or not seat.playing:
            raise Refusal(f"They have no seat in {self.label}.")
        return seat

    def overdue(self, seat: Seat) -> bool:
        return seat.gone or self.idle(seat)

    @property
    @once_final
    def overdue_players(self) -> list[Seat]:
        return [seat for seat in self.players if self.overdue(seat)]

    def too_late_for_holiday(self, seat: Seat) -> bool:
        return self.idle(seat) or (seat.host and len(self.players) > 1 and self.host_idle)

    def allow_for_holidays(self, stopped: Mapping[Seat, timedelta]) -> None:
        """A host's silence is excused by their own holiday, or by that of someone they wait on."""
        game, none = self.game, timedelta()
        if host := self.host:
            span = max(stopped.get(seat, none) for seat in (host, *self._waits_of(host)))
            host.played_at = min((host.played_at or game.created_at) + span, self.now)
            game.spared_until = game.spared_until and game.spared_until + span
        longest = max((span for seat, span in stopped.items() if seat.playing), default=none)
        game.finished_at = game.finished_at and game.finished_at + longest
        for seat, span in stopped.items():
            seat.deposed_at = seat.deposed_at and seat.deposed_at + span
        super().allow_for_holidays(stopped)

    def deleted(self, seat: Seat) -> None:
        """A host's invitations go with them, or remade characters could pile them up."""
        for each in self.seats:
            if each == seat or (seat.host and each.invited):
                each.invited, each.door_at, each.chosen_at = False, None, None

    # Terms

    @property
    def term_table(self) -> TermTable:
        return terms.table(conf.MAX_LENGTH())

    @property
    def term_values(self) -> dict[str, Any]:
        """Every term, with None for one that is off, and the length as a number."""
        return self.term_table.complete({**self.game.terms, terms.LENGTH: self.game.length})

    @property
    def terms(self) -> dict[str, Any]:
        """Those in force. A fixed length is stored in a column of its own."""
        length = {terms.LENGTH: self.game.length} if self.game.length else {}
        return {**length, **self.game.terms}

    @property
    def term_lines(self) -> tuple[str, ...]:
        return self.term_table.sentences(self.terms)

    @property
    def by_invitation(self) -> bool:
        return by_invitation(self.game.terms, terms.SEATS.name)

    def must_consent(self) -> list[Seat]:
        """Whoever has written in the record, even if they left, and everyone who was dealt in."""
        texts = Entry.objects.filter(game=self.game, number__isnull=False).exclude(text="")
        writers = set(texts.values_list("seat_id", flat=True))
        dealt = self.game.begun_at is not None
        return [s for s in self.seats if s.pk in writers or s.host or (dealt and s.place)]

    # The host

    @property
    @once_final
    def host(self) -> Seat | None:
        return next((seat for seat in self.seats if seat.host), None)

    @property
    @once_final
    def host_idle_at(self) -> datetime:
        """When the host's seat can be claimed, if nothing happens first."""
        host = self.host
        if host is None or host.gone:
            return self.now
        silent = self._silent_at(host)
        if host.away:
            return silent
        if host.awaited_since:
            return max(silent, host.awaited_since + self.wait)
        return max(silent, self.game.spared_until or silent, *self._waits_of(host).values())

    @property
    def host_idle(self) -> bool:
        return self.host_idle_at <= self.now

    @property
    @once_final
    def stood_in_for(self) -> Seat | None:
        """The player whose seat the host holds only as a stand-in."""
        deposed = {
            seat: seat.deposed_at
            for seat in self.players
            if seat.deposed_at and not seat.gone and self.now < seat.deposed_at + self.two_waits
        }
        return max(deposed, key=deposed.__getitem__, default=None)

    def _silent_at(self, host: Seat) -> datetime:
        silent: datetime = (host.played_at or self.game.created_at) + self.wait
        return silent

    def _waits_of(self, host: Seat) -> dict[Seat, datetime]:
        """Those whom the host waits on, each with when they will have been a whole wait overdue.

        A wait that began after the host fell silent is no excuse, or a busy table would keep a
        vanished host for ever.
        """
        return {
            seat: seat.awaited_since + 2 * self.wait
            for seat in self.players
            if seat != host and seat.awaited_since and seat.awaited_since < self._silent_at(host)
        }

    # After each move

    def _finish(self) -> None:
        if host := self.host:
            if self.own_doing(host):
                host.played_at = self.now
            self._spare(host)
        if self.game.terms.get(terms.LENGTH) == terms.BY_PLAYERS:
            self.game.length = self.length_by_players
        super()._finish()

    @property
    def length_by_players(self) -> int:
        players = max(len(self.players), conf.MIN_PLAYERS())
        return min(terms.CONFLICTS_EACH * players, conf.MAX_LENGTH())

    def _spare(self, host: Seat) -> None:
        """Nobody may keep a host waiting, then move at last and claim in the same breath."""
        until = self.now + self.wait / 3
        if until > self._silent_at(host):
            awaited = self.awaited()
            for seat, excused in self._waits_of(host).items():
                if self.now < excused and awaited.get(seat) != seat.awaited_for:
                    self.game.spared_until = until
