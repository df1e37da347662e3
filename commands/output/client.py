"""What one connection can show, and how to put any text on it safely.

That includes any colour markup that a host has added to Evennia's own, such as MUX's `%cr`.
"""

import codecs
import re
import unicodedata
from datetime import UTC, tzinfo
from functools import cache, lru_cache
from itertools import chain, repeat
from typing import Any, NamedTuple

import wcwidth
from django.conf import settings
from django.core.signals import setting_changed
from django.dispatch import receiver

from parley.core import people, words
from parley.workarounds.markup import sealed


@cache
def pattern() -> re.Pattern[str] | None:
    """Matches the first character of each of the host's codes. None if it has none."""
    maps = (*settings.COLOR_ANSI_EXTRA_MAP, *settings.COLOR_ANSI_XTERM256_BRIGHT_BG_EXTRA_MAP)
    codes = [re.escape(code) for code, _ in maps]
    for kind in ("FG", "BG", "GFG", "GBG"):
        codes += getattr(settings, f"COLOR_XTERM256_EXTRA_{kind}")
    return re.compile(f"(?=({'|'.join(codes)})).", re.DOTALL) if codes else None


@receiver(setting_changed)
def _forget(**_: Any) -> None:
    pattern.cache_clear()


def disarmed(text: str, codes: re.Pattern[str], *, screenreader: bool = False) -> str:
    """Split each code with a colour reset, which shows as nothing.

    For a screen reader Evennia parses twice, and in between drops rules such as `--`, which would
    join what stood around them. A code of one character can't be split, and becomes `?`.
    """
    if screenreader:
        text = re.sub(settings.SCREENREADER_REGEX_STRIP, " ", text, flags=re.MULTILINE)
    reset = "||n" if screenreader else "|n"
    return codes.sub(lambda found: found[0] + reset if len(found[1]) > 1 else "?", text)


WIDEST = 78
NARROWEST = 20

_PLAIN = {**words.PLAIN_PUNCTUATION, 0x2026: "..."}
_ADDRESS = re.compile(words.ADDRESS)
_WORD = re.compile(r"\S*")
_LINKABLE = re.compile(r"[\w +/#=,.'@-]+")
# Anything but Latin, Greek, Cyrillic and common punctuation, none of it combining.
_MAYBE_WIDE = re.compile("[^ -~\\xa0-\\xac\\xae-\\u02ff\\u0370-\\u0482\\u2010-\\u2027]")


class Client(NamedTuple):
    width: int = WIDEST
    screenreader: bool = False
    encoding: str = "utf-8"
    mxp: bool = False
    #: The game runs `$functions()` in all that it sends.
    funcparser: bool = False
    #: The game's own colour codes.
    markup: re.Pattern[str] | None = None
    browser: bool = False
    zone: tzinfo = UTC

    @classmethod
    def of(cls, session: Any) -> "Client":
        flags = session.protocol_flags
        width = (flags.get("SCREENWIDTH") or {}).get(0) or WIDEST
        try:
            encoding = codecs.lookup(flags.get("ENCODING") or "utf-8").name
        except LookupError:
            encoding = "utf-8"
        return cls(
            width=max(NARROWEST, min(WIDEST, int(width))),
            screenreader=bool(flags.get("SCREENREADER")),
            encoding=encoding,
            mxp=bool(flags.get("MXP")) and session.protocol_key.startswith("telnet"),
            funcparser=settings.FUNCPARSER_PARSE_OUTGOING_MESSAGES_ENABLED,
            markup=pattern(),
            browser=session.protocol_key.startswith(("web", "ajax")),
            zone=people.zone_of(session.account),
        )

    @property
    def wraps_commands(self) -> bool:
        """A browser wraps a long command itself, and so keeps it one link."""
        return not (self.screenreader or self.browser)

    def showable(self, text: str) -> str:
        """`text` in characters that this client has. Do this before measuring it.

        The pipe becomes a broken bar, because any escape that keeps it is undone when Evennia
        parses a line twice.
        """
        text = words.clean(words.in_zone(text, self.zone))
        text = text.replace("|", "\u00a6").replace("\t", "    ")
        if self.encoding == "utf-8" or text.isascii():
            return text
        plain = unicodedata.normalize("NFC", text).translate(_PLAIN)
        return "".join(_nearest(char, self.encoding) for char in plain)

    def escape(self, shown: str) -> str:
        """A `showable` text, proof against the rest of Evennia's markup."""
        if self.markup:
            shown = disarmed(shown, self.markup, screenreader=self.screenreader)
        shown = shown.replace("{", "{{{{" if self.screenreader else "{{")
        if self.funcparser:
            shown = shown.replace("\\", "\\\\").replace("$", "\\$")
        return shown

    def link(self, command: str) -> str:
        """A `showable` command, clickable if it can be sent as it stands.

        A command that ends in `...` is sent without its prose, which opens the editor.
        """
        sent = command.removesuffix("...").rstrip().removesuffix("=").rstrip()
        sent = sent if command.endswith("...") else command
        marked = self.markup and self.markup.search(sent)
        if marked or "..." in sent or not _LINKABLE.fullmatch(sent):
            return f"|c{self.escape(command)}|n"
        return f"|c|lc{sent}|lt{sent}|le{command[len(sent) :]}|n"

    def sealed(self, text: str) -> str:
        """Finished lines, proof against MXP."""
        marked = self.mxp and ("<" in text or "&" in text)
        return "\n".join(map(sealed, text.split("\n"))) if marked else text


@lru_cache(maxsize=4096)
def _nearest(char: str, encoding: str) -> str:
    for form in (char, unicodedata.normalize("NFKD", char)[:1], "!" if char == "\u00a6" else "?"):
        if form.encode(encoding, "ignore"):
            return form
    return "?"


def _narrow(text: str) -> bool:
    """Is each character sure to take one column? Then counting and breaking it is far quicker."""
    return text.isascii() or not _MAYBE_WIDE.search(text)


def columns(text: str) -> int:
    return len(text) if _narrow(text) else wcwidth.width(text)


def wrap(line: str, width: int, first: int = 0, rest: int = 0) -> list[str]:
    """One line broken to fit, indented by `first` spaces and then by `rest`.

    A web address is never broken, so it may run over.
    """
    if len(line) <= width and first + columns(line) <= width:
        return [(" " * first + line).rstrip()]
    body = line.strip(" ")
    own = min(len(line) - len(line.lstrip(" ")), width // 4)
    indents = chain([first + own], repeat(rest + own))
    narrow, lines, at = _narrow(body), [], 0
    while at < len(body):
        indent = next(indents)
        end = at + max(2, width - indent)
        end = end if narrow else _end_of_columns(body, at, end - at)
        if end < len(body) and (space := body.rfind(" ", at, end + 1)) > at:
            end = space
            if body[end + 1].isdigit() and (space := body.rfind(" ", at, end)) > at:
                end = space  # "Tomas 2" stays together.
        elif end < len(body):
            end = max(end, _end_of_address(body, at, 2 * width))
        lines.append(" " * indent + body[at:end].rstrip(" "))
        at = end
        while body.startswith(" ", at):
            at += 1
    return lines or [""]


def wrap_all(lines: list[str], width: int, first: int, rest: int) -> list[str]:
    """Like `wrap` for each. A text of many short lines costs little more than its length."""
    indent, room = " " * first, width - first
    wrapped = []
    for line in lines:
        if len(line) <= room and line.isascii():
            wrapped.append((indent + line).rstrip())
        else:
            wrapped += wrap(line, width, first, rest)
    return wrapped


def _end_of_address(text: str, start: int, reach: int) -> int:
    """Where the word at `start` ends, if it shows itself an address within `reach`. Else 0."""
    sign = _ADDRESS.search(text, start, start + reach)
    word = _WORD.match(text, start) if sign else None
    return word.end() if sign and word and sign.start() < word.end() else 0


def _end_of_columns(text: str, start: int, room: int) -> int:
    """Where `room` columns from `start` end. No accent or emoji sequence is split."""
    end = start
    for grapheme in wcwidth.iter_graphemes(text[start : start + 8 * room]):
        room -= _grapheme_columns(grapheme)
        if room < 0 and end > start:
            break
        end += len(grapheme)
    return end


_grapheme_columns = lru_cache(maxsize=8192)(columns)
