"""Public: `PARLEY_SHEET = "wars.traits.sheet"` reads sheets from Evennia's `traits` contrib.

A trait takes part when it has the extra property `parley`, set to "stat", "gift" or "item". If no
trait of a character's is marked as a stat, its unmarked static traits are the stats.
"""

import inspect
from typing import Any

from parley.core import people
from parley.core.errors import Refusal

from .hooks import Abilities, Asset

__all__ = ["sheet"]


def sheet(character: Any) -> Abilities:
    roles: dict[Any, list[Any]] = {"stat": [], "gift": [], "item": [], None: []}
    for trait in _traits(character):
        role = getattr(trait, "parley", None)
        if role not in roles:
            raise ValueError(f'{trait.name} has parley={role!r}, not "stat", "gift" or "item"')
        roles[role].append(trait)
    stats = roles["stat"] or [trait for trait in roles[None] if trait.trait_type == "static"]
    if not stats:
        raise Refusal(f"{people.name_of(character)} has no stats in this game yet.")
    return Abilities(
        {trait.name: round(trait.value) for trait in stats},
        gifts=[_asset(trait) for trait in roles["gift"]],
        items=[_asset(trait) for trait in roles["item"]],
    )


def _traits(character: Any) -> list[Any]:
    from evennia.contrib.rpg.traits import TraitProperty

    # A `TraitProperty` stores its trait, and may make the handler, only when first read.
    properties = inspect.getmembers_static(type(character), lambda m: isinstance(m, TraitProperty))
    declared = {name: getattr(character, name) for name, _ in properties}
    handler = getattr(character, "traits", None)
    handled = {} if handler is None else {key: handler.get(key) for key in handler.all()}
    return list({**handled, **declared}.values())


def _asset(trait: Any) -> Asset:
    return Asset(trait.name, round(trait.value), getattr(trait, "text", ""))
