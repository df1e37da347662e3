"""Cleaning, matching and phrasing of plain text. Standard library only."""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Mapping
from contextlib import suppress
from datetime import UTC, datetime, timedelta, tzinfo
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
_LINE_BREAK = re.compile("\r\n?|[\x0b\x0c\x85\u2028\u2029]")
# These take no room, but shape or break some scripts and emoji. Within plain text they do nothing.
_FORMATS = "\xad\u180e\u200b-\u200d\u2060-\u2064\U000e0000-\U000e007f"
_IDLE = re.compile(f"(?<![^\x00-\x7f])[{_FORMATS}]+(?![^\x00-\x7f])")
_INVISIBLE = re.compile(f"[{_FORMATS}\u034f\u115f\u1160\u3164\uffa0\ufe00-\ufe0f]")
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
_MOMENT = re.compile(r"\u200e([0-9]{1,2} [A-Z][a-z]{2} 2[0-9]{3} [0-9]{2}:[0-9]{2}) UTC")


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
    return _IDLE.sub("", "".join(shown))


def is_placeholder(text: str) -> bool:
    """Is it only the `...` or `<text>` that a hint puts where the player's words go?"""
    return bool(_PLACEHOLDER.fullmatch(text))


def one_line(text: str) -> str:
    return " ".join(clean(text).split())


@lru_cache(maxsize=512)  # A story folds the same few names many times a move.
def fold(text: str) -> str:
    """The form in which two spellings of one name are equal. Screens show a pipe as a bar."""
    plain = unicodedata.normalize("NFKC", _INVISIBLE.sub("", text)).translate(PLAIN_PUNCTUATION)
    return one_line(plain.replace("\u00a6", "|").casefold())


def unwrapped(typed: str) -> str:
    """A typed name without the quotes around it, or the star that MUSH players put before one."""
    return fold(typed).strip('"').lstrip("*").strip('" ')


def unaccented(text: str) -> str:
    if text.isascii():
        return text
    return "".join(c for c in unicodedata.normalize("NFKD", text) if not unicodedata.combining(c))


def looks(name: str) -> set[str]:
    """What it could be taken for, in any case, accent, spacing or alphabet."""
    from confusable_homoglyphs.confusables import is_confusable  # Its tables are large.

    def latin(char: str) -> str:
        found = not (char.isascii() and char.isalpha()) and is_confusable(char, greedy=True)
        twins = (twin["c"] for each in found or () for twin in each["homoglyphs"])
        return next((twin for twin in twins if twin.isascii() and twin.isalpha()), char)

    def look(text: str) -> str:
        letters = filter(str.isalnum, fold("".join(map(latin, unaccented(text)))))
        return "".join(letters).replace("i", "l").replace("rn", "m") or name

    return {look(name), look(fold(name))}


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


def loosely(typed: str) -> str:
    """A pattern for words copied from a screen, whose line breaks and punctuation may differ."""
    alike = ("'\u2018\u2019", '"\u201c\u201d', "-\u2013\u2014", "|\u00a6")
    classes = {mark: f"[{marks}]" for marks in alike for mark in marks}
    classes |= {" ": r"\s+", "\u2026": r"(?:\u2026|\.\.\.)"}
    plain = one_line(typed).replace("...", "\u2026")
    return "".join(classes.get(char) or re.escape(char) for char in plain)


def after_name(text: str, *, joined: bool = False) -> str:
    """A pose. No letter joins the name, or Mir could pose as Mira."""
    return text if text[0] in "'\u2019,:" or (joined and not text[0].isalnum()) else f" {text}"


def posed(text: str) -> str:
    """What follows the name in a text that begins with `:` or `;`, or "". A smiley is no pose."""
    mark, rest = text[:1], text[1:].strip()
    poses = mark in (":", ";") and re.match(r"[^\W\d_].|['\u2019,] ?\w", rest, re.DOTALL)
    return after_name(rest, joined=mark == ";") if poses else ""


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
    """A length of time in two units at most, rounded down so that it is never overstated."""
    days, minutes = divmod(max(time, timedelta()) // timedelta(minutes=1), 24 * 60)
    hours, minutes = divmod(minutes, 60)
    units = {"day": days, "hour": hours} if days else {"hour": hours, "minute": minutes}
    return " ".join(count(n, unit) for unit, n in units.items() if n) or "under a minute"


def moment(when: datetime) -> str:
    """A time for any sentence. It reads as UTC until `in_zone` draws it for one reader.

    It opens with a left-to-right mark, which `clean` keeps out of all that is typed.
    """
    when = when.astimezone(UTC)
    return f"\u200e{when.day} {when:%b %Y %H:%M} UTC"


def in_zone(text: str, zone: tzinfo) -> str:
    """The text with each `moment` as a clock in that zone has it. Only a far one keeps its year."""

    def local(found: re.Match[str]) -> str:
        with suppress(ValueError):
            when = datetime.strptime(found[1], "%d %b %Y %H:%M").replace(tzinfo=UTC)
            when, far = when.astimezone(zone), abs(when - datetime.now(UTC)).days > 180
            name = re.sub("^(?=[+-])", "UTC", f"{when:%Z}")  # Some zones have only an offset.
            return f"{when.day} {when:{'%b %Y' if far else '%b'} %H:%M} {name}"
        return found[0]

    return _MOMENT.sub(local, text)


def sample_marked(label: object, sample: bool) -> str:
    """A game's number or label, as lists and headings give it."""
    return f"{label} (sample)" if sample else str(label)


def sample_notice(noun: str) -> str:
    return f"This is a sample {noun}, here to be read. Nobody plays it, and it can't be joined."
