"""As much of a story's record as one page shows."""

from dataclasses import dataclass
from itertools import accumulate

from django.db.models import Q

from parley.core.games.excerpts import Bookmark, Record, Window
from parley.core.people import Actor
from parley.core.record.journal import STAFF, Event

from ..journal import OF_NOTES, Kind, note_of
from ..models import Conflict, Note, Wording
from ..state import StoryState
from .document import Document, document, document_of

CONFLICT, NOTE = "conflict", "note"
MOST_NOTES = 60
#: The Oaths' earlier wordings end at this many, or sooner at this many characters.
MOST_WORDINGS, MOST_WORDED = 60, 20_000


@dataclass(frozen=True)
class Excerpt:
    """`earlier_note` and `later_note` open the boards on either side of this one, or are 0."""

    document: Document
    window: Window
    earlier_note: int = 0
    later_note: int = 0
    more_wordings: bool = False


def in_full(number: int, viewer: Actor | None = None) -> Excerpt:
    whole = document(number, viewer)
    return Excerpt(whole, Window.over(whole.chronicle))


def excerpt(number: int, viewer: Actor | None, at: Bookmark) -> Excerpt:
    """Its document has the window's conflicts and those still open, and one board of notes."""
    story = StoryState.readable(number, viewer)
    record, posted, half = Record(story), story.game.posted, MOST_NOTES // 2
    high = min(posted, max(at.number + half, MOST_NOTES)) if at.by == NOTE else posted
    low = max(1, high - MOST_NOTES + 1)
    window = record.window(_start(story, record, at), opens=[Kind.ASSERTED, Kind.OBJECTED])
    if not window.whole:
        window = record.with_edits(window.knowing(_context(story, record, window, low, high)))
    told = {note for event in window.shown if (note := note_of(event))}
    chapters = {event.chapter for event in window.shown}
    conflicts = Conflict.objects.filter(Q(number__in=chapters) | Q(closed_at=None), game=number)
    notes = Q(number__range=(low, high)) | Q(pinned=True) | Q(removed=True, number__in=told)
    wordings, more = _latest_wordings(number)
    return Excerpt(
        document=document_of(story, conflicts, notes, wordings, window.events),
        window=window,
        earlier_note=max(1, low - 1 - half) if low > 1 else 0,
        later_note=high + half if high < posted else 0,
        more_wordings=more,
    )


def _start(story: StoryState, record: Record, at: Bookmark) -> Bookmark:
    """A note that has left the board is told in the chronicle."""
    if at.by == CONFLICT:
        return record.start_of(chapter=at.number)
    notes = Note.objects.filter(game=story.number, number=at.number, removed=True)
    if at.by == NOTE and notes.exists():
        return record.start_of(kind__in=OF_NOTES, data__note=at.number)
    return at


def _context(story: StoryState, record: Record, window: Window, low: int, high: int) -> list[Event]:
    """The latest news, the act that the window opens in, mended notes, and any end by staff."""
    found = record.latest()
    found += record.latest(kind__in=[Kind.BEGUN, Kind.ACT], number__lt=window.first)
    on_board = Q(data__note__gte=low, data__note__lte=high)
    found += record.latest(on_board, kind=Kind.POSTED, data__has_key="edited", most=MOST_NOTES)
    if story.game.ended_at:
        found += record.latest(kind=STAFF, data__has_key="ends")
    return found


def _latest_wordings(number: int) -> tuple[list[Wording], bool]:
    """Oldest first, and whether there are more."""
    rows = list(Wording.objects.filter(oath__game=number).order_by("-pk")[: MOST_WORDINGS + 1])
    fit = sum(total <= MOST_WORDED for total in accumulate(len(row.text) for row in rows))
    kept = rows[: min(fit, MOST_WORDINGS)]
    return kept[::-1], len(kept) < len(rows)
