"""A story's secrets. Reach this only through `services.staff.look`, which checks and logs."""

from collections.abc import Mapping
from dataclasses import dataclass

from ..rules import cards
from ..state import StoryState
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
class Secrets:
    number: int
    title: str
    purses: tuple[Purse, ...]
    stakes: tuple[Stake, ...]


def of_story(story: StoryState) -> Secrets:
    names = story.handles()
    return Secrets(
        number=story.number,
        title=story.game.title,
        purses=tuple(
            Purse(names[seat.pk], parts.holdings(story, seat, names)) for seat in story.players
        ),
        stakes=tuple(
            Stake(
                conflict=conflict.number,
                name=names[side.seat_id],
                bid=dict(cards.ordered(side.bid)) if side.sealed else None,
                description=side.description,
                spoils=side.spoils,
            )
            for conflict in story.conflicts
            for side in conflict.sides
        ),
    )
