"""The editor's changes to a text. Pure: each takes the lines and returns new ones."""

import re

from parley.core import words
from parley.core.errors import Refusal

from ..dispatch import parsing
from ..dispatch.outline import Outline


def add(lines: list[str], typed: str, outline: Outline | None) -> list[str]:
    return outline.add("\n".join(lines), typed).split("\n") if outline else [*lines, typed]


def advance(lines: list[str], outline: Outline | None) -> list[str]:
    """Go on to the next part."""
    text = "\n".join(lines)
    if not (outline and outline.upcoming(text)):
        raise Refusal("There is no further part to write. :wq sends the text.")
    return outline.advance(text).split("\n")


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
    require_room(len(text) + text.count(old) * (len(new) - len(old)), most, had=len(text))
    return text.replace(old, new).split("\n")


def require_room(size: int, most: int, unit: str = "characters", *, had: int) -> None:
    """A draft that is past its limit already may be changed, but can't grow."""
    if size > max(most, had):
        raise Refusal(
            f"That would make {size:,} {unit}, and the limit is {most:,}. The draft is as it was."
        )


def _index(lines: list[str], typed: str) -> int:
    number = parsing.number(typed, "line number")
    if not 1 <= number <= len(lines):
        raise Refusal(f"The draft has no line {number}.", ":p")
    return number - 1
