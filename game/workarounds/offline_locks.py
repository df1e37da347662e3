"""
In Evennia 5 and 6 a character has no `account` while it is offline.

So a lock such as `pperm(Approved)` passes a character at one hour and fails it at the next.
"""

from typing import Any

from django.utils.functional import SimpleLazyObject


def as_played(character: Any, account: Any) -> Any:
    """The character as lock functions would see it, were `account` playing it. Nothing changes."""
    seen = SimpleLazyObject(lambda: character)
    vars(seen)["account"] = account
    return seen
