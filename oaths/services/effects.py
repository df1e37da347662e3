"""The changes that several moves make: to purses, to wordings and to the board."""

from collections.abc import Collection
from typing import Any, cast

from parley.core import limits, words
from parley.core.errors import Refusal
from parley.core.storage.texts import HIDDEN, NOTHING, Said

from .. import conf
from ..conflict import ConflictState
from ..journal import Kind
from ..models import Betrayal, Note, Oath, Seat, Wording
from ..rules import cards, dealing, wording
from ..rules.cards import Cards
from ..rules.vocabulary import Cause, NoteKind, Payment
from ..state import StoryState

#: [place, Aspect, change], as an entry's `data["cards"]` lists them for the audit.
Changes = list[list[Any]]


def give(seat: Seat, given: Cards) -> Changes:
    seat.purse = cards.plus(seat.purse, given)
    return _changes(seat, given, 1)


def take(seat: Seat, taken: Cards) -> Changes:
    seat.purse = cards.minus(seat.purse, taken)
    return _changes(seat, taken, -1)


def _changes(seat: Seat, moved: Cards, sign: int) -> Changes:
    return [[seat.place, cast(Said, aspect).id, sign * n] for aspect, n in cards.ordered(moved)]


def hand_over(giver: Seat, taker: Seat, passed: Cards) -> Changes:
    return take(giver, passed) + give(taker, passed)


def draw(purse: Cards, *, sparing: Collection[str] = ()) -> Said:
    """The Aspect of one card at random, if there is any."""
    return cast(Said, dealing.draw(purse, dealing.source, sparing=sparing)) or NOTHING


def oath_text(story: StoryState, text: str, was: str = "") -> Said:
    """Store the mover's words for an Oath."""
    text = limits.statement(text, "Oath", was=was)
    if text == HIDDEN:
        raise Refusal("That is the mark of a hidden text, so it can't be an Oath.")
    if not wording.spans(text):
        raise Refusal("An Oath needs at least one word.")
    return story.write(text, story.movers_seat)


def reword(story: StoryState, oath: Oath, text: Said, cause: Cause) -> None:
    """A wording is kept only if it reads differently."""
    if text != oath.text:
        story.add(Wording(oath=oath, text=oath.text, cause=cause, until=story.now))
    oath.text = text


def add_note(story: StoryState, kind: NoteKind, **columns: Any) -> Note:
    game = story.game
    game.posted += 1
    return story.add(
        Note(game=game, number=game.posted, kind=kind, act=game.act, at=story.now, **columns)
    )


def trigger(
    story: StoryState,
    kind: NoteKind,
    sentence: str,
    quote: Said,
    conflict: ConflictState | None = None,
) -> tuple[str, int | None]:
    """Post the note for an event, if such events post. Returns words for it, and its number."""
    if kind not in conf.BOARD_EVENTS():
        return "", None
    number, parent = (conflict.number, conflict.row.note) if conflict else (None, None)
    note = add_note(story, kind, sentence=sentence, quote=quote, conflict=number, builds_on=parent)
    return f" (note #{note.number})", note.number


def post_wavering(story: StoryState, conflict: ConflictState) -> None:
    """The one note for all of a conflict's betrayals. Of a tie's two outcomes it has the first."""
    debtors = dict.fromkeys(debt.oath.seat.ref for debt in conflict.betrayals)
    if told := story.outcomes(conflict.number):
        lead, quote = f"As {told[0].by} tells it:", cast(Said, story.fill(told[0].text))
    else:
        side = conflict.initiator if conflict.row.claim else conflict.resister
        lead = f"Nobody told the outcome. It began with {side.seat.ref}:"
        quote = conflict.row.claim or conflict.row.objection
    sentence = f"{words.listed(debtors)} wavered. {lead}"
    _, note = trigger(story, NoteKind.BETRAYAL, sentence, quote, conflict)
    if note:
        summary = f"Conflict {conflict.number} goes on the board, as note #{note}."
        story.record(Kind.POSTED, summary, chapter=conflict.number, note=note)


def about(debt: Betrayal) -> dict[str, Any]:
    """What an entry about a debt stores."""
    return {"debt": debt.pk, "aspect": debt.oath.aspect.id}


def betray(story: StoryState, conflict: ConflictState, debt: Betrayal, text: str) -> None:
    """Pay a betrayal in prose, or with none if its debtor was skipped."""
    oath, said = debt.oath, story.write(text, debt.oath.seat)
    debt.payment = Payment.BETRAYED
    how = "completely betrays" if debt.complete else "betrays"
    deed = f"{oath.seat.ref} {how} the Oath of {oath.ref}"
    summary = f"{deed}{':' if text else '.'}"
    story.record(Kind.BETRAYED, summary, text=said, chapter=conflict.number, **about(debt))
    if debt.dictation:
        reword(story, oath, debt.dictation, Cause.COMPLETE)
        summary = f"The Oath of {oath.ref} now reads:"
        story.record(Kind.REWORDED, summary, text=oath.text, chapter=conflict.number, **about(debt))


def lapse(story: StoryState, conflict: ConflictState) -> None:
    """Write off what is still owed in a conflict."""
    for debt in conflict.debts:
        debt.payment = Payment.LAPSED
        summary = f"The betrayal of {debt.oath.ref} that {debt.oath.seat.ref} owed lapses."
        story.record(Kind.LAPSED, summary, chapter=conflict.number, **about(debt))
