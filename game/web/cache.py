"""Keeping what has been drawn in Django's cache, in a bounded amount of memory.

Each page or export has one slot, which its next drawing takes over. Django's caches count entries
and not bytes, so a value is compressed and cut into entries of a fixed greatest size.
"""

import pickle
import zlib
from typing import Any

from django.conf import settings
from django.core.cache import BaseCache, caches

from parley.core.log import log_failure

ALIAS = "parley"
LIFE = 3600  # seconds
#: In bytes. A value that needs more pieces than this is not kept.
PIECE, MOST_PIECES = 64 * 1024, 64
_IN_MEMORY = "django.core.cache.backends.locmem.LocMemCache"


def configure(listed: dict[str, Any]) -> None:
    """Add a cache of 16 MB to `CACHES`, unless the host has one for us or keeps its own elsewhere.

    Evennia's default shares its 300 entries with the login throttle, which pages would push out.
    """
    if listed.get("default", {}).get("BACKEND") == _IN_MEMORY:
        options = {"MAX_ENTRIES": 256, "CULL_FREQUENCY": 16}
        listed.setdefault(ALIAS, {"BACKEND": _IN_MEMORY, "LOCATION": ALIAS, "OPTIONS": options})


def backend() -> BaseCache:
    return caches[ALIAS if ALIAS in settings.CACHES else "default"]


def get(slot: str) -> Any:
    """What was last put there, or None."""
    try:
        count, first = backend().get(_key(slot, 0), (0, b""))
        keys = [_key(slot, at) for at in range(1, count)]
        rest = backend().get_many(keys) if keys else {}
        return pickle.loads(zlib.decompress(b"".join([first, *(rest[key] for key in keys)])))
    except (KeyError, zlib.error):  # A piece is missing, or belongs to another drawing.
        return None
    except Exception as error:
        log_failure("the cache can't be read, so a page is drawn afresh", error, secret=True)
        return None


def put(slot: str, value: Any) -> None:
    packed = zlib.compress(pickle.dumps(value), 1)
    pieces: list[Any] = [packed[at : at + PIECE] for at in range(0, len(packed), PIECE)]
    if len(pieces) > MOST_PIECES:
        return
    pieces[0] = len(pieces), pieces[0]
    try:
        backend().set_many({_key(slot, at): piece for at, piece in enumerate(pieces)}, LIFE)
    except Exception as error:
        log_failure("the cache can't be written", error, secret=True)


def _key(slot: str, piece: int) -> str:
    return f"parley:{slot}:{piece}"
