"""An ally's ready, which tells their captain that they have done spending, and binds nobody."""

from parley.core.errors import Refusal

from ..journal import Kind
from ..models import Member
from ..state import WarState


def ready(war: WarState, ally: Member) -> None:
    captain = war.captains[ally.side]
    if war.ready_ally(ally):
        raise Refusal(f"You are ready already. The turn is for {captain.name} to close.")
    ally.ready_in = war.chapter
    _tell(war, ally, f"{ally.ref} tells {captain.ref} that they are ready.")


def take_back(war: WarState, ally: Member) -> None:
    ally.ready_in = None
    _tell(war, ally, f"{ally.ref} is no longer ready.")


def review(war: WarState, mover: Member, *, flipped: bool) -> None:
    """An act ends its mover's ready, and those of the side that it turns the outcome against."""
    for ally in filter(war.ready_ally, war.players):
        if ally == mover or (flipped and war.turn.counters.succeeds != war.attacking(ally)):
            ally.ready_in = None


def _tell(war: WarState, ally: Member, summary: str) -> None:
    captain = war.captains[ally.side]
    readers = [ally] if captain.who in war.muting(ally) else [ally, captain]
    war.record(Kind.READIED, summary, to=readers)
