"""Evennia 5 and 6 keep one instance of an account for good, and Django caches permissions on it.

A permission given or taken in the admin would otherwise wait for a reload.
"""

from contextlib import suppress
from typing import Any


def refreshed(account: Any) -> Any:
    for cache in ("_perm_cache", "_user_perm_cache", "_group_perm_cache"):
        with suppress(AttributeError):
            delattr(account, cache)  # Unlike `vars`, this reaches through a lazy `request.user`.
    return account
