"""As much of a war's record as one page shows."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from django.db.models import Q

from parley.core.games import excerpts
from parley.core.games.excerpts import Bookmark, Record, Window
from parley.core.people import Actor
from parley.core.record import journal
from parley.core.record.journal import Event

from ..journal import Kind
from ..models import Section, Turn
from ..state import WarState
from .aftermath import Aftermath, aftermath
from .document import Document, document, document_of
from .queries import queries

TURN = "turn"
#: What the record adds to an ending, and so is never the latest news.
AFTER_THE_END = (Kind.CONDITIONS, Kind.REWARDED)
MOST_SCORES, MOST_STANDING = 50, 100


@dataclass(frozen=True)
class Excerpt:
    """`scores` are those of every turn that has settled, or of one in every `stride`."""

    document: Document
    window: Window
    aftermath: Aftermath
    scores: Sequence[tuple[int, Sequence[int]]]
    stride: int = 1

    @property
    def last_word(self) -> str:
        """How the record says that the war ended, which tells a forfeit from a win on the score."""
        ends = [event for event in self.window.events if event.kind == Kind.ENDED]
        return str(ends[-1].data.get("result", ends[-1].summary)) if ends else ""


def in_full(number: int, viewer: Actor | None = None) -> Excerpt:
    whole = document(number, viewer)
    window = Window.over(queries.record(number, most=whole.version))
    scores = [(turn.number, turn.scores) for turn in whole.turns if turn.scores]
    return Excerpt(whole, window, aftermath(whole.status), scores)


def excerpt(number: int, viewer: Actor | None, at: Bookmark) -> Excerpt:
    """Its document has only the window's turns and the latest, and none of their acts."""
    war = WarState.readable(number, viewer)
    record, latest = Record(war), war.game.turn_number
    if at.by == TURN:
        at = record.start_of(chapter=at.number)
    window = record.window(at, opens=[Kind.OPENED], weigh=_weight)
    if not window.whole:
        window = record.with_edits(window.knowing(_context(war, record, window)))
    turns = Turn.objects.filter(game_id=number).order_by("number")
    wanted = {latest - 1, latest, *(event.chapter for event in window.shown)}
    part = document_of(war, turns.filter(number__in=wanted), acts={})
    stride = max(1, math.ceil(latest / MOST_SCORES))
    sampled = turns.filter(number__in=range(stride, latest + 1, stride))
    ended = [event.data["consequence"] for event in window.shown if event.kind == Kind.RESOLVED]
    return Excerpt(
        document=part,
        window=window,
        aftermath=aftermath(part.status, most=MOST_STANDING, ended=ended),
        scores=[(turn, pair) for turn, pair in sampled.values_list("number", "scores") if pair],
        stride=stride,
    )


def _weight(event: Event) -> int:
    """An amendment is compared word by word, and each fact is drawn by itself."""
    if event.kind == Kind.CONTRACT:
        return 3 * excerpts.weight(event) if event.chapter else 0
    lines = event.text.count("\n") if event.kind == Kind.FACTS else 0
    return excerpts.weight(event) + 150 * lines


def _context(war: WarState, record: Record, window: Window) -> list[Event]:
    """The latest news, the contract on either side of the window, and how the war ended."""
    found = record.latest(~Q(kind__in=AFTER_THE_END))
    for section in Section.CONTRACT:
        found += record.latest(kind=Kind.CONTRACT, data__section=section, number__lt=window.first)
    found += record.earliest(kind=Kind.CONTRACT, chapter__gt=0, number__gt=window.last)
    for end in record.latest(kind=Kind.ENDED) if war.game.ended_at else ():
        found += [end, *record.latest(kind=journal.STAFF, number__lt=end.number)]
    return found
