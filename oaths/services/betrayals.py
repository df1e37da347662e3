"""Paying a betrayal. `aspect` may be left out wherever only one could be meant."""

from collections.abc import Iterator
from contextlib import contextmanager

from parley.core import limits, words
from parley.core.people import Actor

from ..journal import Kind
from ..models import Betrayal
from ..moves import Move
from ..rules import wording
from ..rules.terms import Cause, NoteKind, OathStatus, Payment
from ..scene import Scene
from ..table import StoryTable
from . import effects
from .base import allowed, playing


@contextmanager
def _owed(
    number: int, actor: Actor, move: Move, aspect: str
) -> Iterator[tuple[StoryTable, Scene, Betrayal]]:
    with playing(number, actor) as (table, seat):
        option = allowed(table, seat, move, aspect)
        assert option.debt is not None
        yield table, option.scene, option.debt


def suggest(*, actor: Actor, number: int, text: str, aspect: str = "") -> None:
    with _owed(number, actor, Move.SUGGEST, aspect) as (table, scene, debt):
        debt.suggestion = limits.statement(text, "suggestion")
        debt.suggested = True
        summary = f"{actor.name} suggests how {debt.oath.seat.name} betrays {debt.oath.aspect}:"
        table.record(Kind.SUGGESTED, summary, text=debt.suggestion, chapter=scene.number)


def dictate(*, actor: Actor, number: int, text: str, aspect: str = "") -> None:
    """The words take effect when the debtor betrays, and may be replaced until then."""
    with _owed(number, actor, Move.DICTATE, aspect) as (table, scene, debt):
        debt.dictation = effects.oath_text(text)
        debt.dictated = True
        summary = f"{actor.name} dictates {debt.oath.seat.name}'s new Oath of {debt.oath.aspect}:"
        table.record(Kind.DICTATED, summary, text=debt.dictation, chapter=scene.number)


def submit(*, actor: Actor, number: int, aspect: str = "") -> None:
    with _owed(number, actor, Move.SUBMIT, aspect) as (table, scene, debt):
        debt.submitted = True
        table.record(
            Kind.SUBMITTED,
            f"{actor.name} submits. {scene.creditor(debt).seat.name} says what they do, and "
            f"dictates a new Oath of {debt.oath.aspect}, which must not fulfil either side's Oath.",
            chapter=scene.number,
        )


def betray(*, actor: Actor, number: int, text: str, aspect: str = "") -> None:
    with _owed(number, actor, Move.BETRAY, aspect) as (table, scene, debt):
        effects.betray(table, scene, debt, limits.statement(text, "betrayal"))


def rewrite(*, actor: Actor, number: int, old: str, new: str, aspect: str = "") -> None:
    with _owed(number, actor, Move.REWRITE, aspect) as (table, scene, debt):
        oath = debt.oath
        text, old, new = wording.rewrite(oath.text, old, limits.name(new, "new word"))
        effects.reword(table, oath, effects.oath_text(text), Cause.LESSER)
        debt.payment = Payment.BETRAYED
        deed = f"{actor.name} betrays the Oath of {oath.aspect}"
        noted = effects.trigger(table, NoteKind.BETRAYAL, f"{deed}. It now reads:", text, scene)
        table.record(
            Kind.REWROTE,
            f"{deed}{noted}: '{words.brief(old)}' becomes '{words.brief(new)}'.",
            text=oath.text,
            chapter=scene.number,
            aspect=oath.aspect,
            old=old,
            new=new,
        )


def doomed(*, actor: Actor, number: int, aspect: str = "") -> str:
    """The Aspect that `destroy` would ruin, for asking first. Changes nothing."""
    table = StoryTable.load(number, actor)
    option = allowed(table, table.player(actor), Move.DESTROY, aspect)
    assert option.debt is not None
    return option.debt.oath.aspect


def destroy(*, actor: Actor, number: int, text: str, aspect: str = "") -> None:
    with _owed(number, actor, Move.DESTROY, aspect) as (table, scene, debt):
        oath, text = debt.oath, limits.statement(text, "destruction")
        changes: effects.Changes = []
        for seat in scene.seats:
            if held := seat.purse.get(oath.aspect):
                changes += effects.take(seat, {oath.aspect: held})
                oath.destroyed += held
        oath.status, debt.payment = OathStatus.UNATTAINABLE, Payment.DESTROYED
        deed = f"{actor.name} destroys {oath.aspect} rather than betray its Oath"
        noted = effects.trigger(table, NoteKind.DESTRUCTION, f"{deed}.", text, scene)
        table.record(
            Kind.DESTROYED,
            f"{deed}{noted}. With {words.count(oath.destroyed, 'card')} gone, it is unattainable:",
            text=text,
            chapter=scene.number,
            aspect=oath.aspect,
            cards=changes,
        )
