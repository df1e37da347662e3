"""A war's two sides, as its page and its chronicle describe them."""

from dataclasses import dataclass

from parley.core import words
from wars.reads import Status
from wars.reads.status import SideView


@dataclass(frozen=True)
class Side:
    name: str
    title: str
    score: int
    role: str  # "Attacking", "Defending", "Won", "Lost" or nothing
    members: tuple[str, ...]  # With the captain marked.
    chest: str  # What is left in it, or nothing if the war has none.


def sides(status: Status) -> tuple[Side, ...]:
    return tuple(
        Side(side.name, side.title, side.score, _role(status, index), _members(side), _chest(side))
        for index, side in enumerate(status.sides)
    )


def _chest(side: SideView) -> str:
    return "" if side.chest is None else f"{words.count(side.chest, 'move')} left"


def _role(status: Status, index: int) -> str:
    if status.turn:
        return "Attacking" if status.turn.offense == index else "Defending"
    if status.result and status.result.side is not None:
        return "Won" if status.result.side == index else "Lost"
    return ""


def _members(side: SideView) -> tuple[str, ...]:
    seat = " (stand-in captain)" if side.stand_in else " (captain)"
    return tuple(one.name + (seat if one.who == side.captain.who else "") for one in side.members)
