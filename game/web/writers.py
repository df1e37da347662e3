"""Writing Markdown and MediaWiki, in which players' text stays text."""

import re
import unicodedata
from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence

#: Shows as nothing, and keeps a mention or an address from being recognised.
JOINER = "\u2060"

_MARKUP = re.compile(
    r"""
    [\\`*_\[\]<>&|~#$^{}@]
    | :(?=\S)              # an address or an emoji
    | \.(?=[^\W\d])        # a bare domain
    | (?<=[wW]{3})\.
    | ^[-+=:]              # a list, a rule, or the line under a heading
    | (?<=\d)[.)](?=\s|$)(?P<after_digit>)
    """,
    re.VERBOSE,
)
_LIST_NUMBER = re.compile(r"\s*\d+")
_INDENT = re.compile(r"^[ \t]+")
# GitHub looks for these after it has undone the backslashes.
_EMAIL = re.compile(r"(?<=[\w.+-])@(?=[\w.-])")
_MARKDOWN_ENTITIES = {"<": "&lt;", ">": "&gt;", "&": "&amp;"}


def _backslashed(line: str, instead: dict[str, str]) -> str:
    number = _LIST_NUMBER.match(line)

    def escape(found: re.Match[str]) -> str:
        if found["after_digit"] is not None and not (number and number.end() == found.start()):
            return found[0]
        return instead.get(found[0]) or "\\" + found[0]

    return _MARKUP.sub(escape, line)


def _keep_indent(line: str) -> str:
    return _INDENT.sub(lambda found: "&nbsp;" * len(found[0].expandtabs(4)), line)


def markdown(line: str) -> str:
    """For CommonMark and GitHub's additions to it.

    GitHub links an e-mail address whatever its escapes, so one gets an invisible joiner after its
    `@`.
    """
    return _keep_indent(_backslashed(_EMAIL.sub("@" + JOINER, line), _MARKDOWN_ENTITIES))


def discord(line: str) -> str:
    """Discord has no entities, and finds mentions whatever their backslashes."""
    return _backslashed(line.strip(), {"@": "@" + JOINER})


_WIKI = re.compile(
    r"""
    [&<>\[\]{}|=~]
    | ^[*#:;!-]            # a list or a rule
    | ^' | '$ | '(?=')     # italics and bold, ours included
    | _(?=_) | !(?=!)      # a switch such as __NOTOC__, and a table's heading
    | :(?=\S)              # an address
    | I(?=SBN) | R(?=FC) | P(?=MID)  # words that link by themselves
    """,
    re.VERBOSE,
)


def mediawiki(line: str) -> str:
    return _keep_indent(_WIKI.sub(lambda found: f"&#{ord(found[0])};", line))


def _leftward(line: str) -> bool:
    """Is its first letter one of a script that runs from right to left?"""
    kinds = map(unicodedata.bidirectional, line)
    return not line.isascii() and next((k for k in kinds if k in ("L", "R", "AL")), "L") != "L"


class Writer(ABC):
    media_type: str
    bold: str
    italic: str

    def __init__(self) -> None:
        self._blocks: list[str] = []

    def text(self) -> str:
        return "\n\n".join(self._blocks) + "\n"

    @abstractmethod
    def escape(self, line: str) -> str: ...

    @abstractmethod
    def heading(self, level: int, text: str) -> None: ...

    @abstractmethod
    def quote(self, text: str) -> None:
        """A player's prose, with its lines and indents."""

    @abstractmethod
    def table(self, head: Sequence[str], rows: Iterable[Sequence[object]]) -> None: ...

    def paragraph(self, text: str, *, lead: str = "") -> None:
        self._blocks.append(self._led(lead, text))

    def aside(self, text: str) -> None:
        self._blocks.append(self.italic + self._inline(text) + self.italic)

    def bullets(self, items: Iterable[tuple[str, str]]) -> None:
        """Each item is a lead in bold, which may be empty, and a text."""
        self._blocks.append("\n".join(f"* {self._led(lead, text)}" for lead, text in items))

    def _inline(self, text: object) -> str:
        return self.escape(" ".join(str(text).split()))

    def _led(self, lead: str, text: str) -> str:
        strong = f"{self.bold}{self._inline(lead)}{self.bold} " if lead else ""
        return (strong + self._prose(" ".join(text.split()))).rstrip()

    def _lines(self, text: str) -> list[str]:
        return [self._prose(line.rstrip()) for line in text.split("\n")]

    def _prose(self, line: str) -> str:
        """Unicode's isolates give a line its own direction, wherever it is shown."""
        return f"\u2067{self.escape(line)}\u2069" if _leftward(line) else self.escape(line)


class Markdown(Writer):
    media_type, bold, italic = "text/markdown", "**", "*"

    def escape(self, line: str) -> str:
        return markdown(line)

    def heading(self, level: int, text: str) -> None:
        self._blocks.append(f"{'#' * level} {self._inline(text)}")

    def quote(self, text: str) -> None:
        self._blocks.append("  \n".join(f"> {line}" for line in self._lines(text)))

    def table(self, head: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
        top, *rest = (f"| {' | '.join(map(self._inline, row))} |" for row in (head, *rows))
        self._blocks.append("\n".join([top, "|" + "---|" * len(head), *rest]))


class MediaWiki(Writer):
    media_type, bold, italic = "text/plain", "'''", "''"

    def escape(self, line: str) -> str:
        return mediawiki(line)

    def heading(self, level: int, text: str) -> None:
        self._blocks.append(f"{'=' * level} {self._inline(text)} {'=' * level}")

    def quote(self, text: str) -> None:
        way = ' dir="rtl"' if text and all(map(_leftward, filter(None, text.split("\n")))) else ""
        self._blocks.append(f"<blockquote{way}>{'<br />'.join(self._lines(text))}</blockquote>")

    def table(self, head: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
        lines = ['{| class="wikitable"', "! " + " !! ".join(map(self._inline, head))]
        lines += ["|-\n| " + " || ".join(map(self._inline, row)) for row in rows]
        self._blocks.append("\n".join([*lines, "|}"]))


WRITERS: dict[str, type[Markdown | MediaWiki]] = {"md": Markdown, "wiki": MediaWiki}
