"""Public: `PARLEY_SHEET = "wars.attributes.sheet"` reads stats from a character's attributes.

`PARLEY_SHEET_STATS` says where each one is: the name of an attribute, with `category:` before it if
it has one, and then a dot before each key of a nested dict. Keys may be in any case.
"""

from collections.abc import Mapping
from typing import Any

from parley.core import people
from parley.core.errors import Refusal

from . import conf
from .hooks import Abilities

__all__ = ["sheet"]


def sheet(character: Any) -> Abilities:
    """A stat that the character lacks is left off."""
    found = {name: _value(character, path) for name, path in conf.SHEET_STATS().items()}
    stats = {name: round(float(value)) for name, value in found.items() if value is not None}
    if not stats:
        raise Refusal(f"{people.name_of(character)} has no stats in this game yet.")
    return Abilities(stats)


def _value(character: Any, path: str) -> Any:
    attribute, *keys = path.split(".")
    category, _, name = attribute.rpartition(":")
    value = character.attributes.get(name, category=category or None)
    for key in keys:
        inner = value.items() if isinstance(value, Mapping) else ()
        value = next((each for at, each in inner if str(at).lower() == key.lower()), None)
    return value
