"""The parts of a prompt for captains who are seldom online together."""

from parley.core.games.holidays import notice
from parley.core.steps import Step

from ..rules.handshakes import HOLDING, OfferKind
from ..rules.moves import Move
from .advice import Advice, signing
from .status import OfferView


def readiness(advice: Advice, ready: OfferView) -> str:
    if ready.holds == 0:
        other = "the other side" if ready.side == advice.me.side else "your side"
        return f"{ready.name} is still ready, but another act by {other} voids that."
    return f"{ready.name} {HOLDING if ready.holds else 'is ready'}."


def offer_hold(advice: Advice) -> None:
    ready = advice.view.offer(OfferKind.READY)
    if advice.me.by_post and (ready is None or (ready.who, ready.holds) == (advice.me.who, None)):
        plain = signing(advice.view, OfferKind.READY)
        hold = Step(Move.HOLD, exhibits=plain.exhibits, shown_by=plain.shown_by, **plain.given)
        advice.hint(f"{advice.rival} is offline, so you may stay ready through one act.", hold)


def offer_ahead(advice: Advice) -> None:
    me, last = advice.me, advice.turn.number == advice.view.terms["turns"]
    if me.by_post and not (advice.attacking or me.ahead or last):
        ahead = Step(Move.DECLARE_AHEAD, **advice.usual_attack)
        note = f"{advice.rival} is offline, so you may declare your next attack now, in secret."
        advice.tip(note, ahead)


def declared_ahead(advice: Advice) -> None:
    """Cancelling takes this back before anything else, so no other step may offer to cancel."""
    if ahead := advice.me.ahead:
        advice.spare[:] = [step for step in advice.spare if step.move is not Move.CANCEL]
        advice.mention(
            f"Your attack for turn {ahead.turn} is declared, in secret.",
            Step(Move.CANCEL, "Take back your next attack", about=ahead.statement),
        )


def holidays(advice: Advice) -> None:
    """The viewer's own, and the captains', since play waits on nobody else."""
    sides, who = advice.view.sides, advice.me.who
    for side in sides:
        for person in side.members:
            if person.back_at and person.who == who:
                advice.mention(notice(person.back_at))
            elif person.back_at and person.who == side.captain.who:
                advice.mention(notice(person.back_at, of=person.name))
