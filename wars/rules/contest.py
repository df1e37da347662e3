"""A contest: one roll of five counters between two characters, and a few pushes."""

from collections.abc import Sequence
from datetime import timedelta
from enum import StrEnum
from random import Random
from typing import NamedTuple

COUNTERS, TARGET, MOST_LEAD, MOST_PUSHES = 5, 11, 6, 2
TO_WIN = COUNTERS // 2 + 1
#: How long an offer stands, a contest waits for a move, and an ended one is kept to be read.
WAIT = timedelta(minutes=10)
CHALLENGER, OPPONENT = SIDES = 0, 1


class Kind(StrEnum):
    OFFERED = "offered"
    ACCEPTED = "accepted"
    PUSHED = "pushed"
    DONE = "done"
    DECLINED = "declined"
    WITHDRAWN = "withdrawn"
    LAPSED = "lapsed"
    SETTLED = "settled"


ENDINGS = (Kind.DECLINED, Kind.WITHDRAWN, Kind.LAPSED, Kind.SETTLED)


class Beat(NamedTuple):
    """One thing that happened. `counters` is how many the challenger then had."""

    kind: Kind
    side: int
    counters: int = 0
    text: str = ""
    using: str = ""

    def held(self, side: int) -> int:
        return self.counters if side == CHALLENGER else COUNTERS - self.counters

    @property
    def leader(self) -> int:
        return CHALLENGER if self.counters >= TO_WIN else OPPONENT


def roll(edge: int, against: int, source: Random) -> int:
    """How many counters are the challenger's."""
    lead = max(-MOST_LEAD, min(MOST_LEAD, edge - against))
    return sum(source.randint(1, 20) + lead >= TARGET for _ in range(COUNTERS))


def pushes(beats: Sequence[Beat], side: int) -> int:
    return sum(beat.kind is Kind.PUSHED and beat.side == side for beat in beats)


def pushes_left(beats: Sequence[Beat], side: int, focus: int) -> int:
    return min(MOST_PUSHES - pushes(beats, side), focus)


def done(beats: Sequence[Beat]) -> set[int]:
    """The sides that have said so since the last push."""
    sides: set[int] = set()
    for beat in beats:
        sides = sides | {beat.side} if beat.kind is Kind.DONE else set()
    return sides


def decided(beats: Sequence[Beat], focus: Sequence[int]) -> bool:
    """Are both done, or is the one who is behind unable to catch up? `focus` is by side."""
    behind = 1 - beats[-1].leader
    best = beats[-1].held(behind) + pushes_left(beats, behind, focus[behind])
    return best < TO_WIN or done(beats) == set(SIDES)
