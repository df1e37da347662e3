"""What may be done about a captain who is absent, or who won't agree."""

from datetime import datetime, timedelta

from parley.core import conf as core_conf
from parley.core import words

from . import conf
from .models import Member, Section
from .rules.moves import Move
from .rules.phases import PHASES
from .rules.vocabulary import Phase
from .state import WarState


def claimable(war: WarState, side: int) -> bool:
    """Whoever has just taken the seat gets a whole wait in it."""
    captain = war.captains[side]
    late = war.idle(captain) and _passed(war, war.sides[side].seated_at, war.wait)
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
        if not mates or (_passed(war, captain.gone_at or war.now, war.wait) and not _held(war)):
            return True
    spared = not _passed(war, war.sides[side].spared_at, war.wait)
    return war.idle(captain, core_conf.END_ALONE_TIMES()) and not spared


def may_end_alone(war: WarState, side: int) -> bool:
    return forsaken(war, 1 - side) and not war.stand_in(side)


def may_forfeit(war: WarState, side: int) -> bool:
    allowed = forsaken(war, 1 - side) and PHASES.allows(war.phase, Move.FORFEIT)
    return allowed and war.captains[side] not in war.awaited()


def holdup(war: WarState, side: int) -> str:
    """What is true of a side that is late, as a clause."""
    captain, name = war.captains[side], war.sides[side].name
    if captain.gone:
        return f"{captain.name}'s character has been deleted"
    who = name if name == captain.name else f"{name}'s side"
    what = "the turn open" if war.game.begun_at else "the war waiting"
    return f"{who} has kept {what} for {words.span(war.waited_on(captain))}"


def may_press_roll(war: WarState) -> bool:
    needed = conf.DENIALS()
    before_roll = war.phase in (Phase.OPENING, Phase.DECLARED)
    return before_roll and needed is not None and war.turn.denials >= needed


def facts_overdue(war: WarState) -> bool:
    open_facts = war.phase is Phase.FACTS and not (war.turn.held or war.paused)
    return open_facts and _passed(war, war.turn.settled_at or war.now, war.two_waits)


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


def _passed(war: WarState, since: datetime | None, span: timedelta) -> bool:
    """True too if it never happened."""
    return since is None or war.clock_time - since >= span
