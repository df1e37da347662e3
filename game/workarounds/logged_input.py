"""When a command fails, Evennia 5 and 6 log the typed line and show the player the raw error.

Evennia 6 masks the passwords of its own commands only, and Evennia 5 masks none.
"""

from collections.abc import Callable
from typing import Any

from evennia.commands import cmdhandler


class _Withheld(cmdhandler.ErrorReported):
    def __init__(self, raw_string: str) -> None:
        super().__init__("(withheld: it may hold a password)")


def withhold(report: Callable[..., None]) -> None:
    """`report` is called with the player, while the exception is being handled."""
    handler: Any = cmdhandler
    handler.ErrorReported, handler._msg_err = _Withheld, report
