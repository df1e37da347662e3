"""The story board.

A thread is open until a note builds on it or a conflict starts from it. A conflict's one note is
kept apart from the free notes, so that nobody spends the wrong one, and can be written until its
player finishes another conflict.
"""

from typing import Any

from parley.core import limits
from parley.core.errors import Refusal
from parley.core.people import Actor
from parley.core.record.journal import QUOTES
from parley.core.steps import Step
from parley.core.storage.texts import Said

from .. import conf
from ..journal import Kind
from ..models import Conflict, Note, Seat
from ..reads.board import no_note
from ..rules.moves import Move
from ..rules.vocabulary import NoteKind
from ..state import StoryState
from . import effects
from .base import playing


def post(*, actor: Actor, number: int, text: str, builds_on: int | None = None) -> None:
    """Spend a free note."""
    with playing(number, actor, Move.POST) as (story, seat):
        parent = None if builds_on is None else find(story, builds_on)
        if not story.notes_left(seat):
            about = [Step(Move.NOTE)] if seat.may_note else []
            raise Refusal("You have no free note left. Finishing a conflict earns more.", *about)
        _post(story, seat, NoteKind.FREE, text, builds_on=builds_on)
        seat.notes_used += 1
        if parent:
            parent.taken_up = True


def note_conflict(*, actor: Actor, number: int, text: str) -> None:
    """Post the one note that the actor's latest conflict allows, whichever player writes it."""
    with playing(number, actor, Move.NOTE) as (story, seat):
        _note_conflict(story, seat, _noteworthy(story, seat), text)


def post_outcome(*, actor: Actor, number: int) -> int | None:
    """Make that note of the conflict's conclusion. Of the two in a tie, the actor's own.

    If it has posted itself, this only returns that note's number.
    """
    with playing(number, actor, Move.POST_OUTCOME) as (story, seat):
        conflict = _noteworthy(story, seat)
        told = story.outcomes(conflict.number)
        if not told:
            raise Refusal(
                f"Nobody told the outcome of conflict {conflict.number}.", Step(Move.NOTE)
            )
        entry = max(told, key=lambda entry: entry.seat_id == seat.pk)
        for note in story.rows(Note, conflict=conflict.number, removed=False):
            if note.quote.ref == entry.text:
                return int(note.number)
        _note_conflict(story, seat, conflict, story.fill(entry.text), quotes=entry.number)
        return None


def _noteworthy(story: StoryState, seat: Seat) -> Conflict:
    if seat.may_note is None:
        raise Refusal(
            "A finished conflict gets one note, from either player. You have none to write.",
            *([Step(Move.POST)] if story.notes_left(seat) else []),
        )
    return Conflict.objects.get(game=story.game, number=seat.may_note)


def _note_conflict(
    story: StoryState, seat: Seat, conflict: Conflict, text: str, **data: Any
) -> None:
    _post(story, seat, NoteKind.CONFLICT, text, conflict.note, conflict.number, **data)
    for player in story.seats:
        if player.may_note == conflict.number:
            player.may_note = None


def _post(
    story: StoryState,
    seat: Seat,
    kind: NoteKind,
    text: str,
    builds_on: int | None = None,
    conflict: int | None = None,
    **data: Any,
) -> None:
    if not isinstance(text, Said):
        text = story.write(limits.within(text, conf.NOTE_LENGTH(), "note"), seat)
    words = {"quote" if QUOTES in data else "text": text}
    note = effects.add_note(story, kind, seat=seat, builds_on=builds_on, conflict=conflict, **words)
    if seat.board_seen == note.number - 1:
        seat.board_seen = note.number
    about = f", on conflict {conflict}" if conflict else ""
    parent = f", building on #{builds_on}" if builds_on else ""
    summary = f"{seat.ref} posts note #{note.number}{about}{parent}:"
    story.record(Kind.POSTED, summary, text=text, chapter=conflict or 0, note=note.number, **data)


def find(story: StoryState, note: int) -> Note:
    for found in story.rows(Note, number=note, removed=False):
        return found
    raise no_note(note)


def pin(*, actor: Actor, number: int, note: int, pinned: bool = True) -> None:
    with playing(number, actor, Move.PIN if pinned else Move.UNPIN) as (story, _):
        set_pin(story, find(story, note), pinned=pinned)


def set_pin(story: StoryState, note: Note, *, pinned: bool) -> None:
    if note.pinned == pinned:
        state = "pinned already" if pinned else "not pinned"
        raise Refusal(f"Note #{note.number} is {state}.", Step(Move.BOARD))
    if pinned and Note.objects.filter(game=story.game, pinned=True).count() >= conf.MOST_PINS():
        raise Refusal(f"A board has {conf.MOST_PINS()} pins, all in use.", Step(Move.UNPIN))
    note.pinned = pinned
    story.record(
        Kind.PINNED, f"{story.mover} {'pins' if pinned else 'unpins'} note #{note.number}."
    )


def remove(*, actor: Actor, number: int, note: int) -> None:
    """Take a note off the board. The chronicle keeps its text, since others may build on it."""
    with playing(number, actor, Move.REMOVE) as (story, seat):
        found = find(story, note)
        if not (seat.host or found.seat_id == seat.pk):
            raise Refusal("Only its author or the host can remove a note.", Step(Move.BOARD))
        take_down(story, found)


def take_down(story: StoryState, note: Note) -> None:
    note.removed, note.pinned = True, False
    story.record(
        Kind.REMOVED, f"{story.mover} removes note #{note.number} from the board.", note=note.number
    )


def mark_read(*, actor: Actor, number: int, through: int) -> None:
    with StoryState.move(number, actor) as story:
        if seat := story.find(actor.id):
            seat.board_seen = max(seat.board_seen, min(through, story.game.posted))
