"""Keeping what has been drawn in Django's cache, in a bounded amount of memory.

Each page or export has one slot, which its next drawing takes over.

A page's `Body` is cut into chapters, so that an open page is sent only those that changed.
"""

import re
from typing import Any, NamedTuple, Self

from django.conf import settings
from django.core.cache import BaseCache, caches
from django.core.cache.backends.locmem import LocMemCache

from parley.core.log import log_failure

ALIAS = "parley"
LIFE = 3600  # seconds
MOST_BYTES = 16 * 2**20
_IN_MEMORY = "django.core.cache.backends.locmem.LocMemCache"


class BoundedCache(LocMemCache):
    """Django's cache in memory limits only the number of its entries. This limits their bytes."""

    #: Pickled values, the most recently used first.
    _cache: dict[str, bytes]

    def _set(self, key: str, value: bytes, timeout: Any = None) -> None:
        if len(value) > MOST_BYTES // 2:
            return
        super()._set(key, value, timeout)  # type: ignore[misc]
        while sum(map(len, self._cache.values())) > MOST_BYTES:
            self._delete(next(reversed(self._cache)))  # type: ignore[attr-defined]


def configure(listed: dict[str, Any]) -> None:
    """Add a cache of 16 MB to `CACHES`, unless the host has one for us or keeps its own elsewhere.

    Evennia's default shares its 300 entries with the login throttle, which pages would push out.
    """
    if listed.get("default", {}).get("BACKEND") == _IN_MEMORY:
        listed.setdefault(ALIAS, {"BACKEND": f"{__name__}.BoundedCache", "LOCATION": ALIAS})


def backend() -> BaseCache:
    return caches[ALIAS if ALIAS in settings.CACHES else "default"]


def get(slot: str) -> Any:
    """What was last put there, or None."""
    try:
        return backend().get(f"parley:{slot}")
    except Exception as error:
        log_failure("the cache can't be read, so a page is drawn afresh", error, secret=True)
        return None


def put(slot: str, value: Any) -> None:
    try:
        backend().set(f"parley:{slot}", value, LIFE)
    except Exception as error:
        log_failure("the cache can't be written", error, secret=True)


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
