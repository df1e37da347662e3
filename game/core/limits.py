"""The gate that all players' text passes on its way into the database.

A text that was stored before a limit was lowered is passed as `was`. What replaces it may be as
long, so that it can still be mended and shortened.
"""

from . import words
from .errors import Refusal
from .settings import conf


def within(text: str, most: int, what: str, *, was: str = "") -> str:
    """`text`, cleaned. Refused if it is empty, too long or has too many lines."""
    text = words.clean(text).strip("\n").rstrip()
    if not text:
        raise Refusal(f"The {what} is empty. Write something first.")
    if len(text) > max(most, len(was)):
        raise Refusal(
            f"The {what} has {len(text):,} characters, and the limit is {most:,}. Shorten it."
        )
    if lines(text) > max(most_lines(most), lines(was)):
        raise Refusal(
            f"The {what} has {lines(text):,} lines, and the limit is {most_lines(most):,}. "
            "Join some, or shorten it."
        )
    return text


def lines(text: str) -> int:
    return text.count("\n") + 1


def most_lines(length: int) -> int:
    """For a text that may have this many characters."""
    return conf.STATEMENT_LINES() if length < conf.SECTION_LENGTH() else conf.SECTION_LINES()


def name(text: str, what: str = "") -> str:
    """Say `what` it is if a player has typed it, since it may then be a hint's placeholder."""
    line = words.one_line(text)
    if what and words.is_placeholder(line):
        raise Refusal(f"'{line}' only shows where the {what} goes. Type your own in its place.")
    return within(line if words.fold(line) else "", conf.NAME_LENGTH, what or "name")


def statement(text: str, what: str = "statement", *, was: str = "") -> str:
    return within(text, conf.STATEMENT_LENGTH(), what, was=was)


def section(text: str, what: str = "text", *, was: str = "") -> str:
    return within(text, conf.SECTION_LENGTH(), what, was=was)
