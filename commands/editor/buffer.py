"""The editor's changes to a text. Pure: each takes the lines and returns new ones."""

import re
from collections.abc import Sequence

from parley.core import words
from parley.core.errors import Refusal

from ..dispatch import parsing


def add(lines: list[str], typed: str, labels: Sequence[str]) -> list[str]:
    """Append a line, or use it to fill in a label that still stands empty."""
    blanks = [at for at, line in enumerate(lines) if line in [f"{label}:" for label in labels]]
    for at in blanks:
        if typed.lstrip().lower().startswith(lines[at].lower()):
            return [*lines[:at], typed.strip(), *lines[at + 1 :]]
    labelled = typed.lstrip().lower().startswith(tuple(f"{label.lower()}:" for label in labels))
    if blanks and typed.strip() and not labelled:
        at = blanks[0]
        return [*lines[:at], f"{lines[at]} {typed.strip()}", *lines[at + 1 :]]
    return [*lines, typed]


def delete(lines: list[str], args: str) -> list[str]:
    ends = re.split("[:-]", args, maxsplit=1) if args else [str(len(lines))]
    first, last = sorted((_index(lines, ends[0]), _index(lines, ends[-1])))
    return lines[:first] + lines[last + 1 :]


def insert(lines: list[str], args: str) -> list[str]:
    number, text = parsing.first_word(args)
    at = _index([*lines, ""], number)
    return [*lines[:at], parsing.prose(text), *lines[at:]]


def replace(lines: list[str], args: str) -> list[str]:
    number, text = parsing.first_word(args)
    at = _index(lines, number)
    return [*lines[:at], parsing.prose(text), *lines[at + 1 :]]


def substitute(lines: list[str], args: str, most: int) -> list[str]:
    old, new = map(str.strip, args.split("=", 1)) if "=" in args else parsing.first_word(args)
    text = "\n".join(lines)
    if not old or old not in text:
        raise Refusal(f"The draft has no '{words.brief(old)}'.", ":s <old> = <new>")
    require_room(len(text) + text.count(old) * (len(new) - len(old)), most)
    return text.replace(old, new).split("\n")


def require_room(size: int, most: int) -> None:
    if size > most:
        raise Refusal(
            f"That would make {size:,} characters, and the limit is {most:,}. "
            "The draft is as it was."
        )


def _index(lines: list[str], typed: str) -> int:
    number = parsing.number(typed, "line number")
    if not 1 <= number <= len(lines):
        raise Refusal(f"The draft has no line {number}.", ":p")
    return number - 1
