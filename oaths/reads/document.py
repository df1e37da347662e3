"""The public record of one story: what anyone may read, logged in or not."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from parley.core.journal import Event
from parley.core.people import Actor
from parley.core.queries import GameQueries

from .. import conf
from ..models import Betrayal, Note, Side, Story
from ..state import StoryState
from . import parts
from .board import NoteView, note_view
from .joining import joinable
from .parts import ConflictView, PlayerView
from .players import with_wordings


@dataclass(frozen=True)
class Document:
    number: int
    title: str
    rules: str
    phase: str
    private: bool
    sample: bool
    joinable: bool
    premise: str
    terms: Mapping[str, Any]  # Every term, with None for one that is off.
    term_lines: tuple[str, ...]  # A sentence for each that is on.
    ending: str  # Why it ended or is closing, as a `rules.vocabulary.Ending`, or "".
    act: int
    acts: int
    length: int | None
    finished: int
    published: int
    created_at: datetime
    begun_at: datetime | None
    ended_at: datetime | None
    players: tuple[PlayerView, ...]
    conflicts: tuple[ConflictView, ...]
    board: tuple[NoteView, ...]
    removed: Mapping[int, NoteView]
    chronicle: tuple[Event, ...]  # An event's `chapter` is its conflict's number, or 0.


def document(number: int, viewer: Actor | None = None) -> Document:
    """The same for everyone. A viewer only opens a story that is not public."""
    story = StoryState.readable(number, viewer)
    game, names = story.game, story.handles()
    # Read before the sides, so that a move made in between leaves no betrayal without a conflict.
    betrayals = list(Betrayal.objects.filter(conflict__game=game))
    conflicts = story.assemble(Side.objects.filter(conflict__game=game).select_related("conflict"))
    story.add_betrayals(conflicts, betrayals)
    rows = Note.objects.filter(game=game).select_related("seat").order_by("number")
    notes = [note_view(row, names) for row in rows]
    return Document(
        number=number,
        title=game.title,
        rules=game.rules,
        phase=game.phase,
        private=game.private,
        sample=story.sample,
        joinable=joinable(game, sample=story.sample, players=len(story.players)),
        premise=game.premise,
        terms=story.term_values,
        term_lines=story.term_lines,
        ending=game.ending,
        act=game.act if game.length else 0,
        acts=conf.ACTS(),
        length=game.length,
        finished=game.finished,
        published=game.published,
        created_at=game.created_at,
        begun_at=game.begun_at,
        ended_at=game.ended_at,
        players=with_wordings(story),
        conflicts=tuple(parts.conflict_view(conflict, names) for conflict in conflicts),
        board=tuple(note for note in notes if not note.removed),
        removed={note.number: note for note in notes if note.removed},
        chronicle=GameQueries(StoryState).record(number),
    )


def version(number: int) -> int | None:
    """A count that rises whenever the document changes, in one query. None if not public."""
    stories = Story.objects.filter(pk=number, practice=False, private=False)
    return stories.values_list("published", flat=True).first()
