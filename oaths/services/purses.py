"""Asking about cards, and proving a holding. Only the two players hear either."""

from parley.core import limits
from parley.core.errors import Refusal
from parley.core.people import Actor
from parley.core.steps import Step
from parley.core.storage.texts import ref

from ..journal import Kind
from ..models import Seat
from ..rules import cards, contest
from ..rules.moves import Move
from ..state import StoryState
from .base import playing


def ask(*, actor: Actor, number: int, who: int, text: str) -> None:
    with playing(number, actor, Move.ASK) as (story, seat):
        other = _listener(story, seat, who, Move.ASK)
        text = limits.statement(text, "question")
        summary = f"{seat.ref} asks {other.ref}, who may answer truly or not:"
        story.record(Kind.ASKED, summary, text=text, to=[seat, other], question=True)


def answer(*, actor: Actor, number: int, who: int, text: str) -> None:
    with playing(number, actor, Move.ANSWER) as (story, seat):
        other = _listener(story, seat, who, Move.ANSWER)
        text = limits.statement(text, "answer")
        summary = f"{seat.ref} answers {other.ref}, with no proof:"
        story.record(Kind.ASKED, summary, text=text, to=[seat, other])


def show(*, actor: Actor, number: int, who: int, offer: str) -> None:
    with playing(number, actor, Move.PROVE) as (story, seat):
        usage = Step(Move.PROVE)
        other = _listener(story, seat, who, Move.PROVE)
        try:
            shown = cards.read(offer, story.aspects)
            contest.check_held(shown, seat.purse)
        except Refusal as refusal:
            raise Refusal(refusal.reason, Step(Move.PURSE), usage) from None
        if not shown:
            raise Refusal("Name at least one card to show.", usage)
        summary = f"{seat.ref} proves to {other.ref} a holding of {cards.written(shown, ref)}."
        story.record(Kind.SHOWN, summary, to=[seat, other])


def _listener(story: StoryState, seat: Seat, who: int, move: Move) -> Seat:
    if not story.second:
        raise Refusal("Under the first rules, only a bid shows what a purse holds.")
    other = story.seated(who)
    if other == seat:
        cause = "Name another player. Your own cards are in your purse."
        raise Refusal(cause, Step(Move.PURSE), Step(move))
    return other
