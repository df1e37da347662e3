"""A story's board, and which of its open threads to put to a player."""

import re
from collections.abc import Container, Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple

from parley.core.errors import Refusal
from parley.core.people import Actor
from parley.core.record.journal import WITHHELD
from parley.core.steps import Step
from parley.core.storage.texts import HIDDEN, fill, ids_in

from .. import conf
from ..models import Note, Seat, Text
from ..rules import wording
from ..rules.moves import Move
from ..state import StoryState
from .parts import Names


@dataclass(frozen=True)
class NoteView:
    number: int
    kind: str  # free, conflict, act, betrayal, destruction, fulfilment or leverage
    by: str | None  # None if it posted itself.
    text: str
    whole: str  # With all of any text that it quotes.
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


def note_views(
    notes: Iterable[Note], names: Names, withheld: Container[int | None] = ()
) -> tuple[NoteView, ...]:
    """`withheld` has the ids of texts that the reader has blocked."""
    notes = list(notes)
    texts = Text.by_id(ids_in(*(note.sentence for note in notes)))
    return tuple(_view(note, fill(note.sentence, texts), names, withheld) for note in notes)


def _shown(story: StoryState, viewer: Actor, notes: Sequence[Note]) -> tuple[NoteView, ...]:
    authors = story.authors(note.words for note in notes)
    withheld = {pk for pk, author in authors.items() if viewer.id in story.muting(author)}
    return note_views(notes, story.handles(), withheld)


def _view(note: Note, sentence: str, names: Names, withheld: Container[int | None]) -> NoteView:
    said = WITHHELD if note.words.id in withheld else note.words
    room = max(conf.NOTE_LENGTH() - len(sentence) - 1, conf.NOTE_LENGTH() // 2)
    short = said if note.text else wording.abridged(said, room)
    return NoteView(
        number=note.number,
        kind=note.kind,
        by=(names.get(note.seat_id) or note.seat.name) if note.seat_id and note.seat else None,
        text=f"{sentence} {short}".strip(),
        whole=f"{sentence} {said}".strip(),
        builds_on=note.builds_on,
        conflict=note.conflict,
        act=note.act,
        at=note.at,
        pinned=note.pinned,
        removed=note.removed,
        open=note.open,
    )


def board(number: int, viewer: Actor, *, before: int | None = None, size: int = 10) -> Board:
    """Unread notes, then pinned ones, then the latest. With `before`, only older ones."""
    story = StoryState.readable(number, viewer)
    game, seat = story.game, story.find(viewer.id)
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
        unread=_shown(story, viewer, unread),
        pinned=_shown(story, viewer, pinned),
        earlier=_shown(story, viewer, earlier[:room]),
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
    return _shown(story, viewer, list(found))


RECENT = 30  # Only so many of the latest notes are put forward, whatever the board's length.
LONGER = 4


class Thread(NamedTuple):
    note: Note
    author: Seat  # Of its words, whoever posted them.

    @property
    def caption(self) -> str:
        """A template, to stand above its words."""
        number, sentence = self.note.number, self.note.sentence
        return f"Thread #{number}" + (f": {sentence}" if sentence else f", {self.author.ref}:")

    def names(self, seat: Seat) -> bool:
        return _spells(self.note.words, seat) or seat.name.id in ids_in(self.note.sentence)

    def gist(self, seat: Seat) -> str:
        """Its words at a note's length, or at more if that would cut out this player's name."""
        whole, most = self.note.words, conf.NOTE_LENGTH()
        short = wording.abridged(whole, most)
        lost = _spells(whole, seat) and not _spells(short, seat)
        return wording.abridged(whole, LONGER * most) if lost else short


def _spells(text: str, seat: Seat) -> bool:
    return bool(re.search(rf"(?<!\w){re.escape(seat.name)}(?!\w)", text))


def recent_notes(story: StoryState) -> list[Note]:
    posted = story.game.posted
    numbers = [*range(max(posted - RECENT, 0) + 1, posted + 1)]
    return story.fetch(Note, game_id=story.number, number=numbers)


def open_threads(story: StoryState) -> list[Thread]:
    """Oldest first. Each has words to show, and no standing claim that starts from it."""
    claimed = {seat.claim_note for seat in story.players}
    loose = (note for note in recent_notes(story) if note.open and note.number not in claimed)
    notes = [note for note in loose if note.words != HIDDEN]
    authors = story.authors(note.words for note in notes)
    return [Thread(note, authors[note.words.id]) for note in notes if note.words.id in authors]


def thread_for(story: StoryState, seat: Seat) -> Thread | None:
    """One that names them, then one in another's words, then a pinned one, then the latest."""

    def pull(thread: Thread) -> tuple[int, ...]:
        return thread.names(seat), thread.author != seat, thread.note.pinned, thread.note.number

    best_first = sorted(open_threads(story), key=pull, reverse=True)
    return next((each for each in best_first if seat.who not in story.muting(each.author)), None)
