"""Events as Discord messages."""

from collections import deque
from typing import Any, NamedTuple

from .. import escapes

#: Discord's limit on `content`. It is counted here in UTF-16 units, the stricter reading.
LIMIT = 2000
SUPPRESS_EMBEDS = 1 << 2
CUT = "…"


class Item(NamedTuple):
    game: str
    summary: str
    text: str


def take(waiting: deque[Item]) -> dict[str, Any]:
    """The body of one message, holding as many of the first items as fit. They are removed."""
    content, game = "", None
    while waiting:
        item = waiting[0]
        block = _block(item, headed=item.game != game)
        joined = f"{content}\n{block}" if content else _cut(block)
        if _size(joined) > LIMIT:
            break
        content, game = joined, waiting.popleft().game
    return {"content": content, "allowed_mentions": {"parse": []}, "flags": SUPPRESS_EMBEDS}


def _block(item: Item, *, headed: bool) -> str:
    lines = [f"**{_inline(item.game)}**"] if headed else []
    lines.append(_inline(item.summary))
    lines += [f"> {escapes.discord(line)}" for line in item.text.split("\n") if line.strip()]
    return "\n".join(lines)


def _inline(text: str) -> str:
    return escapes.discord(" ".join(text.split()))


def _size(text: str) -> int:
    return len(text.encode("utf-16-le")) // 2


def _cut(block: str) -> str:
    if _size(block) <= LIMIT:
        return block
    kept = block.encode("utf-16-le")[: 2 * (LIMIT - len(CUT))].decode("utf-16-le", "ignore")
    return kept.rstrip("\\") + CUT
