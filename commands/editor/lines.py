"""What a typed line is to the editor, and the editor's changes to a text."""

import re
from contextlib import suppress
from itertools import accumulate

from django.conf import settings

from parley.core import limits, words
from parley.core.errors import Refusal

from ..dispatch import parsing
from ..dispatch.command import SwitchCommand
from ..dispatch.drafts import ESCAPE, Outline
from ..dispatch.hosting import installed

_COMMAND = re.compile(r"[+@][a-z]|(?:page|tell|whisper|p) [^=]{1,60}=|(?:quit|who)$", re.IGNORECASE)
_PASSWORD = re.compile(
    r"[@+&/]*(?:(?:user|new)?passw\w*(?:/\w+)?\s[^=]*="
    r'|(?:conn(?:ect)?|(?-i:con?|cre?|create|new))\s+(?:"[^"]+"|\S+)\s+(?:"[^"]+"|\S+)$)'
    r"|[@+&/]+(?:user|new)?passw|passw(?:or)?d\s+\S+(?:\s+\S+)?(?<![.!?,])$",
    re.IGNORECASE,
)
_FIRST_WORD = re.compile(r"([+@]?)(\w+)(/[a-z])?")
_GAMES_OWN = re.compile(
    r"[@+]?(?:(?:page|tell|whisper|p|who|option)(?:[\s/]|$)|ooc\s+\S)", re.IGNORECASE
)
_TALK = ("chat", "team")


def is_keepalive(typed: str) -> bool:
    """Clients send a word, MUSH's empty comment, or nothing but control characters."""
    line = words.clean(typed).strip().lower()
    return line in ("idle", "@@", settings.IDLE_COMMAND.lower()) if line else bool(typed.strip())


def holds_password(typed: str) -> bool:
    """A log may have the client's prompt before it."""
    return bool(_PASSWORD.match(typed.strip().removeprefix(ESCAPE).lstrip("> \t")))


def is_command(typed: str) -> bool:
    """Does it look like one? A bare word is prose, but for those that leave or list."""
    word = _FIRST_WORD.match(typed.lower())
    return bool(_COMMAND.match(typed) or (word and word[3] and word[2] in _ours()))


def escaped(typed: str) -> str:
    """The command behind the escape, if it is one that may run beside the editor."""
    line = words.clean(typed).strip()
    if not line.startswith(ESCAPE):
        return ""
    line = line.removeprefix(ESCAPE).lstrip()
    return line if _GAMES_OWN.match(line) or _is_talk(line) else ""


def as_seen(typed: str) -> str:
    """One of our commands, if invisible characters hide its name. Else the line."""
    line = words.clean(typed)
    if line.strip() == typed.strip():
        return typed
    word = _FIRST_WORD.match(line.strip().lower())
    return line if word and word[2] in _ours() else typed


def _is_talk(line: str) -> bool:
    word = _FIRST_WORD.match(line.lower())
    if word and (command := _ours().get(word[2])):
        with suppress(Refusal):
            return command.resolve(parsing.read_line(line[word.end(2) :]).verb) in _TALK
    return False


def _ours() -> dict[str, type[SwitchCommand]]:
    return {name.lstrip("+@"): each for name, each in installed().items()}


def add(text: str, typed: str, outline: Outline | None) -> str:
    if outline:
        return outline.add(text, typed)
    return f"{text}\n{typed}" if text else typed


def advance(text: str, outline: Outline) -> str:
    """Go on to the next part."""
    if not outline.upcoming(text):
        raise Refusal("There is no further part to write. :wq sends the text.")
    return outline.advance(text)


def delete(text: str, first: str, last: str) -> str:
    lines = text.split("\n")
    ends = [_index(lines, int(end or first or len(lines))) for end in (first, last)]
    return "\n".join(lines[: min(ends)] + lines[max(ends) + 1 :])


def insert(text: str, before: str, typed: str) -> str:
    lines = text.split("\n") if text else []
    lines.insert(_index([*lines, ""], int(before)), typed)
    return "\n".join(lines)


def substitute(text: str, old: str, new: str, *, most: int) -> str:
    if not old or old not in text:
        raise Refusal(f"The draft has no '{words.brief(old)}'.", ":show")
    if text.count(old) * (len(new) - len(old)) > most:
        raise Refusal(f"That would add too much, since the limit is {most:,} characters.")
    return text.replace(old, new)


def left_over(text: str, most: int, was: str = "") -> list[str]:
    """The lines from the first that doesn't fit. A text may be as long as it `was`."""
    lines, room = text.rstrip().split("\n"), max(most, len(was))
    fit = sum(end <= room + 1 for end in accumulate(len(line) + 1 for line in lines))
    return lines[min(fit, max(limits.most_lines(most), limits.lines(was))) :]


def _index(lines: list[str], number: int) -> int:
    if not 1 <= number <= len(lines):
        raise Refusal(f"The draft has no line {number}.", ":show")
    return number - 1
