"""Drawing on a side's chest, in a war whose terms give it one."""

from parley.core.errors import Refusal
from parley.core.work import read_columns

from ..models import Member, Stake, Turn
from ..rules import chest
from ..rules.chest import Chest
from ..state import WarState


def require_room(war: WarState, member: Member) -> None:
    if war.fitting(member, 1) < 1:
        raise Refusal("Your side's chest is empty, so it has no moves left. Nothing was spent.")


def draw(war: WarState, member: Member, moves: int) -> None:
    if before := war.chest(member.side):
        store(war, member.side, before.spent(member.pk, moves))


def store(war: WarState, side: int, held: Chest) -> None:
    war.sides[side].moves, war.sides[side].spenders = held.made, list(held.spenders)


def counted(war: WarState, size: int) -> list[Chest]:
    """Each side's chest of this size, after all that has been spent.

    So a chest that is added by amendment counts what went before, or whoever spent first would
    gain.
    """
    turns = [pk for (pk,) in read_columns(Turn, "id", game_id=war.number)]
    stakes = read_columns(Stake, "side", "member_id", "points", turn_id=turns)
    return [
        chest.replayed(size, ((who, points) for side, who, points in stakes if side == index))
        for index in (0, 1)
    ]
