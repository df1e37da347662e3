"""How much of the players' prose one reply, page or notice may hold.

Evennia compresses all that it sends, once for each reader, and some texts take it a hundred times
as long as others. So what holds the game is the size of a message, however quickly it was made.
"""

from collections.abc import Iterable
from itertools import accumulate

#: In one reply or page, unless a player must be shown more, as for a signature.
MOST_CHARACTERS = 24_000
#: Of one text, to all of its readers together.
MOST_BYTES_SENT = 300_000
#: What a notice shows of a text that it cuts.
BRIEF = 400


def fitting(sizes: Iterable[int]) -> int:
    """How many things of these sizes fit, from the first. At least one."""
    return max(1, sum(size <= MOST_CHARACTERS for size in accumulate(sizes)))


def longest(texts: Iterable[str]) -> int:
    """The length at which to cut these texts, so that all fit. The short ones stay whole.

    So does one that stands alone.
    """
    sizes, room = sorted(map(len, texts), reverse=True), MOST_CHARACTERS
    if len(sizes) == 1:
        return sizes[0]
    while sizes and sizes[-1] * len(sizes) <= room:
        room -= sizes.pop()
    return room // len(sizes) if sizes else MOST_CHARACTERS


def crowded(text: str, readers: int) -> bool:
    """Is it too long to be sent whole to so many at once?"""
    return len(text) > BRIEF and len(text.encode()) * readers > MOST_BYTES_SENT


def cut(text: str, most: int, start: int = 0) -> str:
    """All of a text that fits in `most` characters, or else as much as does from `start`."""
    if len(text) <= most:
        return text
    text = f"...{text[start:]}" if start else text
    return text if len(text) <= most else text[: most - 3].rstrip() + "..."
