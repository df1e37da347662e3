"""Public: the types that `PARLEY_SHEET` and `PARLEY_RESOLVER` take and return."""

from dataclasses import dataclass
from typing import Any

from .rules.roll import Risk, Roll
from .rules.sheet import Abilities, Asset, Loadout

__all__ = ["Abilities", "Asset", "Attempt", "Captain", "Loadout", "Risk", "Roll"]


@dataclass(frozen=True)
class Captain:
    """`character` is None if it has been deleted."""

    character: Any
    abilities: Abilities


@dataclass(frozen=True)
class Attempt:
    """A declared action. `defense` is None when odds are asked for outside a war."""

    risk: Risk
    edge: int
    loadout: Loadout
    offense: Captain
    defense: Captain | None
