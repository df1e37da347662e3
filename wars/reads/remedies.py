"""What one member may do just now about someone who holds up the war."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from .. import absence
from ..models import Member
from ..rules import economy, result
from ..rules.roll import Risk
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
    #: How long they have left to take their seat back from a stand-in, and since when.
    take_back: tuple[timedelta, datetime] | None = None
    #: The other side's lateness, if they may end the war in either way.
    ending: Holdup | None = None
    #: What ending it alone would give, if they may.
    alone: str = ""
    forfeit: bool = False
    #: The attack that they may press.
    attack: str = ""
    #: Since when they could have pressed the facts.
    facts: datetime | None = None
    #: The captain for whom they stand in, if the facts hold a consequence for them.
    shielded: str = ""
    #: Since when they have owed a declaration, if that is long and a teammate's token hides it.
    declaring: datetime | None = None


_NONE = Remedies()


def remedies(war: WarState, member: Member) -> Remedies:
    if war.game.ended_at:
        return _NONE
    if member in war.captains:
        return _of_captain(war, member.side)
    if absence.may_take_back(war, member) and (claimed := war.sides[member.side].claimed_at):
        return Remedies(take_back=(claimed + war.two_waits - war.clock_time, claimed))
    return Remedies(claim=_holdup(war, member.side)) if absence.may_claim(war, member) else _NONE


def _of_captain(war: WarState, side: int) -> Remedies:
    late = absence.forsaken(war, 1 - side)
    alone, forfeit = (
        late and may(war, side) for may in (absence.may_end_alone, absence.may_forfeit)
    )
    shielded = absence.shielded(war, side)
    return Remedies(
        ending=_holdup(war, 1 - side) if alone or forfeit else None,
        alone=_if_ended(war) if alone else "",
        forfeit=forfeit,
        attack=_denied(war) if absence.may_press_roll(war) else "",
        facts=absence.facts_overdue_at(war) if absence.may_press_facts(war, side) else None,
        shielded=shielded.name if shielded else "",
        declaring=_owed_declaration(war, war.captains[side]),
    )


def _owed_declaration(war: WarState, captain: Member) -> datetime | None:
    """Their clock runs on from where it stood if the token is withdrawn, so they must be told."""
    if not war.cashouts:
        return None
    before = war.game.clocks_before.get("readings", (0, 0))[captain.side]
    reading = max(absence.clock_reading(war, captain), timedelta(seconds=before))
    return war.now - reading if reading >= war.wait / 3 else None


def _holdup(war: WarState, side: int) -> Holdup:
    captain = war.captains[side]
    since = captain.gone_at or captain.awaited_since or war.now
    return Holdup(war.fill(absence.holdup(war, side)), since)


def _if_ended(war: WarState) -> str:
    if not war.game.begun_at:
        return "with no result"
    names, scores = [side.name for side in war.sides], war.settled_scores
    winner = economy.winner(scores)
    outcome = "a draw" if winner is None else f"a win for {names[winner]}'s side"
    return f"at {result.score_line(names, scores)}, {outcome}"


def _denied(war: WarState) -> str:
    denied = war.turn.denied
    return f"{Risk(denied['risk']).word} risk and edge {denied['edge']:+}"
