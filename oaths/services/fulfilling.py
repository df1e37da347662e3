"""Fulfilling an Oath, with all of its cards or by leverage.

Claims are made outside conflicts. So after a story reaches its length a player may claim until
their epilogue, or the last conflict could win nothing.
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
        oath = _within_reach(story, seat, seat, aspect, story.game.aspect_cards)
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
        if aimed.target is None:
            raise Refusal("Your Targeted Oath has no target.", Step(Move.RETARGET))
        oath = _within_reach(story, seat, aimed.target, aspect, conf.LEVERAGE_CARDS())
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


def _within_reach(story: StoryState, seat: Seat, owner: Seat, aspect: str, need: int) -> Oath:
    """The Oath of `owner` that `aspect` names, if `seat` holds enough of its cards."""
    sworn = {oath.aspect: oath for oath in story.sworn(owner)}
    whose = "yours" if owner == seat else f"your target, {owner.name},"
    oath = words.choose(aspect, sworn, f"Aspect of {whose}")
    if not oath.open:
        raise Refusal(f"The Oath of {oath.aspect} is {oath.status}, and that is for ever.")
    if oath.in_default and owner == seat:
        raise Refusal(f"The story ended before you paid your betrayal of {oath.aspect}.")
    if oath not in story.claimable(seat):
        held = seat.purse.get(oath.aspect, 0)
        raise Refusal(f"That takes {need} {oath.aspect}, and you hold {held}.", Step(Move.PURSE))
    return oath
