"""The game's fixed vocabulary. The values are stored, and appear in the JSON."""

from enum import StrEnum


class Phase(StrEnum):
    CHALLENGED = "challenged"
    DRAFTING = "drafting"
    OPENING = "opening"
    DECLARED = "declared"
    SPENDING = "spending"
    FACTS = "facts"
    ENDED = "ended"


class Ending(StrEnum):
    REJECTED = "rejected"
    CANCELLED = "cancelled"
    LAPSED = "lapsed"
    ABANDONED = "abandoned"
    AGREED = "agreed"
    ALONE = "alone"
    FORFEIT = "forfeit"
    LENGTH = "length"
    CONCEDED = "conceded"
    STAFF = "staff"
    VOID = "void"
