"""The changing part of a game's page, drawn once for everyone who has it open."""

import re
import threading
import time
from collections import OrderedDict
from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

# A turn or a conflict. Players' text is escaped, so these tags can only be a template's.
_CHAPTER = re.compile(r'(<article class="chapter[^>]* id="([\w-]+)">.*?</article>)', re.DOTALL)


class Piece(NamedTuple):
    """A chapter, with its id and the version since which it has stood. Or what lies between."""

    html: str
    id: str = ""
    since: int = 0


@dataclass(frozen=True)
class Drawing:
    version: int
    pieces: list[Piece]
    made_at: float
    took: float

    def html(self, held: int = 0) -> str:
        """For a page that shows version `held`. The chapters that it has are only named."""
        return "".join(
            f'<article id="{piece.id}" data-same></article>'
            if piece.id and piece.since <= held <= self.version
            else piece.html
            for piece in self.pieces
        )


def _pieces(html: str, version: int, earlier: Drawing | None) -> list[Piece]:
    standing = {piece.html: piece for piece in earlier.pieces} if earlier else {}
    first, *rest = _CHAPTER.split(html)
    pieces = [Piece(first)]
    for chapter, name, after in zip(rest[::3], rest[1::3], rest[2::3], strict=True):
        pieces += [standing.get(chapter) or Piece(chapter, name, version), Piece(after)]
    return pieces


class Drawings:
    """The latest drawing of each watched game."""

    MOST = 64
    #: Seconds for which a drawing of the current version is used.
    LIFE = 60
    #: However fast play goes, a game is redrawn only after this many times its last drawing took.
    REST = 20

    def __init__(self) -> None:
        self._kept: OrderedDict[tuple[str, int], Drawing] = OrderedDict()
        self._lock = threading.Lock()

    def get(
        self, game: tuple[str, int], version: int, draw: Callable[[], tuple[str, int]]
    ) -> Drawing:
        """A drawing of `version`, or of one that was current a moment ago.

        Play may go on while `draw` reads, so it also gives the latest version that it could show.
        """
        with self._lock:
            kept, now = self._kept.get(game), time.monotonic()
            if kept:
                life = self.LIFE if kept.version == version else 0
                if now - kept.made_at < max(life, self.REST * kept.took):
                    return kept
            began = time.thread_time()
            pieces = _pieces(*draw(), kept)
            drawing = Drawing(version, pieces, time.monotonic(), time.thread_time() - began)
            self._kept[game] = drawing
            self._kept.move_to_end(game)
            if len(self._kept) > self.MOST:
                self._kept.popitem(last=False)
            return drawing


drawings = Drawings()
#: Kept apart, so that what was drawn for a private game's members is never sent to anyone else.
private_drawings = Drawings()
