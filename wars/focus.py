"""Public: Focus for a host game's own systems.

Each function is one transaction, or part of the caller's. `spend` and `grant` return the new
balance, and raise `Refusal`, whose text is fit to show a player, having changed nothing.
"""

from typing import Any

from parley.core import limits, people
from parley.core.errors import Refusal
from parley.core.storage.work import unit_of_work

from .services import ledger

__all__ = ["Refusal", "balance", "grant", "spend"]


def balance(character: Any) -> int:
    return _change(character, 0, "")


def spend(character: Any, amount: int, *, reason: str) -> int:
    """Take `amount`, or refuse if the character has less."""
    return _change(character, -_whole(amount), limits.statement(reason, "reason"))


def grant(character: Any, amount: int, *, reason: str) -> int:
    """Give `amount`, even past the cap."""
    return _change(character, _whole(amount), limits.statement(reason, "reason"))


def _whole(amount: int) -> int:
    if type(amount) is not int or amount < 1:
        raise ValueError(f"amount must be a whole number of 1 or more, not {amount!r}")
    return amount


def _change(character: Any, amount: int, reason: str) -> int:
    with unit_of_work() as work:
        sheet = ledger.own(work, people.actor_of(character))
        ledger.change(work, sheet, amount, reason)
        return sheet.focus
