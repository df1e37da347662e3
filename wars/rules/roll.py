"""The roll, and its odds."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache
from math import comb
from random import Random

from .counters import Counters

#: How far Parley's own stats run below and above an ordinary one, by default.
POOR_STEPS, BEST_STEPS = 4, 5


class Risk(StrEnum):
    LOW = "low"
    MED = "med"
    HIGH = "high"

    @property
    def word(self) -> str:
        return "medium" if self is Risk.MED else self.value


#: What close dice add to the number that d20 + edge must reach.
CLOSE_TARGETS = {Risk.LOW: 0, Risk.MED: 2, Risk.HIGH: 3}


@dataclass(frozen=True)
class Dice:
    """How one risk is rolled."""

    counters: int
    scoring: int
    target: int
    critical_points: int


@dataclass(frozen=True)
class Roll:
    """`counters` is offense score, offense facts, defense facts, defense score.

    `direct_points` go straight to the offense. `dice` are shown and stored, in any groups.
    """

    counters: Sequence[int]
    direct_points: int = 0
    dice: Sequence[Sequence[int]] = ()


@dataclass(frozen=True)
class Odds:
    """The chance of success, and the mean of each bucket and of the direct points."""

    success: float
    offense_score: float
    offense_facts: float
    defense_facts: float
    defense_score: float
    direct_points: float


def above_ordinary(stat: int, poor: int, ordinary: int, best: int) -> int:
    """A stat on a host's scale, in the steps of Parley's own."""
    steps, span = (
        (BEST_STEPS, best - ordinary) if stat > ordinary else (POOR_STEPS, ordinary - poor)
    )
    return round((stat - ordinary) * steps / span)


def edge(
    stat: int, bonuses: Iterable[int], *, average: int, limit: int, close: bool = False
) -> int:
    above = (stat - average) // 2 if close else stat - average
    return max(-limit, min(limit, above + sum(bonuses)))


def roll(dice: Dice, edge: int, source: Random) -> Roll:
    thrown = [(source.randint(1, 20), source.randint(1, 6)) for _ in range(dice.counters)]
    return read(dice, edge, thrown)


def read(dice: Dice, edge: int, thrown: Sequence[Sequence[int]]) -> Roll:
    """Where these pairs of a d20 and a d6 land."""
    row = [0, 0, 0, 0]
    for d20, d6 in thrown:
        scores = d6 <= dice.scoring
        if d20 + edge >= dice.target:
            row[0 if scores else 1] += 1
        else:
            row[3 if scores else 2] += 1
    criticals = sum(d20 == 20 for d20, _ in thrown)
    return Roll(Counters(*row), criticals * dice.critical_points, thrown)


@lru_cache(maxsize=256)
def exact_odds(dice: Dice, edge: int) -> Odds:
    faces = [read(dice, edge, [(d20, d6)]) for d20 in range(1, 21) for d6 in range(1, 7)]
    one, n = estimate(faces), dice.counters
    neither = one.offense_score + one.defense_score
    success = sum(
        comb(n, ours)
        * comb(n - ours, theirs)
        * one.offense_facts**ours
        * one.defense_facts**theirs
        * neither ** (n - ours - theirs)
        for ours in range(n + 1)
        for theirs in range(min(ours, n - ours) + 1)
    )
    means = (one.offense_score, one.offense_facts, one.defense_facts, one.defense_score)
    return Odds(success, *(n * mean for mean in (*means, one.direct_points)))


def estimate(rolls: Sequence[Roll]) -> Odds:
    rows = [
        (Counters(*each.counters).succeeds, *each.counters, each.direct_points) for each in rolls
    ]
    return Odds(*(sum(column) / len(rolls) for column in zip(*rows, strict=True)))
