"""Restarting, rewinding, stopping and starting a war's clocks.

A clock belongs to a side, and is stored on its captain's seat. It runs while `WarState.awaited`
names them, and starts from nothing unless they put themselves back on it.

These rulings close the ways round a clock:

- A signature restarts no clock, and a clock resumes if its captain takes one back. Otherwise
  signing and cancelling would buy another wait.
- A token or declaration that its own side voids, by leaving, a claim or a deletion, buys no more
  time than cancelling it.
- A captain whose ready is voided by a teammate's act has a whole wait in the seat, and under a
  chest a fresh clock. A planted teammate could otherwise time out a captain who answers daily.
- A captain who is locked out of a text starts on a fresh clock when it is free. The rival could
  otherwise lock it for each of their visits, and let the clock run between.
- A teammate's token stops the attacking captain's clock, which runs on if it is withdrawn.
- An offer to end, pause or amend starts no clock, so that ignoring it costs nothing.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta

from parley.core.errors import Refusal
from parley.core.people import Actor
from parley.core.steps import Step

from .. import absence
from ..journal import Kind
from ..models import Member, Offer
from ..rules.handshakes import OfferKind
from ..rules.moves import Move
from ..state import WarState
from . import handshakes


def moved(war: WarState, member: Member) -> None:
    """Their side has put something new before the other: an act, an answer or a text."""
    game, side = war.game, member.side
    game.clocks_before = {}
    if game.last_mover != side:
        game.last_mover, war.sides[1 - side].withdrawals = side, 0
        war.restart_clock(war.captains[side])
    war.restart_clock(war.captains[1 - side])
    if absence.facts_overdue(war):  # A rival who rewrites them at once leaves no time to sign.
        war.sides[side].signed_facts = True


def offered(war: WarState, offer: Offer) -> None:
    """Like `moved`, for a move that can be cancelled. Call it before the phase changes."""
    readings = [absence.clock_reading(war, captain).total_seconds() for captain in war.captains]
    before = {"version": offer.version, "mover": war.game.last_mover, "readings": readings}
    moved(war, war.seat(offer.member_id))
    war.game.clocks_before = before


@contextmanager
def withdrawing(war: WarState, offer: Offer) -> Iterator[None]:
    """Once the offer is gone, put the clocks back.

    From a captain's second withdrawal, the time that the offer stood counts against them. Else they
    could stall for ever, by withdrawing just before each of the other captain's visits.
    """
    game, side = war.game, war.sides[offer.side]
    if war.phase not in offer.handshake.holds_up:
        yield
        return
    readings = [absence.clock_reading(war, captain) for captain in war.captains]
    stood = min(war.now - offer.at, readings[1 - side.index], war.wait / 3)
    wound = {side.index}
    if game.clocks_before.get("version") == offer.version:
        readings = [timedelta(seconds=each) for each in game.clocks_before["readings"]]
        game.last_mover, game.clocks_before, wound = game.clocks_before["mover"], {}, {0, 1}
    if offer.member_id == side.captain_id:  # A planted teammate must not run their captain's clock.
        readings[side.index] += stood if side.withdrawals else timedelta()
        side.withdrawals += 1
    yield
    for index in wound:
        war.captains[index].awaited_for = war.clock_key
        war.run_clock(war.captains[index], readings[index])


def level(war: WarState) -> None:
    """Both sides have signed, so each one's next move is its first."""
    war.game.last_mover, war.game.clocks_before = None, {}
    for side in war.sides:
        side.withdrawals = 0


def pass_on(war: WarState, old: Member, new: Member) -> None:
    """The clock goes with the seat, so that passing it around buys no time."""
    new.awaited_for, new.awaited_since, new.waited = old.awaited_for, old.awaited_since, old.waited
    new.remind_at = old.remind_at or (old.awaited_since and war.clock_time + war.reminder)


def pause(*, actor: Actor, number: int, version: int | None = None) -> None:
    with WarState.play(number, actor, Move.PAUSE) as war:
        captain = war.captain(actor)
        if war.paused:
            raise Refusal("The clocks are stopped already.", Step(Move.RESUME))
        if handshakes.sign(war, OfferKind.PAUSE, captain, version, "asks to stop the clocks"):
            war.game.paused_at = war.now
            war.record(Kind.PAUSED, "The clocks stop. Play may go on, and nobody can be timed out.")


def resume(*, actor: Actor, number: int) -> None:
    """Everyone is left a third of the wait at least."""
    with WarState.play(number, actor, Move.RESUME) as war:
        captain = war.captain(actor)
        if war.game.paused_at is None:
            raise Refusal("The clocks are running.", Step(Move.PAUSE))
        stopped, war.game.paused_at = war.now - war.game.paused_at, None
        most = war.wait * 2 / 3
        for seat in war.seats:
            seat.waited = min(seat.waited, most)
            seat.remind_at = seat.remind_at and seat.remind_at + stopped
            seat.gone_at = seat.gone_at and max(seat.gone_at + stopped, war.now - most)
            if seat.awaited_since:
                seat.awaited_since = max(seat.awaited_since + stopped, war.now - most)
        for side in war.sides:
            side.claimed_at = side.claimed_at and side.claimed_at + stopped
            side.seated_at = side.seated_at and side.seated_at + stopped
            side.spared_at = side.spared_at and side.spared_at + stopped
        if war.game.begun_at and war.turn.settled_at:
            war.turn.settled_at += stopped
        war.game.clocks_before = {}
        handshakes.renew(war, OfferKind.PAUSE)
        war.record(Kind.RESUMED, f"{captain.ref} starts the clocks again.")
