"""Reading what players type, and refusing a line that came in the wrong encoding."""

import re
from dataclasses import dataclass
from typing import Any

from parley.core import words
from parley.core.errors import Refusal
from parley.core.settings import conf
from parley.core.steps import Hint

from ..output.client import Client

_SWITCH = re.compile(r"\s*/\s*([^\s/=#]*)")
_NUMBER = re.compile(words.NUMBER, re.IGNORECASE)
_ESCAPE = re.compile(rf"%([rtbRTB%])|(?:{words.ADDRESS})(?:[^\s%]|%[0-9a-fA-F]{{2}}|%%)*")
_EQUALS = re.compile(r"\?[\w.%-]+=\S*|=")
_ESCAPES = {"r": "\n", "t": "\t", "b": " ", "%": "%"}


@dataclass(frozen=True)
class Line:
    """A command after its name: `/verb/switch/7 args`. A number picks the war or story."""

    verb: str = ""
    switches: tuple[str, ...] = ()
    number: int | None = None
    args: str = ""


def read_line(typed: str) -> Line:
    typed = words.clean(typed)
    names: list[str] = []
    chosen, at = None, 0
    while len(names) < 5 and (switch := _SWITCH.match(typed, at)):
        at = switch.end()
        if is_number(switch[1]):
            chosen = number(switch[1])
        elif name := verb_name(switch[1]):
            names.append(name)
    args = "" if typed.strip() == "." else typed[at:].strip()
    return Line(names[0] if names else "", tuple(names[1:]), chosen, args)


def verb_name(typed: str) -> str:
    """A verb or switch, without the full stop that a phone puts after it."""
    return words.fold(typed).rstrip(".,!")


def is_number(typed: str) -> bool:
    return bool(_NUMBER.fullmatch(typed.strip()))


def number(typed: str, what: str = "number", *steps: Hint) -> int:
    """A whole number in plain digits, with or without `#`."""
    found = _NUMBER.fullmatch(typed.strip())
    if found:
        return int(found[1])
    if not typed.strip():
        raise Refusal(f"Give the {what}.", *steps)
    raise Refusal(f"The {what} must be in plain digits, not '{words.brief(typed)}'.", *steps)


def signed_number(typed: str, what: str = "number") -> int:
    sign = typed.strip()[:1]
    size = number(typed.strip()[1:] if sign in ("+", "-") else typed, what)
    return -size if sign == "-" else size


def split_at(word: str, typed: str) -> tuple[str, str]:
    """The parts before and after the first `word`, in any case."""
    found = re.search(rf"(?<!\S){word}(?!\S)", typed, re.IGNORECASE)
    if found is None:
        return typed.strip(), ""
    return typed[: found.start()].strip(), typed[found.end() :].strip()


def divide(typed: str) -> tuple[str, str]:
    """The parts before and after the first `=` that is not in a web address's query."""
    at = next((found.start() for found in _EQUALS.finditer(typed) if found[0] == "="), len(typed))
    return typed[:at].strip(), typed[at + 1 :].strip()


def first_word(typed: str) -> tuple[str, str]:
    first, *rest = typed.split(None, 1) or [""]
    return first, "".join(rest)


def prose(typed: str) -> str:
    """Expand `%r`, `%t`, `%b` and `%%`. Any other percent sign stays, like an address's `%B0`."""
    return _ESCAPE.sub(_expanded, typed) if "%" in typed else typed


def _expanded(found: re.Match[str]) -> str:
    return _ESCAPES[found[1].lower()] if found[1] else found[0].replace("%%", "%")


def reads_as_prose(typed: str) -> bool:
    """For words in no known place: is this a sentence, or too long for any name?"""
    return len(typed) > conf.NAME_LENGTH or (typed.count(" ") > 2 and typed[-1] in '.!?"')


def agrees(answer: str) -> bool:
    """To a question that ends in [Y]/N."""
    return answer.strip().lower() in ("", "y", "yes")


#: Latin-1 reads any byte. Where Windows has its quotes and dashes, it has these controls.
_CONTROLS = re.compile("[\x80-\x9f]")


def misread(session: Any, typed: str) -> bool:
    """Evennia's Portal passes on a telnet line that it can't decode as "", with no line end."""
    if not typed:
        return bool(session.protocol_key.startswith("telnet"))
    suspect = not typed.isascii() and _CONTROLS.search(typed)
    return bool(suspect and session and Client.of(session).encoding != "utf-8")


def misread_refusal(session: Any, *, escape: str = "") -> Refusal:
    """`escape` is what must go before a command."""
    encoding = Client.of(session).encoding
    others = [f"{escape}option ENCODING={each}" for each in ("cp1252", "utf-8") if each != encoding]
    return Refusal(
        f"That line is not in {encoding}, so nothing was done or stored. Name your client's "
        f"encoding, as in {others[0]}, and send it again. Windows clients often use cp1252.",
        *others,
    )
