"""Storing what `rules.clock` makes of a move, and stopping and starting the clock."""

from dataclasses import replace

from parley.core import words
from parley.core.errors import Refusal
from parley.core.people import Actor
from parley.core.steps import Step

from ..journal import Kind
from ..rules.clock import Clock
from ..rules.handshakes import OfferKind
from ..rules.moves import Move
from ..state import THE_MOVE, WarState
from . import handshakes


def store(war: WarState, clock: Clock) -> None:
    """Only members hear what a reserve has paid for, since that tells when a player was away."""
    for side, was, left in zip(war.sides, war.clock.reserves, clock.reserves, strict=True):
        if paid := was - left:
            side.overrun += paid
            rest = f"{words.span(left)} of reserve" if left else "no reserve"
            summary = f"{side.ref}'s side ran past its wait, and has {rest} left."
            seconds = paid.total_seconds()
            war.record(Kind.OVERRAN, summary, to=war.players, side=side.index, seconds=seconds)
    war.game.mover = clock.mover
    war.turn.refusals, war.turn.signatures = clock.refusals, list(clock.signatures)
    war.waits.await_from(war.captains[clock.mover], clock.since, THE_MOVE)
    war.waits.await_from(war.captains[1 - clock.mover], None)


def pause(*, actor: Actor, number: int, version: int | None = None) -> None:
    with WarState.play(number, actor, Move.PAUSE) as war:
        captain = war.captain(actor)
        if war.paused:
            raise Refusal("The clock is stopped already.", Step(Move.RESUME))
        if handshakes.sign(war, OfferKind.PAUSE, captain, version, "asks to stop the clock"):
            store(war, war.clock.restarted(war.now))
            war.game.paused_at = war.now
            war.record(Kind.PAUSED, "The clock stops. Play may go on, and nobody can be timed out.")


def resume(*, actor: Actor, number: int) -> None:
    with WarState.play(number, actor, Move.RESUME) as war:
        captain, clock = war.captain(actor), war.clock
        if not war.paused:
            raise Refusal("The clock is running.", Step(Move.PAUSE))
        war.game.paused_at = None
        store(war, replace(clock, since=war.now))
        handshakes.renew(war, OfferKind.PAUSE)
        war.record(Kind.RESUMED, f"{captain.ref} starts the clock again, with a new wait.")
