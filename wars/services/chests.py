"""Staking Focus for a side, which may draw on its chest or add to it."""

from typing import Any

from ..models import Member, Stake
from ..state import WarState
from . import alts


def stake(war: WarState, member: Member, **columns: Any) -> None:
    """An act has a `bucket`, and a cash-out has `points`."""
    side = war.sides[member.side]
    made = Stake(
        turn_id=war.turn.pk, member_id=member.pk, side=side.index, ally=not member.led, **columns
    )
    war.append([made])
    alts.contribute(war, member)
    side.moves += bool(made.bucket)
    side.cashed += made.points
    if made.ally and member.pk not in side.allies:
        side.allies = [*side.allies, member.pk]
