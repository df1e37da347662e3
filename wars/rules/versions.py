"""Whose words are whose, in a text that the captains write together.

Each version holds pieces: lines, or facts. A piece that the version before held keeps its origin.
"""

from collections import defaultdict
from collections.abc import Container, Iterator, Sequence, Set
from dataclasses import dataclass
from functools import cached_property
from zlib import crc32

from . import facts
from .facts import Fact, Piece


def _words(piece: Piece) -> str:
    return piece.text if isinstance(piece, Fact) else piece.strip()


def _pieces(text: str, *, of_facts: bool) -> Sequence[Piece]:
    return facts.pieces(text) if of_facts else text.split("\n")


def _print(piece: Piece) -> int:
    return crc32(_words(piece).encode())


def anew(old: str, new: str, *, of_facts: bool) -> list[int]:
    """A checksum of each piece that `new` adds to the text that its writer was shown.

    Hidden words that are typed again are a new text, though the version before held them too.
    """
    before, after = ({*map(_print, _pieces(text, of_facts=of_facts))} for text in (old, new))
    return sorted(after - before)


@dataclass(frozen=True)
class Version:
    """Each piece with its origin. Those of `hidden` origins are shown as `mark`."""

    pieces: tuple[tuple[Piece, int], ...]
    hidden: Container[int]
    mark: str

    def followed_by(self, text: str, origin: int, own: Set[int], *, of_facts: bool) -> "Version":
        """`own` is what `anew` gave for it, if anything was hidden at the time."""
        earlier: defaultdict[str, list[int]] = defaultdict(list)
        for piece, its in reversed(self.pieces):
            earlier[_words(piece)] += [its] * (_print(piece) not in own)
        traced = (
            (piece, earlier[_words(piece)].pop() if earlier[_words(piece)] else origin)
            for piece in _pieces(text, of_facts=of_facts)
        )
        return Version(tuple(traced), self.hidden, self.mark)

    def unmarked(self, text: str) -> str:
        """The next version, with our hidden words for its marks, if it has kept every mark."""
        behind = [words for _, words in self._shown if words]
        first, *rest = text.split(self.mark)
        if len(rest) != len(behind):
            return text
        return first + "".join(words + after for words, after in zip(behind, rest, strict=True))

    def words_of(self, origin: int) -> str:
        own = (_words(piece) for piece, its in self.pieces if its == origin or not _words(piece))
        return "\n".join(own).strip()

    @property
    def origins(self) -> list[int]:
        return [origin for piece, origin in self.pieces if _words(piece)]

    @property
    def text(self) -> str:
        return "\n".join(shown for shown, _ in self._shown)

    @cached_property
    def _shown(self) -> list[tuple[str, str]]:
        return list(self._marked())

    def _marked(self) -> Iterator[tuple[str, str]]:
        """What is shown, and any words behind it. One mark stands for a run of hidden lines."""
        run: list[str] = []
        blanks: list[str] = []
        for piece, origin in (*self.pieces, (None, 0)):
            hidden = origin in self.hidden
            if run and isinstance(piece, str) and not piece.strip():
                blanks.append(piece)
                continue
            if isinstance(piece, str) and piece.strip() and hidden:
                run += [*blanks, piece]
                blanks = []
                continue
            if run:
                yield self.mark, "\n".join(run)
                yield from ((blank, "") for blank in blanks)
                run, blanks = [], []
            if isinstance(piece, Fact) and hidden:
                yield str(piece.but(text=self.mark)), str(piece).partition(":")[2].strip()
            elif piece is not None:
                yield str(piece), ""
