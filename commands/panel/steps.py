"""What wars and stories have in common in the panel's message: a prompt, and commands."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from parley.core.queries import Membership, candidates
from parley.core.steps import Exhibit, Prompt, Step

from ..output import spelling
from ..output.screen import renamed

Data = dict[str, Any]

_SENTENCE_END = re.compile(r"(?<=\.)\s|\n\n")


@dataclass(frozen=True)
class Place:
    """One of a player's games, among the others of its game."""

    number: int
    memberships: Sequence[Membership]

    def command(self, step: Step) -> str:
        """A step as this player must type it here."""
        return renamed(self.commands([step])[0])

    def commands(self, steps: Sequence[Step]) -> list[str]:
        return spelling.aimed(steps, self.number, self.memberships)

    def described(self, step: Step) -> Data:
        return described(step, self.commands([step])[0])

    def standing(self, prompt: Prompt, commands: Sequence[str]) -> Data:
        """`commands` are the prompt's steps, as this player must type them."""
        return {
            "number": self.number,
            "current": candidates(self.memberships) == [self.number],
            "note": renamed(spelling.spelled(prompt.note)),
            "waiting_since": moment(prompt.since),
            "steps": [*map(described, prompt.steps, commands)],
        }


def described(step: Step, command: str) -> Data:
    return {
        "command": renamed(command),
        "complete": not step.asks,
        "summary": renamed(_summary(command)),
        "move": step.move.key,
        "label": step.label,
        "about": "\n\n".join(map("\n".join, step.exhibits)) or step.about,
        "signs": bool(step.exhibits),
        "headings": [*_headings(step.exhibits)],
        "asks": [
            {"name": each.name, "kind": each.kind.value, "label": each.label} for each in step.asks
        ],
    }


def _headings(exhibits: Sequence[Exhibit]) -> Iterator[int]:
    """The lines of `about` that are ours, so that a player's text can't pass for one."""
    line = 0
    for exhibit in exhibits:
        yield line
        line += "\n".join(exhibit).count("\n") + 2


def _summary(typed: str) -> str:
    """The first sentence of the verb's help."""
    command, verb = spelling.verb_of(typed)
    return " ".join(_SENTENCE_END.split(verb.help(command), maxsplit=1)[0].split())


def moment(when: datetime | None) -> str | None:
    return when.isoformat(timespec="seconds") if when else None
