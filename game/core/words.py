"""Cleaning, matching and phrasing of plain text. Standard library only."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from datetime import timedelta
from functools import lru_cache
from typing import TypeVar

from .errors import Refusal
from .steps import Hint

T = TypeVar("T")

# Control characters but tab and newline, bidirectional controls, surrogates, byte order marks.
_UNSEEN = re.compile(
    "[\x00-\x08\x0b-\x1f\x7f-\x9f\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufeff]"
)
_LINE_BREAK = re.compile("\r\n?|[\u2028\u2029]")
PLAIN_PUNCTUATION = str.maketrans(
    {"\u2018": "'", "\u2019": "'", "\u201c": '"', "\u201d": '"', "\u2013": "-", "\u2014": "-"}
)


def clean(text: str) -> str:
    """Drop the characters that steer a terminal instead of showing on it."""
    return text if text.isprintable() else _UNSEEN.sub("", _LINE_BREAK.sub("\n", text))


def one_line(text: str) -> str:
    return " ".join(clean(text).split())


@lru_cache(maxsize=512)  # A story folds the same few names many times a move.
def fold(text: str) -> str:
    """The form in which two spellings of one name are equal."""
    return one_line(unicodedata.normalize("NFKC", text).translate(PLAIN_PUNCTUATION).casefold())


def matches(typed: str, options: Mapping[str, T]) -> list[str]:
    """The names that `typed` may mean: an exact one, or else all that begin with it."""
    wanted = fold(typed).strip('"')
    if not wanted:
        return []
    folded = {name: fold(name).strip('"') for name in options}
    exact = [name for name, form in folded.items() if form == wanted]
    return exact or [name for name, form in folded.items() if form.startswith(wanted)]


def choose(typed: str, options: Mapping[str, T], what: str, *steps: Hint) -> T:
    """The option that `typed` names, in full or by an unambiguous beginning."""
    found = matches(typed, options)
    if found and all(options[name] == options[found[0]] for name in found):
        return options[found[0]]
    if found:
        raise Refusal(f"'{brief(typed)}' could be {listed(found, 'or')}. Type more of it.", *steps)
    cause = f"No {what} matches '{brief(typed)}'." if typed.strip() else f"Name the {what}."
    choices = f" Choose {listed(options, 'or')}." if options else ""
    raise Refusal(cause + choices, *steps)


def brief(text: str, most: int = 40) -> str:
    """The start of a text, on one line."""
    line = one_line(text)
    return line if len(line) <= most else line[: most - 3].rstrip() + "..."


def listed(items: Iterable[str], joiner: str = "and") -> str:
    *rest, last = list(items) or [""]
    return f"{', '.join(rest)} {joiner} {last}" if rest else last


def count(number: int, noun: str, plural: str = "") -> str:
    return f"{number:,} {noun if abs(number) == 1 else plural or noun + 's'}"


def span(time: timedelta) -> str:
    """A length of time in its largest sensible unit, to the nearest one."""
    minutes = round(time.total_seconds() / 60)
    if minutes < 1:
        return "under a minute"
    if minutes < 90:
        return count(minutes, "minute")
    hours = round(minutes / 60)
    return count(hours, "hour") if hours < 48 else count(round(hours / 24), "day")
