"""Stopping and starting a war's clocks."""

from parley.core.errors import Refusal
from parley.core.people import Actor
from parley.core.steps import Step

from ..journal import Kind
from ..rules.handshakes import OfferKind
from ..rules.moves import Move
from ..state import WarState
from . import handshakes


def pause(*, actor: Actor, number: int, version: int | None = None) -> None:
    with WarState.play(number, actor, Move.PAUSE) as war:
        captain = war.captain(actor)
        if war.game.paused_at:
            raise Refusal("The clocks are stopped already.", Step(Move.RESUME))
        if handshakes.sign(war, OfferKind.PAUSE, captain, version, "asks to stop the clocks"):
            war.game.paused_at = war.now
            war.record(Kind.PAUSED, "The clocks stop. Play may go on, and nobody can be timed out.")


def resume(*, actor: Actor, number: int) -> None:
    with WarState.play(number, actor, Move.RESUME) as war:
        captain = war.captain(actor)
        if war.game.paused_at is None:
            raise Refusal("The clocks are running.", Step(Move.PAUSE))
        stopped, war.game.paused_at = war.now - war.game.paused_at, None
        for seat in war.seats:
            seat.awaited_since = seat.awaited_since and seat.awaited_since + stopped
            seat.remind_at = seat.remind_at and seat.remind_at + stopped
        handshakes.renew(war, OfferKind.PAUSE)
        war.record(Kind.RESUMED, f"{captain.name} starts the clocks again.")
