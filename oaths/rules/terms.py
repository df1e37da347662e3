"""What a story may have: its kinds of Oath, and its terms with the standard ones."""

from dataclasses import replace
from functools import cache
from typing import Any

from parley.core import words
from parley.core.errors import Refusal
from parley.core.games import terms
from parley.core.games.terms import PACE, PUBLIC, READERS, Term, TermTable
from parley.core.steps import Step

from .moves import Move
from .vocabulary import OathKind, RuleSet


def require(rules: str, kind: OathKind) -> None:
    if rules == RuleSet.SECOND and kind is OathKind.PLAIN:
        raise Refusal(
            "Under the second rules you swear one Personal Oath and one Targeted Oath.",
            Step(Move.PERSONAL),
            Step(Move.TARGETED),
        )
    if rules == RuleSet.FIRST and kind is not OathKind.PLAIN:
        raise Refusal("The first rules have one kind of Oath.", Step(Move.SWEAR))


SPREAD, BLOCKS = "spread", "blocks"
CONFLICTS_EACH = 3
#: The standard length, which follows the number of players until the deal.
BY_PLAYERS = f"{CONFLICTS_EACH} for each player"

DEAL = terms.one_of(
    "deal",
    {
        SPREAD: "The cards that an owner doesn't keep are spread among the others.",
        BLOCKS: "The cards that an owner doesn't keep go together to one rival.",
    },
)
SEATS = terms.door("seats")
LENGTH = "length"
#: What the host may still change once the cards are dealt.
AFTER_THE_DEAL = (LENGTH, PACE.name)


@cache
def table(longest: int) -> TermTable:
    """`longest` is the most conflicts that a length may have."""
    return TermTable(replace(DEAL, brief="the {} deal"), _length(longest), PACE, SEATS, READERS)


def standard(rules: str) -> dict[str, Any]:
    deal = BLOCKS if rules == RuleSet.SECOND else SPREAD
    return {DEAL.name: deal, LENGTH: BY_PLAYERS, SEATS.name: "open", READERS.name: PUBLIC}


def _length(longest: int) -> Term:
    def says(length: int | str) -> str:
        if isinstance(length, str):
            return f"The story runs for {CONFLICTS_EACH} conflicts for each player."
        return f"The story runs for {words.count(length, 'conflict')}."

    def read(typed: str) -> int | str | None:
        by_players = (BY_PLAYERS, f"{CONFLICTS_EACH} each", f"{CONFLICTS_EACH} per player")
        if typed in by_players:
            return BY_PLAYERS
        return None if typed.endswith(" each") else fixed.read(typed)

    about = "How many conflicts the story runs for."
    off, brief = "The story has no set length.", f"{CONFLICTS_EACH} conflicts for each player"
    fixed = terms.counted(LENGTH, about, 1, longest, says, off, brief=brief)
    return replace(fixed, read=read)
