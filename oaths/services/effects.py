"""The changes that several moves make: to purses, to wordings and to the board."""

from typing import Any

from parley.core import limits
from parley.core.errors import Refusal

from .. import conf
from ..journal import Kind
from ..models import Betrayal, Note, Oath, Seat, Wording
from ..rules import cards, wording
from ..rules.cards import Cards
from ..rules.terms import Cause, NoteKind, Payment
from ..scene import Scene
from ..table import StoryTable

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


def oath_text(text: str) -> str:
    text = limits.statement(text, "Oath")
    if not wording.spans(text):
        raise Refusal("An Oath needs at least one word.")
    return text


def reword(table: StoryTable, oath: Oath, text: str, cause: Cause) -> None:
    if text != oath.text:
        Wording.objects.create(oath=oath, text=oath.text, cause=cause, until=table.now)
        oath.text = text


def add_note(table: StoryTable, kind: NoteKind, text: str, **columns: Any) -> Note:
    story = table.game
    story.posted += 1
    return Note.objects.create(
        game=story,
        number=story.posted,
        kind=kind,
        text=text,
        act=story.act,
        at=table.now,
        **columns,
    )


def trigger(
    table: StoryTable, kind: NoteKind, text: str, quote: str, scene: Scene | None = None
) -> str:
    """Post the note for an event, if such events post. Returns words that point to the note."""
    if kind not in conf.BOARD_EVENTS():
        return ""
    conflict, parent = (scene.number, scene.conflict.note) if scene else (None, None)
    note = add_note(table, kind, text, quote=quote, conflict=conflict, builds_on=parent)
    return f" (note #{note.number})"


def betray(table: StoryTable, scene: Scene, debt: Betrayal, text: str) -> None:
    """Pay a betrayal in prose, or with none if its debtor was skipped."""
    oath = debt.oath
    debt.payment = Payment.BETRAYED
    how = "completely betrays" if debt.complete else "betrays"
    deed = f"{oath.seat.name} {how} the Oath of {oath.aspect}"
    told = f"{deed}, driven to it by {scene.creditor(debt).seat.name}."
    noted = trigger(table, NoteKind.BETRAYAL, told, text, scene)
    table.record(
        Kind.BETRAYED,
        f"{deed}{noted}{':' if text else '.'}",
        text=text,
        chapter=scene.number,
        aspect=oath.aspect,
        complete=debt.complete,
    )
    if debt.dictation:
        reword(table, oath, debt.dictation, Cause.COMPLETE)
        summary = f"The Oath of {oath.aspect} now reads:"
        table.record(Kind.REWORDED, summary, text=oath.text, chapter=scene.number)


def lapse(table: StoryTable, scene: Scene) -> None:
    """Write off what is still owed in a conflict."""
    for debt in scene.debts:
        debt.payment = Payment.LAPSED
        summary = f"The betrayal of {debt.oath.aspect} that {debt.oath.seat.name} owed lapses."
        table.record(Kind.LAPSED, summary, chapter=scene.number)
