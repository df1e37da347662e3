"""Fulfilling an Oath, with all of its cards or by leverage."""

from parley.core import limits, words
from parley.core.errors import Refusal
from parley.core.people import Actor

from .. import conf
from ..journal import Kind
from ..models import Oath, Seat
from ..rules.terms import Cause, NoteKind, OathStatus
from ..table import StoryTable
from . import effects
from .base import playing, require_dealt, require_free


def fulfill(*, actor: Actor, number: int, aspect: str, text: str) -> None:
    with playing(number, actor) as (table, seat):
        _require_moment(table, seat)
        oath = _claimed(table, seat, seat, aspect, table.game.aspect_cards)
        text = limits.statement(text, "announcement")
        oath.status = OathStatus.FULFILLED
        deed = f"{seat.name} fulfils the Oath of {oath.aspect}"
        noted = effects.trigger(table, NoteKind.FULFILMENT, f"{deed}.", text)
        table.record(Kind.FULFILLED, f"{deed}{noted}:", text=text, aspect=oath.aspect)


def leverage(*, actor: Actor, number: int, aspect: str, text: str) -> None:
    with playing(number, actor) as (table, seat):
        _require_moment(table, seat)
        aimed = table.targeted(seat)
        if aimed is None:
            raise Refusal("Leverage belongs to the second rules, and this story uses the first.")
        if not aimed.open:
            raise Refusal(f"Your Targeted Oath is {aimed.status}, so leverage can't fulfil it.")
        if aimed.target is None:
            raise Refusal("Your Targeted Oath has no target.", "+oath/retarget <player>")
        oath = _claimed(table, seat, aimed.target, aspect, conf.LEVERAGE_CARDS())
        effects.reword(table, oath, effects.oath_text(text), Cause.LEVERAGE)
        aimed.status = OathStatus.FULFILLED
        deed = f"{seat.name} fulfils the Oath of {aimed.aspect} by leverage over {oath.seat.name}"
        reads = f"The Oath of {oath.aspect} now reads:"
        noted = effects.trigger(table, NoteKind.LEVERAGE, f"{deed}. {reads}", oath.text)
        table.record(
            Kind.LEVERAGED,
            f"{deed}{noted}. {reads}",
            text=oath.text,
            aspect=oath.aspect,
            fulfilled=aimed.aspect,
        )


def _require_moment(table: StoryTable, seat: Seat) -> None:
    if not table.claimable(seat):
        require_dealt(table)
        require_free(seat)


def _claimed(table: StoryTable, seat: Seat, owner: Seat, aspect: str, need: int) -> Oath:
    """The Oath of `owner` that `aspect` names, if `seat` holds the cards to claim it."""
    sworn = {oath.aspect: oath for oath in table.sworn(owner)}
    whose = "yours" if owner == seat else f"your target, {owner.name},"
    oath = words.choose(aspect, sworn, f"Aspect of {whose}")
    if not oath.open:
        raise Refusal(f"The Oath of {oath.aspect} is {oath.status}, and that is for ever.")
    if oath not in table.claimable(seat):
        held = seat.purse.get(oath.aspect, 0)
        raise Refusal(f"That takes {need} {oath.aspect}, and you hold {held}.", "+purse")
    return oath
