"""The terminal's settings."""

import re
from typing import Any

from parley.core.settings import Setting, number
from parley.core.settings.conf import DAY


def _verbs_fault(value: Any) -> str:
    fits = isinstance(value, dict) and all(
        isinstance(verb, str)
        and re.fullmatch(r"\+[a-z]+(/[a-z]+)?", verb)
        and isinstance(path, str)
        for verb, path in value.items()
    )
    return "" if fits else 'must map verbs to dotted paths, as {"+war/odds": "world.parley.Odds"}'


VERBS: Setting[dict[str, str]] = Setting(
    "PARLEY_VERBS", {}, "Classes that replace or add single verbs.", _verbs_fault
)
REPEAT_SECONDS = number(
    "PARLEY_REPEAT_SECONDS", 2, "An act repeated within this time must be confirmed.", least=0
)
PRACTICE_SECONDS = number(
    "PARLEY_PRACTICE_SECONDS", DAY, "When a practice that is left alone is cleared away."
)


def verbs() -> dict[str, str]:
    """The host's verbs. A malformed setting is left to the system check, and replaces nothing."""
    return {} if _verbs_fault(VERBS()) else VERBS()
