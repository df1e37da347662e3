"""Judging bids, betrayals, rematches and the pace of a story."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from itertools import combinations
from typing import Protocol

from parley.core.errors import Refusal

from .cards import Cards

#: Someone who leaves this many conflicts in a row unplayed can no longer hold the others up.
MOST_UNPLAYED = 3


@dataclass(frozen=True)
class Breach:
    """A betrayal that a pair of bids calls for."""

    aspect: str
    severity: int
    complete: bool


class Placed(Protocol):
    @property
    def place(self) -> int: ...

    @property
    def last_opponent(self) -> int | None: ...


@dataclass(frozen=True)
class Contender:
    place: int
    last_opponent: int | None
    can_initiate: bool


def holds_own(cards: Cards, own: Collection[str]) -> bool:
    return any(aspect in cards for aspect in own)


def check_held(cards: Cards, purse: Cards, *, spoils: str = "") -> None:
    """Refuse cards that are not in the purse, or that need the one set aside as spoils."""
    for aspect, count in cards.items():
        held = purse.get(aspect, 0)
        if count > held:
            raise Refusal(f"You hold {held or 'no'} {aspect}, not {count}.")
        if count == held and aspect == spoils:
            raise Refusal(f"One {aspect} is set aside as the spoils, and can't be bid.")


def breaches(
    aspects: Iterable[str], *, mine: Cards, theirs: Cards, complete_at: int
) -> list[Breach]:
    """What the owner of these Aspects owes, whoever won."""
    return [
        Breach(aspect, theirs[aspect] - mine.get(aspect, 0), theirs[aspect] >= complete_at)
        for aspect in aspects
        if theirs.get(aspect, 0) > mine.get(aspect, 0)
    ]


def paid_by_one_word(*, second_rules: bool, complete: bool) -> bool:
    """Is a betrayal paid by changing a word of the Oath, and not in prose?"""
    return second_rules and not complete


def rematch(one: Placed, other: Placed) -> bool:
    """Has either yet to face someone else since they last met?"""
    return one.last_opponent == other.place or other.last_opponent == one.place


def deadlocked(present: Iterable[Contender]) -> bool:
    """Does the bar on rematches forbid every conflict that these players could have?"""
    rematches = (
        rematch(one, other)
        for one, other in combinations(present, 2)
        if one.can_initiate or other.can_initiate
    )
    return next(rematches, False) and all(rematches)


def act(finished: int, length: int, acts: int) -> int:
    """The act that a story of `length` conflicts is in."""
    return min(finished * acts // length + 1, acts)


def overlooked(conflicts_since: int, players: int) -> bool:
    """Have there been enough conflicts since someone's last for everyone to have had one?"""
    return 2 * conflicts_since >= players
