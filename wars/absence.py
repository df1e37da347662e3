"""What may be done about a captain who is absent."""

from parley.core import words

from .models import Member
from .state import WarState


def rightful(war: WarState, side: int) -> Member:
    """Its captain, or the one for whom its captain stands in."""
    row = war.sides[side]
    return war.seat(row.deposed_id or row.captain_id)


def may_take_back(war: WarState, member: Member) -> bool:
    return war.sides[member.side].deposed_id == member.pk


def may_claim(war: WarState, member: Member) -> bool:
    side, holder = member.side, war.captains[member.side]
    if not (war.timed and member.trusted) or member == rightful(war, side):
        return False
    absent = member != holder and (war.clock.late(side, war.waits.clock_time) or war.lost(holder))
    return absent or war.lost(rightful(war, side))


def forsaken(war: WarState, side: int) -> bool:
    """May the other side end the war, as this one is out of time or has nobody to lead it?"""
    if not war.timed:
        return False
    leaders = (member for member in war.players if member.side == side and member.trusted)
    return war.clock.out_of_time(side, war.waits.clock_time) or all(map(war.lost, leaders))


def holdup(war: WarState, side: int) -> str:
    """What is true of a side that is late or has lost its captain, as a clause for the record."""
    captain, row = war.captains[side], war.sides[side]
    if lost := next(filter(war.lost, (captain, rightful(war, side))), None):
        return f"{lost.ref} can no longer play"
    who = captain.ref if row.name == captain.name else f"{row.name.ref}'s side"
    return f"{who} has had the move for {words.span(war.waits.waited_on(captain))}"
