"""Who sits at a story's table and on what terms, and when its host may be replaced."""

import re
from collections import Counter
from datetime import datetime
from typing import Any

from parley.core import words
from parley.core.errors import Refusal
from parley.core.games.state import GameState
from parley.core.games.terms import TermTable, by_invitation

from . import conf
from .models import Entry, Seat, Story
from .rules import terms

_NUMBERED = re.compile(r"#[0-9]+$")


class Seating(GameState[Story, Seat]):
    """A story's players, its host and its terms."""

    # Players

    @property
    def players(self) -> list[Seat]:
        return sorted(super().players, key=lambda seat: seat.place)

    @property
    def at_the_door(self) -> list[Seat]:
        """Secret: those who have asked for a seat or been offered one, longest waiting first."""
        waiting = {seat: seat.door_at for seat in self.seats if seat.door_at and not seat.gone}
        return sorted(waiting, key=waiting.__getitem__)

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
        waiting = seat.awaited_since or seat.invited
        return bool(waiting or (seat.host and self.at_the_door))

    def seated(self, who: int) -> Seat:
        """The player that a move names."""
        seat = self.find(who)
        if seat is None or not seat.playing:
            raise Refusal(f"They have no seat in {self.label}.")
        return seat

    def overdue(self, seat: Seat) -> bool:
        return seat.gone or self.waits.waited_on(seat) >= self.waits.wait

    @property
    def overdue_players(self) -> list[Seat]:
        return [seat for seat in self.players if self.overdue(seat)]

    def unseatable_at(self, seat: Seat) -> datetime | None:
        """A wait and a reserve after play began to wait on them, if they have not played since."""
        since = min(filter(None, (seat.away_since, seat.awaited_since)), default=None)
        return since and since + self.waits.wait + self.waits.full_reserve

    def spared_until(self, seat: Seat) -> datetime:
        due = self.host_idle_at if seat.host and self.players[1:] else self.unseatable_at(seat)
        return due or self.now + self.waits.wait + self.waits.full_reserve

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
    def term_wording(self) -> str:
        return self.term_table.wording(self.terms, terms.standard(self.game.rules))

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
    def host(self) -> Seat | None:
        return next((seat for seat in self.seats if seat.host), None)

    @property
    def host_idle_at(self) -> datetime:
        """When the host's seat can be claimed. A host is seldom awaited, so silence is timed."""
        host = self.host
        if host is None or host.gone:
            return self.now
        silent_since: datetime = host.played_at or self.game.created_at
        return silent_since + self.waits.wait + self.waits.full_reserve

    @property
    def host_idle(self) -> bool:
        return self.host_idle_at <= self.now

    # After each move

    def _finish(self) -> None:
        if (host := self.host) and host == self.movers_seat:
            host.played_at = self.now
        if self.game.terms.get(terms.LENGTH) == terms.BY_PLAYERS:
            self.game.length = self.length_by_players
        super()._finish()

    @property
    def length_by_players(self) -> int:
        players = max(len(self.players), conf.MIN_PLAYERS())
        return min(terms.CONFLICTS_EACH * players, conf.MAX_LENGTH())
