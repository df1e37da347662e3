"""The kinds of entry in a story's journal, and the signal that announces them."""

from enum import StrEnum

from django.dispatch import Signal

#: Sent once for each committed move, with `news`, a `parley.core.journal.News`.
#: The news includes private events: check `event.public` or `event.reaches` before passing one on.
moved = Signal()

#: The deeds by which staff end a story, and how those entries are known.
CALLS_THE_END, HALTS = "calls the end of the story", "halts the story"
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
