"""Asking about cards, and proving a holding. Only the two players hear either."""

from parley.core import limits
from parley.core.errors import Refusal
from parley.core.people import Actor

from ..journal import Kind
from ..models import Seat
from ..rules import cards, contest
from ..table import StoryTable
from .base import playing, require_dealt


def ask(*, actor: Actor, number: int, player: str, text: str) -> None:
    with playing(number, actor) as (table, seat):
        other = _listener(table, seat, player, "+purse/ask <player> = ...")
        text = limits.statement(text, "question")
        summary = f"{seat.name} asks {other.name}, who may answer truly or not:"
        table.record(Kind.ASKED, summary, text=text, to=[seat, other])


def answer(*, actor: Actor, number: int, player: str, text: str) -> None:
    with playing(number, actor) as (table, seat):
        other = _listener(table, seat, player, "+purse/answer <player> = ...")
        text = limits.statement(text, "answer")
        summary = f"{seat.name} answers {other.name}, with no proof:"
        table.record(Kind.ASKED, summary, text=text, to=[seat, other])


def show(*, actor: Actor, number: int, player: str, offer: str) -> None:
    with playing(number, actor) as (table, seat):
        usage = "+purse/show <player> = <cards>"
        other = _listener(table, seat, player, usage)
        try:
            shown = cards.read(offer, table.aspects)
            contest.check_held(shown, seat.purse)
        except Refusal as refusal:
            raise Refusal(refusal.reason, "+purse", usage) from None
        if not shown:
            raise Refusal("Name at least one card to show.", usage)
        summary = f"{seat.name} proves to {other.name} a holding of {cards.written(shown)}."
        table.record(Kind.SHOWN, summary, to=[seat, other])


def _listener(table: StoryTable, seat: Seat, player: str, usage: str) -> Seat:
    require_dealt(table)
    if not table.second:
        raise Refusal("Under the first rules, only a bid shows what a purse holds.")
    other = table.named(player, usage)
    if other == seat:
        raise Refusal("Name another player. Your own cards are in your purse.", "+purse", usage)
    return other
