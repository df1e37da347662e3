"""Public: `PARLEY_SHEET = "wars.attributes.sheet"` reads stats from a character's attributes.

`PARLEY_SHEET_STATS` says where each one is: the name of an attribute, with `category:` before it if
it has one, and then a dot before each key of a nested dict. Keys may be in any case.
"""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from parley.core import people
from parley.core.errors import Refusal

from . import conf
from .hooks import Abilities
from .stats import unfound

__all__ = ["sheet"]


def sheet(character: Any) -> Abilities:
    """A character plays without a stat that it lacks, and its sheet says where that was sought."""
    paths = conf.SHEET_STATS()
    found = {name: _value(character, path) for name, path in paths.items()}
    stats = {name: _number(name, value) for name, value in found.items() if value is not None}
    if not stats:
        raise Refusal(f"{people.name_of(character)} has no stats in this game yet. {unfound(())}")
    return Abilities(stats)


def _number(name: str, value: Any) -> int:
    with suppress(TypeError, ValueError, OverflowError):
        return round(float(value))
    path = conf.SHEET_STATS()[name]
    fault = "is not a number"
    if isinstance(value, Mapping):
        fault = f"is a dict. The path must go on to one of its keys, as {path}.<key>"
    raise Refusal(
        f"Please tell staff: {conf.SHEET_STATS.name} has {name} at {path}, which {fault}."
    )


def _value(character: Any, path: str) -> Any:
    attribute, *keys = path.split(".")
    category, _, name = attribute.rpartition(":")
    value = character.attributes.get(name, category=category or None)
    for key in keys:
        inner = value.items() if isinstance(value, Mapping) else ()
        value = next((each for at, each in inner if str(at).lower() == key.lower()), None)
    return value
