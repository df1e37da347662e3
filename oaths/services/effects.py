"""The changes that several moves make: to purses, to wordings and to the board."""

from typing import Any

from parley.core import limits
from parley.core.errors import Refusal
from parley.core.journal import HIDDEN

from .. import conf
from ..conflict import ConflictState
from ..journal import Kind
from ..models import Betrayal, Note, Oath, Seat, Wording
from ..rules import cards, wording
from ..rules.cards import Cards
from ..rules.vocabulary import Cause, NoteKind, Payment
from ..state import StoryState

#: [place, Aspect, change], as an entry's `data["cards"]` lists them for the audit.
Changes = list[list[Any]]


def give(seat: Seat, given: Cards) -> Changes:
    seat.purse = cards.plus(seat.purse, given)
    return [[seat.place, aspect, count] for aspect, count in cards.ordered(given)]


def take(seat: Seat, taken: Cards) -> Changes:
    seat.purse = cards.minus(seat.purse, taken)
    return [[seat.place, aspect, -count] for aspect, count in cards.ordered(taken)]


def hand_over(giver: Seat, taker: Seat, passed: Cards) -> Changes:
    return take(giver, passed) + give(taker, passed)


def oath_text(text: str, was: str = "") -> str:
    text = limits.statement(text, "Oath", was=was)
    if text == HIDDEN:
        raise Refusal("That is the mark of a hidden text, so it can't be an Oath.")
    if not wording.spans(text):
        raise Refusal("An Oath needs at least one word.")
    return text


def reword(story: StoryState, oath: Oath, text: str, cause: Cause) -> None:
    if text != oath.text:
        story.add(Wording(oath=oath, text=oath.text, cause=cause, until=story.now))
        oath.text = text


def add_note(story: StoryState, kind: NoteKind, text: str, **columns: Any) -> Note:
    game = story.game
    game.posted += 1
    return story.add(
        Note(
            game=game,
            number=game.posted,
            kind=kind,
            text=text,
            act=game.act,
            at=story.now,
            **columns,
        )
    )


def trigger(
    story: StoryState, kind: NoteKind, text: str, quote: str, conflict: ConflictState | None = None
) -> str:
    """Post the note for an event, if such events post. Returns words that point to the note."""
    if kind not in conf.BOARD_EVENTS():
        return ""
    number, parent = (conflict.number, conflict.row.note) if conflict else (None, None)
    note = add_note(story, kind, text, quote=quote, conflict=number, builds_on=parent)
    return f" (note #{note.number})"


def betray(story: StoryState, conflict: ConflictState, debt: Betrayal, text: str) -> None:
    """Pay a betrayal in prose, or with none if its debtor was skipped."""
    oath = debt.oath
    debt.payment = Payment.BETRAYED
    how = "completely betrays" if debt.complete else "betrays"
    deed = f"{oath.seat.name} {how} the Oath of {oath.aspect}"
    told = f"{deed}, driven to it by {conflict.creditor(debt).seat.name}."
    noted = trigger(story, NoteKind.BETRAYAL, told, text, conflict)
    story.record(
        Kind.BETRAYED,
        f"{deed}{noted}{':' if text else '.'}",
        text=text,
        chapter=conflict.number,
        aspect=oath.aspect,
        complete=debt.complete,
    )
    if debt.dictation:
        reword(story, oath, debt.dictation, Cause.COMPLETE)
        summary = f"The Oath of {oath.aspect} now reads:"
        story.record(Kind.REWORDED, summary, text=oath.text, chapter=conflict.number)


def lapse(story: StoryState, conflict: ConflictState) -> None:
    """Write off what is still owed in a conflict."""
    for debt in conflict.debts:
        debt.payment = Payment.LAPSED
        summary = f"The betrayal of {debt.oath.aspect} that {debt.oath.seat.name} owed lapses."
        story.record(Kind.LAPSED, summary, chapter=conflict.number)
