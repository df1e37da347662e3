"""What the guide needs to know about a practice war, and about a practice story."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, ClassVar

from ...core.journal import Event
from ...core.people import Actor
from ..kinds import GameKind

#: Each course by its game's noun. Making an instance adds it.
COURSES: dict[str, "Course"] = {}


@dataclass(frozen=True)
class Advice:
    """`steps` begins with the best move. `lessons` holds, by key, all that apply just now."""

    steps: tuple[str, ...]
    lessons: dict[str, str]


class Course:
    kind: ClassVar[GameKind[Any]]
    #: Added to a reply that is about something else.
    reminder: ClassVar[str]
    #: The coach's last word, and what to type after it.
    farewell: ClassVar[str]
    afterwards: ClassVar[tuple[str, ...]]

    def __init__(self) -> None:
        COURSES[self.kind.noun] = self

    @property
    def command(self) -> str:
        return f"{self.kind.command}/practice"

    def begin(self, actor: Actor, typed: str) -> int:
        raise NotImplementedError

    def stop(self, actor: Actor, number: int) -> None:
        raise NotImplementedError

    def answer(self, number: int) -> Any:
        """Let the computer move. Returns the table as it then stands."""
        raise NotImplementedError

    def advise(self, table: Any, who: int, events: Sequence[Event]) -> Advice | None:
        """None once the practice is over. `events` are those of the present reply."""
        raise NotImplementedError
