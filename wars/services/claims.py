"""Standing in for an absent captain. A claim buys no time: the clock goes with the seat."""

from parley.core import words
from parley.core.errors import Refusal
from parley.core.people import Actor
from parley.core.steps import Step

from .. import absence, loadouts
from ..journal import Kind
from ..models import Member
from ..rules.moves import Move, Phase
from ..state import WarState
from . import alts, openings, seating


def claim(*, actor: Actor, number: int) -> None:
    with WarState.play(number, actor, Move.CLAIM) as war:
        member = war.player(actor)
        holder, rightful = war.captains[member.side], absence.rightful(war, member.side)
        if not (absence.may_take_back(war, member) or absence.may_claim(war, member)):
            raise _not_open(war, member)
        alts.require_unbarred(war, member, member.side)
        alts.require_two_players(war, member, war.captains[1 - member.side])
        loadouts.require_stats(war.game, member)
        standing_in = member != rightful and not war.lost(rightful)
        if member == rightful:
            summary = f"{member.ref} takes back the captain's seat from {holder.ref}."
        elif standing_in:
            summary = f"{member.ref} claims the captain's seat, and stands in for {rightful.ref}."
        else:
            summary = f"{member.ref} takes the place of {rightful.ref} as captain, in full."
        war.record(Kind.CAPTAIN, summary)
        replace_captain(war, member, standing_in_for=rightful if standing_in else None)


def _not_open(war: WarState, member: Member) -> Refusal:
    captain = war.captains[member.side]
    if member == captain:
        return Refusal("You are captain already.")
    if not member.trusted:
        return Refusal("Only a member whom the captain has invited can claim the seat.")
    if war.paused:
        return Refusal("The clock is stopped, so no seat can be claimed.")
    if war.clock.mover != member.side:
        return Refusal("Your side doesn't have the move, so its seat can't be claimed.")
    left = words.span(war.clock.wait_ends - war.now)
    return Refusal(
        f"The seat can be claimed when your side's wait ends, in {left}.", Step(Move.NUDGE)
    )


def replace_captain(war: WarState, member: Member, standing_in_for: Member | None = None) -> None:
    """In any phase. It withdraws the old captain's declaration, unless that must stand."""
    undeclares = (
        war.phase is Phase.DECLARED and war.attacking(member) and member not in war.captains
    )
    seating.install(war, member, standing_in_for)
    if undeclares and war.clock.may_withdraw:
        openings.reopen(war, war.clock.withdrawn(war.waits.clock_time))
