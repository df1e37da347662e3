"""What one member may do just now about someone who holds up the war."""

from dataclasses import dataclass
from datetime import datetime

from .. import absence
from ..models import Member
from ..rules.handshakes import BEFORE_THE_ROLL
from ..rules.roll import Risk
from ..rules.vocabulary import Phase
from ..state import WarState


@dataclass(frozen=True)
class Holdup:
    """A side that is late. `clause` says what is true of it."""

    clause: str
    since: datetime


@dataclass(frozen=True)
class Remedies:
    #: Their own captain's lateness, if they may claim the seat.
    claim: Holdup | None = None
    #: Since when a stand-in has had their seat.
    take_back: datetime | None = None
    #: The other side's lateness, if they may end the war in either way.
    ending: Holdup | None = None
    #: The attack, and the denied token, that they may press, and whether they may press the facts.
    attack: str = ""
    token: int | None = None
    facts: bool = False


def remedies(war: WarState, member: Member) -> Remedies:
    if not war.timed:
        return Remedies()
    side = member.side
    claim = _holdup(war, side) if absence.may_claim(war, member) and not member.leaving else None
    if member not in war.captains:
        back = war.sides[side].claimed_at if absence.may_take_back(war, member) else None
        return Remedies(claim, back)
    return Remedies(
        claim=claim,
        ending=_holdup(war, 1 - side) if absence.forsaken(war, 1 - side) else None,
        attack=_refused(war) if war.phase in BEFORE_THE_ROLL and war.clock.may_press_attack else "",
        token=next(iter(war.pressable_tokens(side)), None),
        facts=war.phase is Phase.FACTS and war.clock.may_press_facts(side),
    )


def _holdup(war: WarState, side: int) -> Holdup:
    return Holdup(war.fill(absence.holdup(war, side)), war.clock.since)


def _refused(war: WarState) -> str:
    refused = war.turn.refused
    return f"{Risk(refused['risk']).word} risk and edge {refused['edge']:+}"
