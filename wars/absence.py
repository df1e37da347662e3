"""What may be done about a captain who is absent, or who won't agree."""

from datetime import datetime, timedelta

from parley.core import words

from . import conf
from .models import Member, Section
from .rules.moves import Move
from .rules.phases import PHASES
from .rules.vocabulary import Phase
from .state import WarState


def clock_reading(war: WarState, captain: Member) -> timedelta:
    """What their clock shows, whether it is running or stopped."""
    if captain.awaited_since:
        return war.waited_on(captain)
    return captain.waited if captain.awaited_for == war.clock_key else timedelta()


def claimable_at(war: WarState, side: int) -> datetime | None:
    """When its captain, if awaited, may be claimed from. A new one gets a whole wait."""
    since = war.captains[side].awaited_since
    return since and max(since, war.sides[side].seated_at or since) + war.wait


def forsaken_at(war: WarState, side: int) -> datetime | None:
    """When a side that is awaited may be ended on. A claim spares it for one wait."""
    since = war.captains[side].awaited_since
    return since and max(since + war.two_waits, (war.sides[side].spared_at or since) + war.wait)


def facts_overdue_at(war: WarState) -> datetime | None:
    settled = war.turn.settled_at if war.phase is Phase.FACTS else None
    return settled and settled + war.two_waits


def claimable(war: WarState, side: int) -> bool:
    captain = war.captains[side]
    late = war.idle(captain) and _reached(war, claimable_at(war, side))
    running = PHASES.allows(war.phase, Move.CLAIM) and not (war.paused or _held(war))
    return (late or captain.gone) and running


def may_take_back(war: WarState, member: Member) -> bool:
    return war.sides[member.side].deposed_id == member.pk and war.stand_in(member.side)


def may_claim(war: WarState, member: Member) -> bool:
    return may_take_back(war, member) or (member.established and claimable(war, member.side))


def forsaken(war: WarState, side: int) -> bool:
    """Has this side held up the war for so long that the other may end it?"""
    captain = war.captains[side]
    if war.paused or war.phase is Phase.ENDED:
        return False
    if captain.gone:
        mates = any(seat.side == side and not seat.gone for seat in war.players)
        if not mates or (_reached(war, (captain.gone_at or war.now) + war.wait) and not _held(war)):
            return True
    return war.idle(captain) and _reached(war, forsaken_at(war, side))


def may_end_alone(war: WarState, side: int) -> bool:
    return forsaken(war, 1 - side) and not war.stand_in(side)


def may_forfeit(war: WarState, side: int) -> bool:
    allowed = forsaken(war, 1 - side) and PHASES.allows(war.phase, Move.FORFEIT)
    return allowed and war.captains[side] not in war.awaited()


def holdup(war: WarState, side: int) -> str:
    """What is true of a side that is late, as a clause for the record."""
    captain, row = war.captains[side], war.sides[side]
    if captain.gone:
        return f"{captain.ref}'s character has been deleted"
    who = row.ref if row.name == captain.name else f"{row.ref}'s side"
    what = "the turn open" if war.game.begun_at else "the war waiting"
    return f"{who} has kept {what} for {words.span(war.waited_on(captain))}"


def may_press_roll(war: WarState) -> bool:
    needed = conf.DENIALS()
    before_roll = war.phase in (Phase.OPENING, Phase.DECLARED)
    return before_roll and needed is not None and war.turn.denials >= needed


def facts_overdue(war: WarState) -> bool:
    return _reached(war, facts_overdue_at(war)) and not (war.turn.held or war.paused)


def may_press_facts(war: WarState, side: int) -> bool:
    """A captain who is locked out can't sign, so need not have."""
    if not facts_overdue(war):
        return False
    holder = war.editor_of(war.sections[Section.FACTS])
    return war.sides[side].signed_facts or (holder is not None and holder.side != side)


def shielded(war: WarState, side: int) -> Member | None:
    """The captain for whom this side has a stand-in, if the facts hold a consequence for them."""
    if war.phase is not Phase.FACTS or not war.stand_in(side):
        return None
    absent = war.sides[side].deposed_id
    return war.seat(absent) if absent in war.drafted_consequences() else None


def _held(war: WarState) -> bool:
    """The last turn has nothing left to play, so a new stand-in would only hold it longer."""
    return war.phase is Phase.FACTS and war.turn.held


def _reached(war: WarState, moment: datetime | None) -> bool:
    return moment is not None and war.clock_time >= moment
