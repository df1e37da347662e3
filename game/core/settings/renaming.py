"""The names that a game gives to Parley's commands, and those that it leaves out."""

import re

from .conf import COMMAND_NAMES

_COMMAND = re.compile(r"(?<![\w+])\+[a-z]+\b")
#: The names that commands have taken because the game has its own, once the Server has looked.
after_clashes: dict[str, str] = {}


def command_names() -> dict[str, str | None]:
    """The new names. A malformed setting is left to the system check, and renames nothing."""
    names = COMMAND_NAMES()
    chosen = {} if names and COMMAND_NAMES.fault(names) else names or {}
    return chosen | after_clashes


def renamed(text: str) -> str:
    """Our own words, with each command under the name that this game gives it."""
    names = command_names()
    return _COMMAND.sub(lambda found: names.get(found[0]) or found[0], text) if names else text


def left_out(typed: str) -> bool:
    """Does this line, in standard names, begin with a command that the game has left out?"""
    names = command_names()
    found = _COMMAND.match(typed) if names else None
    return found is not None and names.get(found[0], "") is None
