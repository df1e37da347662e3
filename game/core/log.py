"""Writing a failure to the server log without writing what a player typed."""

import traceback

from django.db import Error as DatabaseError

_QUOTE_NO_VALUES = {"OperationalError", "InterfaceError"}


def log_failure(what: str, error: BaseException, *, secret: bool = False) -> None:
    """Log `error` with its traceback.

    With `secret`, the error's message is left out, since it may quote a bid. A database's
    complaint about its disk, lock or connection quotes no values and is always kept.
    """
    from evennia.utils import logger  # Evennia's logger can't be imported while apps load.

    first = error
    # A failed rollback raises an error of its own, which would hide the one that began it.
    while isinstance(first, DatabaseError) and (earlier := first.__context__):
        first = earlier
    frames = "".join(traceback.format_tb(error.__traceback__))
    lines = [f"Parley: {what}\nTraceback (most recent call last):\n{frames}{_named(error, secret)}"]
    if str(first) != str(error):
        lines.append(f"It followed from {_named(first, secret)}")
    logger.log_err("\n".join(lines))


def log_warning(what: str) -> None:
    from evennia.utils import logger

    logger.log_warn(f"Parley: {what}")


def _named(error: BaseException, secret: bool) -> str:
    # The drivers' own errors have the same names as Django's.
    withheld = secret and not {kind.__name__ for kind in type(error).__mro__} & _QUOTE_NO_VALUES
    message = "(message withheld: it may hold a secret)" if withheld else str(error)
    return f"{type(error).__name__}: {message}"
