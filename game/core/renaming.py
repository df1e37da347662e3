"""The names that a game gives to Parley's commands."""

import re

from .conf import COMMAND_NAMES

_COMMAND = re.compile(r"(?<![\w+])\+[a-z]+\b")


def command_names() -> dict[str, str]:
    """The new names. A malformed setting is left to the system check, and renames nothing."""
    names = COMMAND_NAMES()
    return {} if names and COMMAND_NAMES.fault(names) else names or {}


def renamed(text: str) -> str:
    """Our own words, with each command under the name that this game gives it."""
    names = command_names()
    return _COMMAND.sub(lambda found: names.get(found[0], found[0]), text) if names else text
