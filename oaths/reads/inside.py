"""A story's secrets. Reach this only through `services.staff.look`, which checks and logs."""

from collections.abc import Mapping
from dataclasses import dataclass

from ..rules import cards
from ..table import StoryTable
from . import parts
from .parts import Holding


@dataclass(frozen=True)
class Purse:
    name: str
    holdings: tuple[Holding, ...]


@dataclass(frozen=True)
class Stake:
    """One side of an open conflict."""

    conflict: int
    name: str
    bid: Mapping[str, int] | None
    description: str
    spoils: str


@dataclass(frozen=True)
class Inside:
    number: int
    title: str
    purses: tuple[Purse, ...]
    stakes: tuple[Stake, ...]


def inside(table: StoryTable) -> Inside:
    names = table.handles()
    return Inside(
        number=table.number,
        title=table.game.title,
        purses=tuple(
            Purse(names[seat.pk], parts.holdings(table, seat, names)) for seat in table.players
        ),
        stakes=tuple(
            Stake(
                conflict=scene.number,
                name=names[side.seat_id],
                bid=dict(cards.ordered(side.bid)) if side.sealed else None,
                description=side.description,
                spoils=side.spoils,
            )
            for scene in table.scenes
            for side in scene.sides
        ),
    )
