"""A game told as a story, with none of its bookkeeping. A page and both exports draw it."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from parley.core.record import journal
from parley.core.record.journal import Event

from .telling import Telling

PROSE, OUTCOME, FACT, SCENE, ASIDE = "prose", "outcome", "fact", "scene", "aside"
#: Prose that opens with its author's name, which is its lead and needs no repeating.
POSE = "pose"


class Line(NamedTuple):
    """`lead` introduces a player's `text`. Either may be empty."""

    lead: str
    text: str = ""
    kind: str = PROSE

    @property
    def after_lead(self) -> str:
        return self.text.removeprefix(self.lead)


class Chapter(NamedTuple):
    """`moves` is the address of the same part among the moves. `level` is its heading's."""

    anchor: str
    heading: str
    lines: Sequence[Line]
    moves: str = ""
    level: int = 2


@dataclass(frozen=True)
class Narrative:
    """`game` is as its own presenter arranges it."""

    game: Any
    chapters: Sequence[Chapter]
    premise: str = ""


def prose(event: Event) -> Line:
    named = event.text.startswith((f"{event.by} ", f"{event.by}'s "))
    return Line(event.by, event.text, POSE if named else PROSE)


def written(told: Telling) -> Iterator[Line]:
    """A pose, or a scene that has not been taken down."""
    if told.title:
        yield Line(f"{told.title}, a scene by {told.event.by}", told.text, SCENE)
    elif told.event.kind == journal.POSED:
        yield prose(told.event)


def epilogues(tellings: Iterable[Telling]) -> Chapter:
    return Chapter("epilogues", "Epilogues", [prose(told.event) for told in tellings])
