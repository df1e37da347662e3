"""The facts of a turn in plain words."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from . import facts
from .facts import Fact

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
