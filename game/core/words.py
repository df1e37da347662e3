"""Cleaning, matching and phrasing of plain text. Standard library only."""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Mapping
from datetime import UTC, datetime, timedelta
from functools import lru_cache
from typing import TypeVar, cast

from .errors import Refusal
from .steps import Hint

T = TypeVar("T")
Name = TypeVar("Name", bound=str)

# Control characters but tab and newline, bidirectional controls, surrogates, byte order marks.
_UNSEEN = re.compile(
    "[\x00-\x08\x0b-\x1f\x7f-\x9f\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufeff]"
)
# A terminal's colours, cursor keys and titles.
_SEQUENCE = re.compile(r"\x1b(?:\[[0-?]*[ -/]*[@-~]|\][^\x07\x1b\n]*(?:\x07|\x1b\\)|[O(][A-Z])")
_BACKSPACE = re.compile("[\x08\x7f]")
_LINE_BREAK = re.compile("\r\n?|[\u2028\u2029]")
PLAIN_PUNCTUATION = str.maketrans(
    {"\u2018": "'", "\u2019": "'", "\u201c": '"', "\u201d": '"', "\u2013": "-", "\u2014": "-"}
)
#: What players type to name their own character.
MYSELF = ("me", "self", "myself")
#: How a number may be typed, where a command takes one.
NUMBER = r"(?:(?:war|story|token|note|turn|page|draft) ?)?#? ?([0-9]{1,9})\.?"
#: What shows that a word is a web address, with or without its scheme.
ADDRESS = r"://|(?<=\w)\.[a-zA-Z]{2,24}(?::[0-9]{1,5})?(?:/|\?\w+=)"
_PLACEHOLDER = re.compile(r"\.\.\.|\u2026|<[a-z][a-z' ]{2,40}>")
_SEPARATOR = re.compile("=|^/")
_MISREAD = re.compile(f"{_SEPARATOR.pattern}|^(?:{NUMBER})?$", re.IGNORECASE)
_QUOTED = re.compile('".+"')
_MOST_CUTS = 5


def clean(text: str) -> str:
    """The text as its writer saw it, without what steers a terminal instead of showing on it."""
    if text.isprintable():
        return text
    first, *rest = _BACKSPACE.split(_SEQUENCE.sub("", _LINE_BREAK.sub("\n", text)))
    shown = [*_UNSEEN.sub("", first)] if rest else [_UNSEEN.sub("", first)]
    for piece in rest:
        if shown and shown[-1] != "\n":
            shown.pop()
        shown += _UNSEEN.sub("", piece)
    return "".join(shown)


def is_placeholder(text: str) -> bool:
    """Is it only the `...` or `<text>` that a hint puts where the player's words go?"""
    return bool(_PLACEHOLDER.fullmatch(text))


def one_line(text: str) -> str:
    return " ".join(clean(text).split())


@lru_cache(maxsize=512)  # A story folds the same few names many times a move.
def fold(text: str) -> str:
    """The form in which two spellings of one name are equal. Screens show a pipe as a bar."""
    plain = unicodedata.normalize("NFKC", text).translate(PLAIN_PUNCTUATION)
    return one_line(plain.replace("\u00a6", "|").casefold())


def unwrapped(typed: str) -> str:
    """A typed name without the quotes around it, or the star that MUSH players put before one."""
    return fold(typed).strip('"').lstrip("*").strip('" ')


def unaccented(text: str) -> str:
    if text.isascii():
        return text
    return "".join(c for c in unicodedata.normalize("NFKD", text) if not unicodedata.combining(c))


def same(typed: str, names: Collection[str]) -> list[str]:
    """The names that `typed` spells in full. The closer spelling wins, so none hides another."""
    line = one_line(typed)
    if line in names:
        return [line]
    wanted = fold(line)
    for reading in (wanted, wanted.removeprefix('"').removesuffix('"'), wanted.removeprefix("*")):
        if found := [name for name in names if reading and fold(name) == reading]:
            return [name for name in found if line == f'"{name}"'] or found
    bare = unwrapped(line)
    return [name for name in names if bare and unwrapped(name) == bare]


def begun(typed: str, names: Collection[str]) -> list[str]:
    """The names that begin with `typed`. If none does, accents are ignored.

    A whole name comes first, though its accents differ or a phone has put a full stop after it.
    """
    wanted = unwrapped(typed)
    if not wanted:
        return []
    bare, plain = unaccented(wanted), {name: unaccented(unwrapped(name)) for name in names}
    return (
        [name for name in names if bare and plain[name] == bare]
        or [name for name in names if unwrapped(name).startswith(wanted)]
        or [name for name in names if bare and plain[name].startswith(bare)]
        or [name for name in names if f"{plain[name]}." == bare]
    )


def matches(typed: str, options: Collection[str]) -> list[str]:
    """The names that `typed` may mean: an exact one, or else all that begin with it."""
    return same(typed, options) or begun(typed, options)


def name_and_rest(typed: str, is_name: Callable[[str], object]) -> tuple[str, str]:
    """Read `<name> = <rest>`, where the name may hold `=` too.

    It ends at the first `=` that follows a whole name, outside any quotes that it opens with.
    """
    ends = [found.start() for found in re.finditer("=", typed)][:_MOST_CUTS]
    if not ends:
        return typed.strip(), ""
    ends.append(len(typed))
    quoted = [end for end in ends if _QUOTED.fullmatch(fold(typed[:end]))]
    end = next((end for end in (*quoted, *ends) if is_name(typed[:end].strip())), ends[0])
    return typed[:end].strip(), typed[end + 1 :].strip()


def handles(names: Mapping[int, str], *, mark: str = " #") -> dict[int, str]:
    """For each numbered name, a form that can be typed in any command and means no other.

    That is the name itself, unless it has a namesake or a command would misread it.
    """
    uses = Counter(map(fold, names.values()))
    found = {}
    for number, name in names.items():
        handle = name
        if uses[fold(name)] > 1 or fold(name) in MYSELF or _MISREAD.search(name):
            stem, digits = _SEPARATOR.sub("-", name), str(number)
            if _MISREAD.search(f"{stem}{mark}{digits}"):
                stem = f'"{stem}"'
            while fold(handle := f"{stem}{mark}{digits}") in uses:
                digits = digits.replace("-", "-0") if number < 0 else f"0{digits}"
        found[number] = handle
    return found


def choose(typed: str, options: Mapping[Name, T], what: str, *steps: Hint) -> T:
    """The option that `typed` names, in full or by an unambiguous beginning."""
    found = cast(list[Name], matches(typed, options))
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


def time_left(time: timedelta) -> str:
    """The time to a deadline, rounded down so that it is never shown as later than it is."""
    days, minutes = divmod(max(time, timedelta()) // timedelta(minutes=1), 24 * 60)
    hours, minutes = divmod(minutes, 60)
    units = {"day": days, "hour": hours} if days else {"hour": hours, "minute": minutes}
    return " ".join(count(n, unit) for unit, n in units.items() if n) or "under a minute"


def moment(when: datetime) -> str:
    """A time with its zone, rounded down to the minute."""
    when = when.astimezone(UTC)
    return f"{when.day} {when:%b %H:%M} UTC"
