"""Lock functions for `PARLEY_PLAY_LOCK`. Evennia takes every function in this module for one."""

from typing import Any


def anytag(accessing: Any, accessed: Any, key: str = "", *args: Any, **kwargs: Any) -> bool:
    """Has it this tag, in any category? Evennia's `tag(key)` finds only a tag that has none."""
    return key.lower() in accessing.tags.all()
