"""How the launcher says no."""

import traceback


class LaunchError(Exception):
    """Something the owner can put right. The message says what, and is all that they see."""


def summary(error: BaseException) -> str:
    """An exception as Python would end its traceback, without the traceback."""
    return "".join(traceback.format_exception_only(error)).rstrip()
