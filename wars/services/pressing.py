"""Going on without an opponent who won't agree."""

from parley.core import words
from parley.core.errors import Refusal
from parley.core.games import appeals
from parley.core.people import Actor
from parley.core.storage.texts import NOTHING

from .. import loadouts
from ..journal import Kind
from ..models import Member
from ..rules.clock import SIGNATURES
from ..rules.handshakes import BEFORE_THE_ROLL, OfferKind
from ..rules.moves import Move, Phase
from ..rules.roll import Risk
from ..state import WarState
from . import cashouts, handshakes, openings, turns


def press(*, actor: Actor, number: int, token_id: int | None = None) -> None:
    """Press a denied token if there is one, and else the attack or the facts."""
    with WarState.play(number, actor, Move.PRESS) as war:
        captain = war.captain(actor)
        if token_id := token_id or next(iter(war.pressable_tokens(captain.side)), None):
            cashouts.press(war, captain, token_id)
        elif war.phase is Phase.FACTS:
            _press_facts(war, captain)
        elif war.phase in BEFORE_THE_ROLL:
            _press_attack(war, captain)
        else:
            raise Refusal("The attack is rolled and no token is denied, so nothing can be pressed.")


def _press_attack(war: WarState, captain: Member) -> None:
    turn, needed = war.turn, war.clock.most_refusals
    if needed is None:
        raise Refusal("On this game, a declaration can't be pressed.")
    if not war.clock.may_press_attack:
        raise Refusal(
            f"You can press once {words.count(needed, 'declaration has', 'declarations have')} "
            f"been denied or withdrawn in a turn. In this one the count is {turn.refusals}."
        )
    for column in openings.KEPT:
        setattr(turn, column, turn.refused[column])
    for column in openings.KEPT_NAMES:
        setattr(turn, column, war.fill(turn.refused[column]))
    turn.statement, turn.pressed_by = NOTHING, captain.name
    using = loadouts.template(loadouts.of(turn))
    war.record(
        Kind.PRESSED,
        f"After {turn.refusals} denied or withdrawn, {captain.ref} presses the last of those "
        f"attacks: {Risk(turn.risk).word} risk, using {using}, at edge "
        f"{turn.edge:+}. Its statement is set aside, so no success or failure is in force.",
    )
    handshakes.renew(war, OfferKind.DECLARATION)
    turns.make_roll(war)


def _press_facts(war: WarState, captain: Member) -> None:
    rival = war.captains[1 - captain.side]
    if not war.clock.may_press_facts(captain.side):
        raise Refusal(
            f"You can press once {rival.name} has signed this turn's facts {SIGNATURES} times "
            f"without agreement. The count is {war.clock.signatures[rival.side]}."
        )
    war.turn.facts_pressed_by = captain.name
    war.record(Kind.PRESSED, f"The captains can't agree, so {captain.ref} presses the facts.")
    if not war.game.practice:
        summary = f"The facts of turn {war.turn.number} go to staff, as {captain.ref} pressed them."
        appeals.open_for(war, captain, summary, disputed=war.turn.number)
    if signed := war.offer(OfferKind.FACTS):
        handshakes.remove(war, signed)
    turns.close(war, agreed=False)
