"""The story board, a screenful or a thread at a time."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime

from parley.core import words
from parley.core.errors import Refusal
from parley.core.people import Actor
from parley.core.steps import Step
from parley.core.texts import fill, ids_in

from .. import conf
from ..models import Note, Text
from ..rules.moves import Move
from ..rules.vocabulary import NoteKind
from ..state import StoryState
from .parts import Names


@dataclass(frozen=True)
class NoteView:
    number: int
    kind: str  # free, conflict, act, betrayal, destruction, fulfilment or leverage
    by: str | None  # None if it posted itself.
    text: str
    builds_on: int | None
    conflict: int | None
    act: int
    at: datetime
    pinned: bool
    removed: bool
    open: bool  # Nothing follows from it yet.


@dataclass(frozen=True)
class Board:
    number: int
    title: str
    heading: str
    premise: str
    unread: tuple[NoteView, ...]
    pinned: tuple[NoteView, ...]
    earlier: tuple[NoteView, ...]  # Latest first.
    read_through: int | None  # Pass to `services.board.mark_read` once shown.
    more_unread: bool
    older: int | None  # Pass as `before` for the next screenful.
    notes_left: int | None  # None for someone who can't post.


def no_note(note: int) -> Refusal:
    return Refusal(f"There is no note #{note} on the board.", Step(Move.BOARD))


def note_views(notes: Iterable[Note], names: Names) -> tuple[NoteView, ...]:
    notes = list(notes)
    texts = Text.by_id(ids_in(*(note.sentence for note in notes)))
    return tuple(_view(note, fill(note.sentence, texts), names) for note in notes)


def _view(note: Note, sentence: str, names: Names) -> NoteView:
    return NoteView(
        number=note.number,
        kind=note.kind,
        by=(names.get(note.seat_id) or note.seat.name) if note.seat_id and note.seat else None,
        text=note.text or words.brief(f"{sentence} {note.quote}", conf.NOTE_LENGTH()),
        builds_on=note.builds_on,
        conflict=note.conflict,
        act=note.act,
        at=note.at,
        pinned=note.pinned,
        removed=note.removed,
        open=not (note.taken_up or note.removed) and note.kind != NoteKind.ACT,
    )


def board(number: int, viewer: Actor, *, before: int | None = None, size: int = 10) -> Board:
    """Unread notes, then pinned ones, then the latest. With `before`, only older ones."""
    story = StoryState.readable(number, viewer)
    game, seat, names = story.game, story.find(viewer.id), story.handles()
    notes = Note.objects.filter(game=game, removed=False).select_related("seat")
    seen = seat.board_seen if seat else game.posted
    unread: list[Note] = []
    pinned: list[Note] = []
    if before is None:
        unread = list(notes.filter(number__gt=seen).order_by("number")[: size + 1])
        pinned = [n for n in notes.filter(pinned=True).order_by("number") if n not in unread[:size]]
        notes = notes.filter(number__lte=seen, pinned=False)
    else:
        notes = notes.filter(number__lt=min(before, game.posted + 1))
    more_unread, unread = len(unread) > size, unread[:size]
    room = size - len(unread)
    earlier = list(notes.order_by("-number")[: room + 1])
    through = unread[-1].number if more_unread else game.posted
    return Board(
        number=number,
        title=game.title,
        heading=story.heading,
        premise=game.premise,
        unread=note_views(unread, names),
        pinned=note_views(pinned, names),
        earlier=note_views(earlier[:room], names),
        read_through=through if before is None and through > seen else None,
        more_unread=more_unread,
        older=earlier[room].number + 1 if len(earlier) > room else None,
        notes_left=story.notes_left(seat) if seat and seat.playing and not game.ended_at else None,
    )


def thread(number: int, viewer: Actor, note: int, *, size: int = 20) -> tuple[NoteView, ...]:
    """A note with what it builds on and what builds on it, oldest first: the nearest `size`.

    Removed notes are among them, as they are in the chronicle.
    """
    story = StoryState.readable(number, viewer)
    notes = Note.objects.filter(game=story.game)
    parents = dict(notes.order_by("number").values_list("number", "builds_on"))
    if note not in parents:
        raise no_note(note)
    linked = {note}
    for later, parent in parents.items():
        if parent in linked:
            linked.add(later)
    above = parents[note]
    while above in parents:
        linked.add(above)
        above = parents[above]
    nearest = sorted(linked, key=lambda other: abs(other - note))[:size]
    found = notes.filter(number__in=nearest).select_related("seat").order_by("number")
    return note_views(found, story.handles())
