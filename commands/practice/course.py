"""What the guide needs to know about a practice war, and about a practice story."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar

from parley.core.people import Actor
from parley.core.record.journal import Event
from parley.core.steps import Step, Text, parts

from ..output.adapter import TerminalGame, terminal_games


@dataclass(frozen=True)
class Advice:
    """`steps` begins with the best move. `lessons` holds, by key, all that apply just now.

    A lesson is also shown on the card, so any command that it names is a `Detail`.
    """

    steps: tuple[Step, ...]
    lessons: dict[str, Text]


def filled(lesson: Text, blanks: Mapping[str, object]) -> Text:
    return tuple(type(p)(p.format(**blanks)) if isinstance(p, str) else p for p in parts(lesson))


class Course:
    """One game's practice. Its adapter names the subclass as `course_class`."""

    #: Added to a reply that is about something else.
    reminder: ClassVar[str]
    #: The coach's last word, and what to type after it.
    farewell: ClassVar[Text]
    afterwards: ClassVar[tuple[str, ...]]

    def __init__(self, game: TerminalGame[Any]) -> None:
        self.game = game

    @property
    def command(self) -> str:
        return f"{self.game.command}/practice"

    def begin(self, actor: Actor, typed: str) -> int:
        raise NotImplementedError

    def stop(self, actor: Actor, number: int) -> None:
        raise NotImplementedError

    def answer(self, learner: Actor, number: int) -> Any:
        """Let the computer move. Returns the game's state as it then stands."""
        raise NotImplementedError

    def advise(self, state: Any, who: int, events: Sequence[Event]) -> Advice | None:
        """None once the practice is over. `events` are those of the present reply."""
        raise NotImplementedError


def course_of(noun: str) -> Course:
    return terminal_games()[noun].course
