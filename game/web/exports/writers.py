"""The few kinds of block that a chronicle needs, in each markup. All their text is escaped."""

import unicodedata
from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence

from .. import escapes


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
        return escapes.markdown(line)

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
        return escapes.mediawiki(line)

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
