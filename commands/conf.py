"""The terminal's settings."""

import re
from typing import Any

from ..core.conf import DAY
from ..core.settings import Setting, number


def _names_fault(value: Any) -> str:
    fits = isinstance(value, dict) and all(
        isinstance(name, str) and re.fullmatch(pattern, name)
        for pair in value.items()
        for name, pattern in zip(pair, (r"\+[a-z]+", r"[+@]?[a-z][a-z0-9_-]*"), strict=True)
    )
    return "" if fits else 'must map commands to new lower-case names, as {"+sheet": "+warsheet"}'


def _verbs_fault(value: Any) -> str:
    fits = isinstance(value, dict) and all(
        isinstance(verb, str)
        and re.fullmatch(r"\+[a-z]+(/[a-z]+)?", verb)
        and isinstance(path, str)
        for verb, path in value.items()
    )
    return "" if fits else 'must map verbs to dotted paths, as {"+war/odds": "world.parley.Odds"}'


COMMAND_NAMES: Setting[dict[str, str]] = Setting(
    "PARLEY_COMMAND_NAMES", {}, "New names for commands that clash with a game's own.", _names_fault
)
VERBS: Setting[dict[str, str]] = Setting(
    "PARLEY_VERBS", {}, "Classes that replace or add single verbs.", _verbs_fault
)
REPEAT_SECONDS = number(
    "PARLEY_REPEAT_SECONDS", 2, "An act repeated within this time must be confirmed.", least=0
)
PRACTICE_SECONDS = number(
    "PARLEY_PRACTICE_SECONDS", DAY, "When a practice that is left alone is cleared away."
)


def command_names() -> dict[str, str]:
    """The new names. A malformed setting is left to the system check, and renames nothing."""
    names = COMMAND_NAMES()
    return {} if names and _names_fault(names) else names or {}


def verbs() -> dict[str, str]:
    """The host's verbs. A malformed setting is left to the system check, and replaces nothing."""
    return {} if _verbs_fault(VERBS()) else VERBS()
