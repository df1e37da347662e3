"""The terms that a war may have."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from operator import lt
from typing import Any

from parley.core import words
from parley.core.games import terms

from . import economy

CLOSE = "close"


def _chest() -> terms.Term:
    def read(typed: str) -> int | list[int] | None:
        sizes = [one.read(part.strip()) for part in typed.split("/")]
        if None in sizes or len(sizes) > 2:
            return None
        return sizes if sizes[0] != sizes[-1] else sizes[0]

    def says(held: Any) -> str:
        first, second = (economy.chest_size({"chest": held}, side) or 0 for side in (0, 1))
        who, rival = "Each side has", ""
        if first != second:
            who, rival = "The challenger's side has", f", and the other side {second:,}"
        return (
            f"{who} a chest of {words.count(first, 'move')}{rival}. Each ally who spends brings "
            f"1 more, up to {economy.MOST_FROM_ALLIES}."
        )

    def spell(held: Any) -> str:
        return "/".join(map(str, held)) if isinstance(held, list) else str(held)

    about = "The most acts that a side makes in the whole war. 18/10 gives the challenger 18."
    off = "A side may spend all the Focus that it has."
    one = terms.counted("chest", about, 1, 1000, says, off, brief="{} moves a side")
    return replace(one, read=read, spell=spell)


TERMS = terms.TermTable(
    terms.counted(
        "turns",
        "How long the war lasts.",
        2,
        40,
        lambda turns: f"The war ends after {turns} turns.",
        "The war ends when both captains say so.",
        brief="{} turns",
        even=True,
    ),
    _chest(),
    terms.counted(
        "tokens",
        "The most points that a side cashes from tokens in the whole war.",
        0,
        1000,
        lambda most: (
            f"A side may cash tokens for {words.count(most, 'point')} at most."
            if most
            else "No token may be cashed."
        ),
        "A side may cash any token that the other captain approves.",
        brief="{} token points",
    ),
    terms.one_of(
        "dice",
        {
            "classic": "The dice are classic: a stat counts in full, and so does more risk.",
            CLOSE: "The dice are close: a stat counts half, and more risk needs a higher roll.",
        },
    ),
    terms.counted(
        "consequences",
        "The most on one character in one turn.",
        0,
        8,
        lambda most: (
            f"Nobody suffers more than {words.count(most, 'consequence')} in a turn."
            if most
            else "Nobody suffers a consequence."
        ),
        "Any number of consequences may fall on one character.",
        brief="{} consequences a turn",
    ),
    terms.PACE,
    terms.door("sides", "that side's captain"),
    terms.READERS,
)

STANDARD = {
    "turns": 4,
    "chest": 10,
    "tokens": 2,
    "dice": CLOSE,
    "consequences": 2,
    "sides": terms.INVITED,
    "readers": terms.PUBLIC,
}


def lowered(old: terms.Terms, new: terms.Terms) -> Iterator[str]:
    """The limits that `new` makes tighter. One that is off is the loosest."""
    for name in ("turns", "chest", "tokens", "consequences"):
        if name in new and (name not in old or any(map(lt, _each(new[name]), _each(old[name])))):
            yield name


def _each(limit: int | list[int]) -> list[int]:
    return limit if isinstance(limit, list) else [limit, limit]


def changes(old: terms.Terms, new: terms.Terms) -> str:
    pairs = zip(TERMS.rows(old), TERMS.rows(new), strict=True)
    return "\n".join(
        f"{was} becomes {now}. {sentence}" for (was, _), (now, sentence) in pairs if was != now
    )


def turn_name(number: int, held: terms.Terms) -> str:
    return f"Turn {number} of {held['turns']}" if held.get("turns") else f"Turn {number}"


def lacking(texts: Mapping[str, str], held: terms.Terms) -> list[str]:
    """The parts of a contract that must still be written. A set length stands for conditions."""
    optional = ["conditions"] if held.get("turns") else []
    return [kind for kind, text in texts.items() if not text and kind not in optional]
