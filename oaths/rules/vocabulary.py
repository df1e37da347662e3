"""The game's fixed vocabulary. The values are stored, and appear in the JSON."""

from enum import StrEnum


class RuleSet(StrEnum):
    FIRST = "first"
    SECOND = "second"


class Phase(StrEnum):
    GATHERING = "gathering"
    PLAYING = "playing"
    ENDED = "ended"


class Ending(StrEnum):
    """Why a story ends."""

    LENGTH = "length"
    SETTLED = "settled"
    SPENT = "spent"
    FEW = "few"
    CALLED = "called"


class OathKind(StrEnum):
    PLAIN = "plain"
    PERSONAL = "personal"
    TARGETED = "targeted"


class OathStatus(StrEnum):
    OPEN = "open"
    FULFILLED = "fulfilled"
    UNATTAINABLE = "unattainable"
    CLOSED = "closed"


class ConflictPhase(StrEnum):
    """Where a conflict stands. At OWED it holds only those who put off a complete betrayal."""

    BID = "bid"
    DESCRIBE = "describe"
    CHOOSE = "choose"
    CONCLUDE = "conclude"
    KEEP = "keep"
    BETRAYAL = "betrayal"
    OWED = "owed"
    SETTLED = "settled"
    WITHDRAWN = "withdrawn"
    VOIDED = "voided"


class Payment(StrEnum):
    """What became of a betrayal that was owed."""

    OWED = "owed"
    BETRAYED = "betrayed"
    DESTROYED = "destroyed"
    LAPSED = "lapsed"


class Cause(StrEnum):
    """What changed an Oath's words."""

    LESSER = "lesser"
    COMPLETE = "complete"
    LEVERAGE = "leverage"
    RETARGET = "retarget"
    HIDDEN = "hidden"


class NoteKind(StrEnum):
    FREE = "free"
    CONFLICT = "conflict"
    ACT = "act"
    BETRAYAL = "betrayal"
    DESTRUCTION = "destruction"
    FULFILMENT = "fulfilment"
    LEVERAGE = "leverage"


TRIGGERS = (NoteKind.BETRAYAL, NoteKind.DESTRUCTION, NoteKind.FULFILMENT, NoteKind.LEVERAGE)

#: Each place at the table has a colour, as a name and as RGB.
COLOURS = (
    ("red", "#ff5f5f"),
    ("blue", "#5f87ff"),
    ("green", "#5fd75f"),
    ("gold", "#ffd700"),
    ("violet", "#af87ff"),
    ("teal", "#00afaf"),
    ("orange", "#ff8700"),
    ("pink", "#ff87d7"),
    ("lime", "#afff00"),
    ("sky", "#87d7ff"),
    ("rust", "#d75f00"),
    ("mint", "#87ffaf"),
    ("plum", "#af5faf"),
    ("sand", "#d7af87"),
    ("olive", "#afaf00"),
    ("coral", "#ff875f"),
    ("slate", "#8787af"),
    ("jade", "#00af5f"),
    ("rose", "#d75f87"),
    ("cyan", "#00ffff"),
)


def colour(place: int) -> tuple[str, str]:
    return COLOURS[(place - 1) % len(COLOURS)]
