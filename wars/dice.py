"""Where a war's dice come from, and a host's own roll."""

from random import Random, SystemRandom
from typing import Any

from . import conf
from .hooks import Attempt, Roll
from .rules import roll

#: Where dice come from. Tests and simulations replace it.
source: Random = SystemRandom()

SAMPLES = 400
MOST_COUNTERS = 100


def hosted_roll(attempt: Attempt, random: Random) -> Roll:
    return conf.RESOLVER.call(_checked_roll, attempt, random)


def hosted_odds(attempt: Attempt) -> roll.Odds:
    random = Random(0)  # Asking twice gives one answer.
    return roll.estimate([hosted_roll(attempt, random) for _ in range(SAMPLES)])


def _checked_roll(given: Any) -> Roll:
    if not isinstance(given, Roll):
        raise TypeError(f"expected wars.hooks.Roll, not {given!r}")
    numbers = [*given.counters, given.direct_points]
    if len(numbers) != 5 or not all(type(n) is int and 0 <= n <= MOST_COUNTERS for n in numbers):
        raise ValueError(f"expected four buckets and direct points of 0 to {MOST_COUNTERS}")
    dice = [[int(die) for die in group] for group in given.dice]
    return Roll(given.counters, given.direct_points, dice)
