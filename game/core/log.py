"""Writing a failure to the server log without writing what a player typed."""

import traceback

from django.db import InterfaceError, OperationalError


def log_failure(what: str, error: BaseException, *, secret: bool = False) -> None:
    """Log `error` with its traceback.

    With `secret`, the error's message is left out, since it may quote a bid. A database's
    complaint about its disk, lock or connection quotes no values and is always kept.
    """
    from evennia.utils import logger  # Evennia's logger can't be imported while apps load.

    frames = "".join(traceback.format_tb(error.__traceback__))
    withheld = secret and not isinstance(error, OperationalError | InterfaceError)
    message = "(message withheld: it may hold a secret)" if withheld else str(error)
    logger.log_err(
        f"Parley: {what}\nTraceback (most recent call last):\n"
        f"{frames}{type(error).__name__}: {message}"
    )
