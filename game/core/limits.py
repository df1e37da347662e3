"""The gate that all players' text passes on its way into the database."""

from . import conf, words
from .errors import Refusal


def within(text: str, most: int, what: str) -> str:
    """`text`, cleaned. Refused if it is empty or too long."""
    text = words.clean(text).strip("\n").rstrip()
    if not text:
        raise Refusal(f"The {what} is empty. Write something first.")
    if len(text) > most:
        raise Refusal(
            f"The {what} has {len(text):,} characters, and the limit is {most:,}. Shorten it."
        )
    return text


def name(text: str, what: str = "") -> str:
    """Say `what` it is if a player has typed it, since it may then be a hint's placeholder."""
    line = words.one_line(text)
    if what and words.is_placeholder(line):
        raise Refusal(f"'{line}' only shows where the {what} goes. Type your own in its place.")
    return within(line, conf.NAME_LENGTH, what or "name")


def statement(text: str, what: str = "statement") -> str:
    return within(text, conf.STATEMENT_LENGTH(), what)


def section(text: str, what: str = "text") -> str:
    return within(text, conf.SECTION_LENGTH(), what)
