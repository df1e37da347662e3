"""The parts of a prompt for captains who are seldom online together."""

from parley.core.holidays import notice
from parley.core.steps import Step

from ..rules.handshakes import OfferKind
from ..rules.moves import Move
from .advice import Advice, signing
from .status import OfferView


def readiness(advice: Advice, ready: OfferView) -> str:
    who = "You are" if ready.who == advice.me.who else f"{ready.name} is"
    other = "the other side" if ready.side == advice.me.side else "your side"
    if ready.holds is None:
        return f"{who} ready."
    if ready.holds:
        return f"{who} ready, and holding through one act by {other}."
    return f"{who} still ready, but another act by {other} voids that."


def offer_hold(advice: Advice) -> None:
    ready = advice.view.offer(OfferKind.READY)
    if advice.me.by_post and (ready is None or (ready.who, ready.holds) == (advice.me.who, None)):
        plain = signing(advice.view, OfferKind.READY)
        advice.add(
            f"{advice.rival} is offline, so holding your ready may save a wait: it outlasts one "
            "act of theirs, unless that turns the outcome against you.",
            Step(Move.HOLD, exhibits=plain.exhibits, shown_by=plain.shown_by, **plain.given),
        )


def held(advice: Advice) -> None:
    ready = advice.view.offer(OfferKind.READY)
    if ready and ready.who == advice.me.who and ready.holds is not None:
        advice.steps[:0] = [Step(Move.SHOW), Step(Move.CANCEL, "Stop being ready")]


def offer_ahead(advice: Advice) -> None:
    me, last = advice.me, advice.turn.number == advice.view.terms["turns"]
    if me.by_post and not (advice.attacking or me.ahead or last):
        advice.add(
            f"{advice.rival} is offline, so you may save a wait by declaring your next attack now. "
            "It stays secret until the turn opens.",
            Step(Move.DECLARE_AHEAD, **advice.usual_attack),
        )


def declared_ahead(advice: Advice) -> None:
    """Cancelling takes this back before anything else, so no other step may offer to cancel."""
    if ahead := advice.me.ahead:
        advice.steps[:] = [step for step in advice.steps if step.move is not Move.CANCEL]
        advice.add(
            f"Your attack for turn {ahead.turn} is declared, in secret.",
            Step(Move.CANCEL, "Take back your next attack", about=ahead.statement),
        )


def holidays(advice: Advice) -> None:
    """The viewer's own, and the captains', since play waits on nobody else."""
    sides, who = advice.view.sides, advice.me.who
    for side in sides:
        for person in side.members:
            if person.back_at and person.who == who:
                advice.add(notice(person.back_at))
            elif person.back_at and person.who == side.captain.who:
                advice.add(notice(person.back_at, of=person.name))
