"""The kinds of entry in a story's journal, how to know some, and the signal that announces them."""

from enum import StrEnum

from django.db.models import Q
from django.dispatch import Signal

from parley.core.journal import STAFF, Event

#: Sent once for each committed move, with `news`, a `parley.core.journal.News`.
#: The news includes private events: check `event.public` or `event.reaches` before passing one on.
moved = Signal()

#: Ends the entry for a question about cards, and tells it from an answer, which has the same kind.
QUESTION_ENDS = "who may answer truly or not:"


class Kind(StrEnum):
    """An entry's `chapter` is its conflict's number, or 0.

    An entry that moves cards has `data["cards"]`, a list of [place, Aspect, change].
    """

    CREATED = "created"
    JOINED = "joined"
    LEFT = "left"
    HOST = "host"
    SWORN = "sworn"
    FORSWORN = "forsworn"
    BEGUN = "begun"
    LENGTH = "length"
    TERMS = "terms"
    PREMISE = "premise"
    ASSERTED = "asserted"
    OBJECTED = "objected"
    WITHDRAWN = "withdrawn"
    PEEKED = "peeked"
    SEALED = "sealed"
    REVEALED = "revealed"
    JUDGED = "judged"
    CHOSE = "chose"
    CONCLUDED = "concluded"
    EXCHANGED = "exchanged"
    OWED = "owed"
    SUGGESTED = "suggested"
    DICTATED = "dictated"
    SUBMITTED = "submitted"
    BETRAYED = "betrayed"
    REWROTE = "rewrote"
    REWORDED = "reworded"
    DESTROYED = "destroyed"
    LAPSED = "lapsed"
    CLOSED = "closed"
    FULFILLED = "fulfilled"
    LEVERAGED = "leveraged"
    POSTED = "posted"
    PINNED = "pinned"
    REMOVED = "removed"
    ACT = "act"
    WAIVED = "waived"
    SKIPPED = "skipped"
    VOIDED = "voided"
    CLOSING = "closing"
    ENDED = "ended"
    EPILOGUE = "epilogue"

    # Private. Their summary, text and data may all tell what a purse or a sealed bid holds.
    DEALT = "dealt"
    PEEK_ASKED = "peek_asked"
    BID = "bid"
    SPOILS = "spoils"
    QUALIFIED = "qualified"
    ASKED = "asked"
    SHOWN = "shown"
    DOOR = "door"


_OF_NOTES = (Kind.POSTED, Kind.REMOVED)
#: Release 0.1.0 gave a removed note's number only in the sentence.
_OLD_REMOVAL = " removes note #"
#: Release 0.1.0 told that staff ended a story only in the sentence.
_OLD_ENDS = (" (staff) calls the end of the story", " (staff) halts the story")
#: Finds the entries for which `ends_by_staff` is true.
ENDS_BY_STAFF = Q(kind=STAFF) & (
    Q(data__has_key="ends") | Q(summary__contains=_OLD_ENDS[0]) | Q(summary__contains=_OLD_ENDS[1])
)


def ends_by_staff(event: Event) -> bool:
    """Is it staff's ending or halting of the story?"""
    deed = event.summary[event.summary.find(" (staff) ") :]
    return event.kind == STAFF and ("ends" in event.data or deed.startswith(_OLD_ENDS))


def about_note(note: int) -> Q:
    """The entries for which `note_of` gives this note."""
    old = Q(kind=Kind.REMOVED, summary__endswith=f"{_OLD_REMOVAL}{note} from the board.")
    return Q(kind__in=_OF_NOTES, data__note=note) | old


def note_of(event: Event) -> int | None:
    """The note that it posts or removes."""
    if event.kind not in _OF_NOTES:
        return None
    return int(event.data.get("note") or event.summary.rpartition(_OLD_REMOVAL)[2].split()[0])
