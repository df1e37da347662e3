"""One page of a game's public record, at a cost that doesn't grow with the record."""

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple, Self

from django.db.models import Q

from ..record import journal
from ..record.journal import Event
from .state import AnyState

#: A page ends at this many entries, or sooner if their weights come to more than this.
MOST_ENTRIES, MOST_WEIGHT = 200, 80_000
MOST_EDITS = 50

FROM, TO = "from", "to"


class Bookmark(NamedTuple):
    """Where a page opens: `FROM` or `TO` an entry, or at a turn, a conflict or a note.

    An empty one, or one that the game lacks, opens the latest page.
    """

    by: str = ""
    number: int = 0


@dataclass(frozen=True)
class Window:
    """The entries from `first` to `last`. `events` also has any others that explain them."""

    events: tuple[Event, ...]
    first: int
    last: int
    total: int

    @classmethod
    def over(cls, record: Sequence[Event]) -> Self:
        """A whole record."""
        total = (record[-1].number or 0) if record else 0
        return cls(tuple(record), 1, total, total)

    @property
    def whole(self) -> bool:
        return not (self.earlier or self.later)

    @property
    def earlier(self) -> int:
        """The entry that the page before this one runs to, or 0."""
        return self.first - 1

    @property
    def later(self) -> int:
        """The entry that the next page runs from, or 0."""
        return self.last + 1 if self.last < self.total else 0

    def shows(self, event: Event) -> bool:
        return self.first <= (event.number or 0) <= self.last

    @property
    def shown(self) -> list[Event]:
        return [event for event in self.events if self.shows(event)]

    def knowing(self, more: Iterable[Event]) -> Self:
        known = {event.number or 0: event for event in (*more, *self.events)}
        return replace(self, events=tuple(known[number] for number in sorted(known)))


def weight(event: Event) -> int:
    """Roughly what it costs to draw, in characters."""
    return len(event.summary) + len(event.text) + len(event.data.get("was", ""))


class Record:
    """A game's public entries, as far as they had got when it was loaded."""

    def __init__(self, state: AnyState) -> None:
        self.total: int = state.game.published
        self._entries = state.entry_model.objects.filter(
            game_id=state.number, number__lte=self.total
        )

    def latest(self, *tests: Q, most: int = 1, **where: Any) -> list[Event]:
        rows = self._entries.filter(*tests, **where).order_by("-number")[:most]
        return [*journal.events_of(rows)]

    def earliest(self, *tests: Q, **where: Any) -> list[Event]:
        """One, or none."""
        rows = self._entries.filter(*tests, **where).order_by("number")[:1]
        return [*journal.events_of(rows)]

    def start_of(self, *tests: Q, **where: Any) -> Bookmark:
        found = self.earliest(*tests, **where)
        return Bookmark(FROM, found[0].number or 0) if found else Bookmark()

    def window(
        self, at: Bookmark, *, opens: Collection[str], weigh: Callable[[Event], int] = weight
    ) -> Window:
        """Pages break before one of the kinds that `opens` a chapter, if any is near enough."""
        edge = min(max(at.number, 1), self.total) if at.by in (FROM, TO) else self.total
        if forwards := at.by == FROM:
            rows = self._entries.filter(number__gte=edge).order_by("number")
        else:
            rows = self._entries.filter(number__lte=edge).order_by("-number")
        events, full = _fitting(rows[: MOST_ENTRIES + 1], weigh)
        if full:
            far_half = range(len(events) // 2 + 1, len(events))
            if breaks := [at for at in far_half if events[at].kind in opens]:
                events = events[: breaks[-1] + (not forwards)]
        events = events if forwards else events[::-1]
        return Window(tuple(events), events[0].number or 0, events[-1].number or 0, self.total)

    def with_edits(self, window: Window) -> Window:
        """A text may have been mended on another page."""
        edited = [event.number for event in window.events if event.edited]
        if window.whole or not edited:
            return window
        elsewhere = ~Q(number__range=(window.first, window.last))
        return window.knowing(
            self.latest(elsewhere, kind=journal.FIXED, data__mends__in=edited, most=MOST_EDITS)
        )


def _fitting(rows: Iterable[Any], weigh: Callable[[Event], int]) -> tuple[list[Event], bool]:
    """As many as a page holds, and always one. Also whether any was left over."""
    events: list[Event] = []
    load = 0
    for event in journal.events_of(rows):
        load += weigh(event)
        if events and (load > MOST_WEIGHT or len(events) == MOST_ENTRIES):
            return events, True
        events.append(event)
    return events, False
