"""The changing part of a page, cut up so that an open page is sent only the chapters it lacks."""

import re
from typing import NamedTuple, Self

# A turn or a conflict. Players' text is escaped, so these tags can only be a template's.
_CHAPTER = re.compile(r'(<article class="chapter[^>]* id="([\w-]+)">.*?</article>)', re.DOTALL)
_MOST_TAGS = 50


class Piece(NamedTuple):
    """A chapter, with its id and how many drawings it has stood for. Or what lies between."""

    html: str
    id: str = ""
    age: int = 0


class Body(NamedTuple):
    """`tags` are the ETags of this drawing and of those before it, latest first."""

    title: str
    pieces: list[Piece]
    tags: list[str]

    @classmethod
    def of(cls, title: str, html: str, tag: str, before: "Body | None") -> Self:
        ages = {piece.html: piece.age for piece in before.pieces} if before else {}
        first, *rest = _CHAPTER.split(html)
        pieces = [Piece(first)]
        for chapter, name, after in zip(rest[::3], rest[1::3], rest[2::3], strict=True):
            pieces += [Piece(chapter, name, ages.get(chapter, 0) + 1), Piece(after)]
        return cls(title, pieces, [tag, *(before.tags if before else ())][:_MOST_TAGS])

    def html(self, held: str = "") -> str:
        """For a page that holds the tag `held`. The chapters that it has are only named."""
        behind = self.tags.index(held) if held in self.tags else None
        return "".join(
            f'<article id="{piece.id}" data-same></article>'
            if behind is not None and piece.age > behind
            else piece.html
            for piece in self.pieces
        )
