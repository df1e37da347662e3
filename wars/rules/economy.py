"""How Focus grows, how much of it a side may spend, and how it is paid back."""

from collections import Counter
from collections.abc import Iterable
from datetime import datetime, timedelta
from typing import NamedTuple

from parley.core.games.terms import Terms


def accrue(
    balance: int, since: datetime, now: datetime, *, cap: int, period: timedelta
) -> tuple[int, datetime]:
    """The points gained since `since`, and when the wait for the next one began."""
    gained = max(0, min((now - since) // period, cap - balance))
    return gained, now if balance + gained >= cap else since + gained * period


def winner(scores: tuple[int, int]) -> int | None:
    """The index of the side that leads, or None in a draw."""
    return None if scores[0] == scores[1] else int(scores[1] > scores[0])


def rewards(
    spends: Iterable[tuple[int, int, int]],
    winner: int | None,
    *,
    unpaid: frozenset[int],
    threshold: int,
    percent: int,
    winners_percent: int,
) -> dict[int, int]:
    """The reward of each character who has a share, from (character, side, Focus), oldest first.

    What `unpaid` characters spent fills the pool, but they have no share of it.
    """
    spent: Counter[tuple[int, int]] = Counter()
    latest: dict[int, int] = {}
    for who, side, focus in spends:
        spent[who, side] += focus
        latest[who] = side
    if spent.total() < threshold:
        return {}
    pool = spent.total() * percent // 100
    parts = [pool // 2, pool // 2]
    if winner is not None:
        parts[winner] = pool * winners_percent // 100
        parts[1 - winner] = pool - parts[winner]
    sides = {
        who: last if spent[who, last] >= spent[who, 1 - last] else 1 - last
        for who, last in latest.items()
        if who not in unpaid
    }
    sharers = Counter(sides.values())
    return {who: parts[side] // sharers[side] for who, side in sides.items()}


#: Each ally who spends brings one move, up to this many.
MOST_FROM_ALLIES = 2


class Chest(NamedTuple):
    size: int
    made: int = 0
    allies: int = 0

    @property
    def left(self) -> int:
        return self.size + min(self.allies, MOST_FROM_ALLIES) - self.made


def chest_size(terms: Terms, side: int) -> int | None:
    """The term is one number for both sides, or the challenger's and then the rival's."""
    held = terms.get("chest")
    return held[side] if isinstance(held, list) else held
