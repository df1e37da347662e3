"""The kinds of entry in a story's journal, and the signal that announces them."""

from enum import StrEnum

from django.dispatch import Signal

from parley.core.record.journal import Event

#: Sent once for each committed move, with `news`, a `parley.core.record.journal.News`.
#: The news includes private events: check `event.public` or `event.reaches` before passing one on.
moved = Signal()


class Kind(StrEnum):
    """An entry's `chapter` is its conflict's number, or 0.

    Its `data` has the id of any `debt` or `aspect` that it is about, and the number of any `note`.
    An Aspect's id is that of its name. An entry that moves cards has `cards`, a list of
    [place, Aspect, change].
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
    THREAD = "thread"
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


#: The kinds whose text is a new wording of an Oath.
WORDINGS = (Kind.SWORN, Kind.DICTATED, Kind.REWROTE, Kind.LEVERAGED)
#: The kinds that post a note, or remove one.
OF_NOTES = (Kind.POSTED, Kind.REMOVED)


def note_of(event: Event) -> int | None:
    """The note that it posts or removes."""
    return event.data["note"] if event.kind in OF_NOTES else None
