"""Fulfilling an Oath, with all of its cards or by leverage.

Claims are made outside conflicts. No purse changes once a story has ended, so they stay open for
ever, and nobody can keep an Oath from being fulfilled by ending the story or by leaving it.
"""

from parley.core import limits, words
from parley.core.errors import Refusal
from parley.core.people import Actor
from parley.core.steps import Step

from .. import conf
from ..journal import Kind
from ..models import Oath, Seat
from ..rules.moves import Move
from ..rules.vocabulary import Cause, NoteKind, OathStatus
from ..state import StoryState
from . import effects
from .base import playing, require_free


def fulfill(*, actor: Actor, number: int, aspect: str, text: str) -> None:
    with playing(number, actor, Move.FULFILL) as (story, seat):
        _require_moment(story, seat)
        oath = _within_reach(
            story, seat, story.sworn(seat), "yours", aspect, story.game.aspect_cards
        )
        text = story.write(limits.statement(text, "announcement"), seat)
        oath.status = OathStatus.FULFILLED
        deed = f"{seat.ref} fulfils the Oath of {oath.ref}"
        noted, note = effects.trigger(story, NoteKind.FULFILMENT, f"{deed}.", text)
        story.record(Kind.FULFILLED, f"{deed}{noted}:", text=text, aspect=oath.aspect.id, note=note)


def leverage(*, actor: Actor, number: int, aspect: str, text: str) -> None:
    with playing(number, actor, Move.LEVERAGE) as (story, seat):
        _require_moment(story, seat)
        aimed = story.targeted(seat)
        if aimed is None:
            raise Refusal("Leverage belongs to the second rules, and this story uses the first.")
        if not aimed.open:
            raise Refusal(f"Your Targeted Oath is {aimed.status}, so leverage can't fulfil it.")
        theirs = [o for o in story.oaths if o.seat == aimed.target or o.pk in seat.earned]
        if not theirs:
            raise Refusal("Your Targeted Oath has no target.", Step(Move.RETARGET))
        whose = f"your target, {(aimed.target or theirs[0].seat).name},"
        oath = _within_reach(story, seat, theirs, whose, aspect, conf.LEVERAGE_CARDS())
        effects.reword(story, oath, effects.oath_text(story, text), Cause.LEVERAGE)
        aimed.status = OathStatus.FULFILLED
        deed = f"{seat.ref} fulfils the Oath of {aimed.ref} by leverage over {oath.seat.ref}"
        reads = f"The Oath of {oath.ref} now reads:"
        noted, note = effects.trigger(story, NoteKind.LEVERAGE, f"{deed}. {reads}", oath.text)
        story.record(
            Kind.LEVERAGED,
            f"{deed}{noted}. {reads}",
            text=oath.text,
            aspect=oath.aspect.id,
            note=note,
        )


def _require_moment(story: StoryState, seat: Seat) -> None:
    if not story.claimable(seat):
        story.require_open()
        require_free(seat)


def _within_reach(
    story: StoryState, seat: Seat, among: list[Oath], whose: str, aspect: str, need: int
) -> Oath:
    """The Oath that `aspect` names, if `seat` may claim it."""
    oath = words.choose(aspect, {each.aspect: each for each in among}, f"Aspect of {whose}")
    if oath in story.claimable(seat):
        return oath
    if not oath.open:
        raise Refusal(f"The Oath of {oath.aspect} is {oath.status}, and that is for ever.")
    if oath.in_default and oath.seat == seat:
        raise Refusal(f"The story ended before you paid your betrayal of {oath.aspect}.")
    held = seat.purse.get(oath.aspect, 0)
    raise Refusal(f"That takes {need} {oath.aspect}, and you hold {held}.", Step(Move.PURSE))
