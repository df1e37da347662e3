"""The facts as a text: how they are shown, and what an edit of that text changes."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from parley.core import words
from parley.core.errors import Refusal
from parley.core.steps import Step

from . import facts
from .facts import Fact
from .moves import Move

COLOUR = "Colour, which counts as no fact:"


class Labels(NamedTuple):
    """What to call the two sides of a turn."""

    offense: str
    defense: str


class Told(NamedTuple):
    """`lead` names the side, and whom or what the fact is aimed at."""

    fact: Fact
    lead: str
    cancelled_by: int | None

    @property
    def mark(self) -> str:
        return f"(cancelled by {self.cancelled_by})" if self.cancelled_by else ""

    def __str__(self) -> str:
        text = self.fact.text.replace("\n", "\n   ").replace("\n   \n", "\n\n")
        return f"{self.fact.number}. {self.lead}: {text}   {self.mark}".rstrip()


def label(name: str, title: str) -> str:
    return title or f"{name}'s side"


def labels(sides: Sequence[str], offense: int) -> Labels:
    """From the challenger's label and the rival's."""
    return Labels(sides[offense], sides[1 - offense])


def each(text: str, sides: Labels) -> list[Told]:
    named = facts.parse(text)
    cancellers = {fact.cancels: fact.number for fact in named}
    return [Told(fact, _lead(fact, sides), cancellers.get(fact.number)) for fact in named]


def _lead(fact: Fact, sides: Labels) -> str:
    side = sides.offense if fact.attacking else sides.defense
    if fact.against:
        return f"{side}, on {fact.against}"
    return f"{side}, against {fact.cancels}" if fact.cancels else side


def told(text: str, sides: Labels) -> str:
    """The facts, then any colour. Only a fact's own number, or our heading, begins a line."""
    colour = [f"   {line}" for line in facts.colour(text)]
    return "\n".join([*map(str, each(text, sides)), *([COLOUR, *colour] if colour else ())])


def changes(old: str, new: str, sides: Labels, *, named: bool = False) -> str:
    """What went and what came, or just the fact that was `named`. Renumbering is no change."""
    if named:
        return "\n".join(_lacking(new, old, sides))
    found = [
        *(f"Removed: {line}" for line in _lacking(old, new, sides)),
        *(f"Added: {line}" for line in _lacking(new, old, sides)),
    ]
    return "\n".join(found) or "Only their order or spacing changed."


def _lacking(text: str, other: str, sides: Labels) -> Iterator[str]:
    kept = facts.matched(facts.parse(text), facts.parse(other))
    yield from (str(one) for one in each(text, sides) if one.fact.number not in kept)
    colour = set(facts.colour(other))
    yield from (f"(colour) {line}" for line in facts.colour(text) if line not in colour)


def struck(text: str, number: int) -> tuple[Fact, str]:
    """A fact, and the text without it or its cancellation."""
    named = facts.parse(text)
    if not 1 <= number <= len(named):
        raise Refusal(f"There is no fact {number} to strike.", Step(Move.SHOW))
    gone = {number, *(fact.number for fact in named if fact.cancels == number)}
    return named[number - 1], _without(text, gone, {})


def followed(old: str, new: str) -> str:
    """`new`, with each cancellation that it keeps from `old` renumbered, or gone with its fact.

    If a deleted fact's number would then name another, the edit is refused: the captain may have
    meant either.
    """
    before, after = facts.parse(old), facts.parse(new)
    same = _same(before, after)
    gone, aims = set(), {}
    for was in (fact for fact in before if fact.cancels and fact.number in same):
        fact, target = after[same[was.number] - 1], same.get(was.cancels or 0)
        if target and fact.cancels in (was.cancels, target):
            aims[fact.number] = target
        elif _cancellable(fact, after):
            raise Refusal(
                f"That would point the cancellation '{words.brief(fact.text)}' at another fact. "
                "Take it out too, or strike the fact that it cancels.",
                Step(Move.STRIKE, fact=was.cancels),
            )
        elif target is None:
            gone.add(fact.number)
    return _without(new, gone, aims)


def _same(before: list[Fact], after: list[Fact]) -> dict[int, int]:
    """The new number of each fact that is still there, even if some of its words have changed."""
    same = facts.matched(before, after)
    for old in (fact for fact in before if fact.number not in same):
        free = (fact for fact in after if fact.number not in same.values())
        if new := next((fact for fact in free if _reworded(old, fact)), None):
            same[old.number] = new.number
    return same


def _reworded(old: Fact, new: Fact) -> bool:
    """It is of the same kind, and more than half of the shorter one's words are in the other."""
    kinds = {(fact.attacking, fact.against, fact.cancels is None) for fact in (old, new)}
    first, second = (set(words.fold(fact.text).rstrip(".!?").split()) for fact in (old, new))
    return len(kinds) == 1 and 2 * len(first & second) > min(len(first), len(second))


def _cancellable(fact: Fact, named: list[Fact]) -> bool:
    return any(other.number == fact.cancels and facts.may_cancel(fact, other) for other in named)


def _without(text: str, gone: set[int], aims: dict[int, int]) -> str:
    """`aims` gives the fact that a cancellation means, where that isn't what it says."""
    kept: list[facts.Piece] = []
    for piece in facts.pieces(text):
        if isinstance(piece, Fact) and piece.number in gone:
            continue
        if isinstance(piece, Fact) and piece.cancels:
            aim = aims.get(piece.number, piece.cancels)
            aim -= sum(number < aim for number in gone)
            kept.append(replace(piece, cancels=aim))
        else:
            kept.append(piece)
    return facts.joined(kept)
