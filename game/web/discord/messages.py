"""Events as Discord messages."""

from collections.abc import Sequence
from itertools import groupby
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
    link: str = ""


def first_of(items: Sequence[Item]) -> tuple[dict[str, Any], int]:
    """The body of one message that holds as many of the first items as fit, and how many do."""
    content, game, taken = "", None, 0
    for item in items:
        block = _block(item, headed=item.game != game)
        joined = f"{content}\n{block}" if content else _cut(block)
        if _size(joined) > LIMIT:
            break
        content, game, taken = joined, item.game, taken + 1
    return {"content": content, "allowed_mentions": {"parse": []}, "flags": SUPPRESS_EMBEDS}, taken


def _block(item: Item, *, headed: bool) -> str:
    link = f" <{item.link}>" if item.link else ""
    lines = [f"**{_inline(item.game)}**{link}"] if headed else []
    lines.append(_inline(item.summary))
    quoted = map(escapes.discord, item.text.strip().split("\n") if item.text.strip() else ())
    for written, run in groupby(quoted, key=bool):  # One empty line stands for any number.
        lines += [f"> {line}" for line in (run if written else [""])]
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
