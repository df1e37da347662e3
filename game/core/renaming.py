"""The names that a game gives to Parley's commands."""

import re
from typing import Any

from .settings import Setting

_COMMAND = re.compile(r"(?<![\w+])\+[a-z]+\b")


def _names_fault(value: Any) -> str:
    """Evennia's help splits a name at any punctuation but its prefix, and then can't find it."""
    fits = isinstance(value, dict) and all(
        isinstance(name, str) and re.fullmatch(pattern, name)
        for pair in value.items()
        for name, pattern in zip(pair, (r"\+[a-z]+", r"[+@]?[a-z][a-z0-9]*"), strict=True)
    )
    return "" if fits else 'must map commands to one lower-case word, as {"+sheet": "+warsheet"}'


COMMAND_NAMES: Setting[dict[str, str]] = Setting(
    "PARLEY_COMMAND_NAMES", {}, "New names for commands that clash with a game's own.", _names_fault
)


def command_names() -> dict[str, str]:
    """The new names. A malformed setting is left to the system check, and renames nothing."""
    names = COMMAND_NAMES()
    return {} if names and _names_fault(names) else names or {}


def renamed(text: str) -> str:
    """Our own words, with each command under the name that this game gives it."""
    names = command_names()
    return _COMMAND.sub(lambda found: names.get(found[0], found[0]), text) if names else text
