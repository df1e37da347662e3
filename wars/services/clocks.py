"""Stopping and starting a war's clocks."""

from parley.core.errors import Refusal
from parley.core.people import Actor

from ..journal import Kind
from ..rules.phases import Matter, Move
from ..table import WarTable
from . import handshakes


def pause(*, actor: Actor, number: int, version: int | None = None) -> None:
    with WarTable.play(number, actor, Move.PAUSE) as war:
        captain = war.captain(actor)
        if war.game.paused_at:
            raise Refusal("The clocks are stopped already.", "+war/resume")
        if handshakes.sign(war, Matter.PAUSE, captain, version, "asks to stop the clocks"):
            war.game.paused_at = war.now
            war.record(Kind.PAUSED, "The clocks stop. Play may go on, and nobody can be timed out.")


def resume(*, actor: Actor, number: int) -> None:
    with WarTable.play(number, actor, Move.PAUSE) as war:
        captain = war.captain(actor)
        if war.game.paused_at is None:
            raise Refusal("The clocks are running.", "+war/pause")
        stopped, war.game.paused_at = war.now - war.game.paused_at, None
        for seat in war.seats:
            seat.awaited_since = seat.awaited_since and seat.awaited_since + stopped
            seat.remind_at = seat.remind_at and seat.remind_at + stopped
        handshakes.renew(war, Matter.PAUSE)
        war.record(Kind.RESUMED, f"{captain.name} starts the clocks again.")
