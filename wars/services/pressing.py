"""Going on without an opponent who won't agree."""

from parley.core import words
from parley.core.errors import Refusal
from parley.core.people import Actor
from parley.core.texts import NOTHING

from .. import absence, conf, loadouts
from ..journal import Kind
from ..models import Member
from ..rules.handshakes import OfferKind
from ..rules.moves import Move
from ..rules.roll import Risk
from ..rules.vocabulary import Phase
from ..state import WarState
from . import clocks, closing, handshakes, turns

#: What a turn keeps of a denied declaration. The statement is set aside.
_KEPT, _KEPT_NAMES = ("risk", "loadout", "edge", "close"), ("captain", "item", "gift")


def denied(war: WarState) -> None:
    """Count the declaration that has just been denied, and keep it for a press."""
    turn = war.turn
    turn.denials += 1
    names = {column: getattr(turn, column).ref for column in _KEPT_NAMES}
    turn.denied = {column: getattr(turn, column) for column in _KEPT} | names
    if absence.may_press_roll(war):
        war.game.disputed_at = war.game.disputed_at or war.now


def press(*, actor: Actor, number: int) -> None:
    with WarState.play(number, actor, Move.PRESS) as war:
        captain = war.captain(actor)
        if war.phase is Phase.FACTS:
            _press_facts(war, captain)
        else:
            _press_roll(war, captain)


def _press_roll(war: WarState, captain: Member) -> None:
    turn, needed = war.turn, conf.DENIALS()
    if needed is None:
        raise Refusal("On this game, a declaration can't be pressed.")
    if not absence.may_press_roll(war):
        raise Refusal(
            f"You can press once {words.count(needed, 'declaration has', 'declarations have')} "
            f"been denied in a turn. In this one the count is {turn.denials}."
        )
    for column in _KEPT:
        setattr(turn, column, turn.denied[column])
    for column in _KEPT_NAMES:
        setattr(turn, column, war.fill(turn.denied[column]))
    turn.statement, turn.pressed_by = NOTHING, captain.name
    using = loadouts.template(loadouts.of(turn))
    war.record(
        Kind.PRESSED,
        f"After {words.count(turn.denials, 'denial')}, {captain.ref} presses the last attack "
        f"denied: {Risk(turn.risk).word} risk, using {using}, at edge "
        f"{turn.edge:+}. Its statement is set aside, so no success or failure is in force.",
    )
    handshakes.renew(war, OfferKind.DECLARATION, OfferKind.CASHOUT, OfferKind.END)
    clocks.moved(war, captain)
    turns.make_roll(war)


def _press_facts(war: WarState, captain: Member) -> None:
    war.require_unheld()
    if war.paused:
        raise Refusal("The clocks are stopped, so the facts can't be pressed.")
    open_for = words.span(war.now - (war.turn.settled_at or war.now))
    if not absence.facts_overdue(war):
        raise Refusal(
            f"You can press once the facts have been open for {words.span(war.two_waits)}. "
            f"They have been open for {open_for}."
        )
    if not absence.may_press_facts(war, captain.side):
        raise Refusal("Only a captain who has agreed to some version of the facts can press.")
    war.turn.facts_pressed_by = captain.name
    war.record(
        Kind.PRESSED,
        f"After {open_for} without agreement, {captain.ref} presses. "
        "Neither side names a fact this turn.",
    )
    if signed := war.offer(OfferKind.FACTS):
        handshakes.remove(war, signed)
    handshakes.renew(war, OfferKind.FACTS)
    closing.close(war)
