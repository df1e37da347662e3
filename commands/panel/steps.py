"""What wars and stories have in common in the panel's message: a prompt, and commands."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from ...core.shelf import Tie, candidates
from .. import notices
from ..family import FAMILIES
from ..kinds import Prompt
from ..screen import renamed

Data = dict[str, Any]

_GAP = re.compile(r"\.\.\.|<[a-z ]+>")
_STEM = re.compile(r"(\+[a-z]+)(?:/([a-z]+))?")
_SENTENCE_END = re.compile(r"(?<=\.)\s|\n\n")


@dataclass(frozen=True)
class Place:
    """One of a player's games, among the others of its kind."""

    number: int
    ties: Sequence[Tie]

    def command(self, typed: str) -> str:
        """A command as this player must type it here."""
        return renamed(notices.aimed([typed], self.number, self.ties)[0])

    def standing(self, prompt: Prompt) -> Data:
        return {
            "number": self.number,
            "current": candidates(self.ties) == [self.number],
            "note": renamed(prompt.note),
            "waiting_since": moment(prompt.since),
            "steps": [step(each) for each in notices.aimed(prompt.steps, self.number, self.ties)],
        }


def step(command: str) -> Data:
    return {
        "command": renamed(command),
        "complete": not _GAP.search(command),
        "summary": renamed(_summary(command)),
    }


def _summary(command: str) -> str:
    """The first sentence of the verb's help."""
    stem = _STEM.match(command)
    family = FAMILIES.get(stem[1]) if stem else None
    verb = family.by_name.get(stem[2] or "") if stem and family else None
    if not (family and verb):
        return ""
    return " ".join(_SENTENCE_END.split(verb.help(family.standard), maxsplit=1)[0].split())


def moment(when: datetime | None) -> str | None:
    return when.isoformat(timespec="seconds") if when else None
