"""The four buckets, and moving a counter between them."""

from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from parley.core.errors import Refusal


class Bucket(StrEnum):
    """The row as either side sees it, starting from its own score."""

    YOURSCORE = "yourscore"
    YOURFACTS = "yourfacts"
    THEIRFACTS = "theirfacts"
    THEIRSCORE = "theirscore"

    @property
    def yours(self) -> bool:
        return self.startswith("your")

    @property
    def holds(self) -> str:
        return "score" if self.endswith("score") else "facts"

    @property
    def word(self) -> str:
        return f"{'your' if self.yours else 'their'} {self.holds}"

    @property
    def place(self) -> int:
        return list(Bucket).index(self)


class Counters(NamedTuple):
    offense_score: int
    offense_facts: int
    defense_facts: int
    defense_score: int

    @property
    def succeeds(self) -> bool:
        return self.offense_facts >= self.defense_facts

    def settled(self, scores: tuple[int, int], *, offense: int) -> tuple[int, int]:
        """What the challenger's score and the rival's become if the turn settles so."""
        first, *_, second = self.seen_by(attacking=offense == 0)
        return scores[0] + first, scores[1] + second

    def seen_by(self, *, attacking: bool) -> tuple[int, ...]:
        """The counts in `Bucket` order."""
        return tuple(self) if attacking else self[::-1]


def move(counters: Counters, *, into: Bucket, attacking: bool) -> Counters:
    """Move one counter a step towards the mover's score."""
    if into is Bucket.THEIRSCORE:
        raise Refusal(
            "Counters only move your way, so none can go into their score. "
            "To take one out of it, use theirfacts. Nothing was spent."
        )
    row = list(counters.seen_by(attacking=attacking))
    source = list(Bucket)[into.place + 1]
    if not row[source.place]:
        raise Refusal(f"There is no counter in {source.word} to move. Nothing was spent.")
    row[source.place] -= 1
    row[into.place] += 1
    return Counters(*(row if attacking else row[::-1]))


@lru_cache(maxsize=1024)  # Everyone on a side is shown the same ones.
def outcomes(counters: Counters, *, attacking: bool) -> tuple[tuple[Bucket, Counters], ...]:
    """Each possible move, with the row that it would leave."""
    moves = possible_moves(counters, attacking=attacking)
    return tuple((into, move(counters, into=into, attacking=attacking)) for into in moves)


def possible_moves(counters: Counters, *, attacking: bool) -> list[Bucket]:
    row = counters.seen_by(attacking=attacking)
    return [into for into, source in zip(Bucket, row[1:], strict=False) if source]
