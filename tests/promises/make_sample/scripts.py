"""Reading games.txt."""

import re
from dataclasses import dataclass, field, replace
from pathlib import Path

IN_A_GAME = re.compile(r"^\+(?:war|story|oath|conflict|bid|purse)\b\S*")

_LINE = re.compile(r"(\w+)([>*]) (.+)")
_TAKES_A_NUMBER = re.compile(r"\+\w+/(?:join|draft) ")


@dataclass(frozen=True)
class Line:
    player: str
    text: str
    may_draft: bool = False
    shows: list[str] = field(default_factory=list)

    def typed(self, numbers):
        """With its numbers, and aimed at its game, since each player is in many."""
        text = self.text.format(**numbers)
        if "n" not in numbers or _TAKES_A_NUMBER.match(text):
            return text
        return IN_A_GAME.sub(rf"\g<0>/{numbers['n']}", text)


@dataclass(frozen=True)
class Position:
    """`noun` is None for what belongs to no game. Lines of `after` that may be drafted are."""

    noun: str | None
    name: str
    before: list[Line]
    after: list[Line]


def positions():
    text = Path(__file__).with_name("games.txt").read_text(encoding="utf-8")
    for script in re.split(r"^== ", text, flags=re.MULTILINE)[1:]:
        noun, script = script.split("\n", 1)
        opening, *rest = re.split(r"^@ (.+)\n", script, flags=re.MULTILINE)
        parts = [_lines(part) for part in (opening, *rest[1::2])]
        for at, name in enumerate(rest[::2], 1):
            before = [line for part in parts[:at] for line in part]
            later = [replace(line, may_draft=False) for part in parts[at + 1 :] for line in part]
            yield Position(None if noun == "none" else noun, name, before, parts[at] + later)


def _lines(part):
    lines = []
    for text in filter(None, part.splitlines()):
        if text.startswith("? "):
            lines[-1].shows.append(text[2:])
        else:
            player, mark, typed = _LINE.fullmatch(text).groups()
            lines.append(Line(player, typed, may_draft=mark == "*"))
    return lines
