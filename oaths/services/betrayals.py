"""Paying a betrayal. `aspect` may be left out wherever only one could be meant."""

from collections.abc import Iterator
from contextlib import contextmanager

from parley.core import limits, words
from parley.core.errors import Refusal
from parley.core.people import Actor
from parley.core.steps import Step

from ..conflict import ConflictState
from ..journal import Kind
from ..models import Betrayal
from ..rules import wording
from ..rules.moves import Move
from ..rules.vocabulary import Cause, NoteKind, OathStatus, Payment
from ..state import StoryState
from . import effects
from .base import choosing, foreseen
from .effects import about


@contextmanager
def _owed(
    number: int, actor: Actor, move: Move, aspect: str
) -> Iterator[tuple[StoryState, ConflictState, Betrayal]]:
    with choosing(number, actor, move, aspect) as (story, option):
        assert option.debt is not None
        yield story, option.conflict, option.debt


def suggest(*, actor: Actor, number: int, text: str, aspect: str = "") -> None:
    with _owed(number, actor, Move.SUGGEST, aspect) as (story, conflict, debt):
        debt.suggestion = story.write(limits.statement(text, "suggestion"), story.movers_seat)
        debt.suggested = True
        summary = f"{story.mover} suggests how {debt.oath.seat.ref} betrays {debt.oath.ref}:"
        story.record(
            Kind.SUGGESTED, summary, text=debt.suggestion, chapter=conflict.number, **about(debt)
        )


def dictate(*, actor: Actor, number: int, text: str, aspect: str = "") -> None:
    """The words take effect when the debtor betrays, and may be replaced until then."""
    with _owed(number, actor, Move.DICTATE, aspect) as (story, conflict, debt):
        debt.dictation = effects.oath_text(story, text)
        debt.dictated, debt.version = True, debt.version + 1
        summary = f"{story.mover} dictates {debt.oath.seat.ref}'s new Oath of {debt.oath.ref}:"
        story.record(
            Kind.DICTATED, summary, text=debt.dictation, chapter=conflict.number, **about(debt)
        )


def submit(*, actor: Actor, number: int, aspect: str = "") -> None:
    with _owed(number, actor, Move.SUBMIT, aspect) as (story, conflict, debt):
        debt.submitted = True
        story.record(
            Kind.SUBMITTED,
            f"{story.mover} submits. {conflict.creditor(debt).seat.ref} says what they do, and "
            f"dictates a new Oath of {debt.oath.ref}{conflict.dictation_rule}.",
            chapter=conflict.number,
            **about(debt),
        )


def betray(
    *, actor: Actor, number: int, text: str, aspect: str = "", version: int | None = None
) -> None:
    """`version` is that of the dictated Oath which the player read."""
    with _owed(number, actor, Move.BETRAY, aspect) as (story, conflict, debt):
        if version not in (None, debt.version) and debt.version:
            raise Refusal(
                f"The Oath that {conflict.creditor(debt).seat.name} dictates is now "
                f"#{debt.version}, not #{version}. Read it before you betray.",
                Step(Move.CONFLICT),
            )
        effects.betray(story, conflict, debt, limits.statement(text, "betrayal"))


def rewrite(*, actor: Actor, number: int, old: str, new: str, aspect: str = "") -> None:
    with _owed(number, actor, Move.REWRITE, aspect) as (story, conflict, debt):
        oath, was = debt.oath, debt.oath.text
        text = wording.rewrite(was, old, limits.name(new, "new word"))
        effects.reword(story, oath, effects.oath_text(story, text, was), Cause.LESSER)
        debt.payment = Payment.BETRAYED
        story.record(
            Kind.REWROTE,
            f"{story.mover} betrays the Oath of {oath.ref}",
            text=oath.text,
            was=was.ref,
            chapter=conflict.number,
            **about(debt),
        )


def doomed(*, actor: Actor, number: int, aspect: str = "") -> str:
    """The Aspect that `destroy` would ruin, for asking first. Changes nothing."""
    _, option = foreseen(number, actor, Move.DESTROY, aspect)
    assert option.debt is not None
    return option.debt.oath.aspect


def destroy(*, actor: Actor, number: int, text: str, aspect: str = "") -> None:
    with _owed(number, actor, Move.DESTROY, aspect) as (story, conflict, debt):
        oath, text = debt.oath, story.write(limits.statement(text, "destruction"), debt.oath.seat)
        changes: effects.Changes = []
        for seat in conflict.seats:
            if held := seat.purse.get(oath.aspect):
                changes += effects.take(seat, {oath.aspect: held})
                oath.destroyed += held
        oath.status, debt.payment = OathStatus.UNATTAINABLE, Payment.DESTROYED
        deed = f"{story.mover} destroys {oath.ref} rather than betray its Oath"
        noted, note = effects.trigger(story, NoteKind.DESTRUCTION, f"{deed}.", text, conflict)
        story.record(
            Kind.DESTROYED,
            f"{deed}{noted}. With {words.count(oath.destroyed, 'card')} gone, it is unattainable:",
            text=text,
            chapter=conflict.number,
            note=note,
            cards=changes,
            **about(debt),
        )
