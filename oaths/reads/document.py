"""The public record of one story: what anyone may read, logged in or not.

Its `stamp` tells cheaply whether any of that has changed.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import cache
from typing import Any, NamedTuple

from django.db.models import Count, F, FilteredRelation, Min, Q, QuerySet

from parley.core.people import Actor
from parley.core.record.journal import Event

from .. import conf
from ..models import Betrayal, Conflict, Note, Side, Story, Wording
from ..rules.vocabulary import ConflictPhase
from ..state import StoryState
from . import parts
from .board import NoteView, note_views
from .parts import ConflictView, PlayerView
from .queries import joinable, queries

PUBLIC = {"practice": False, "private": False}


class Bouts(NamedTuple):
    """How many conflicts went one way between two players. None was withdrawn or voided."""

    initiator: str
    resister: str
    winner: str | None
    times: int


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
    bouts: tuple[Bouts, ...]
    board: tuple[NoteView, ...]
    removed: Mapping[int, NoteView]
    chronicle: tuple[Event, ...]  # An event's `chapter` is its conflict's number, or 0.

    @property
    def staff_call(self) -> Event | None:
        """The latest entry by which staff called the end or halted it."""
        return next((event for event in reversed(self.chronicle) if "ends" in event.data), None)


def document(number: int, viewer: Actor | None = None) -> Document:
    """The same for everyone. A viewer only opens a story that is not public."""
    story = StoryState.readable(number, viewer)
    wordings = Wording.objects.filter(oath__game=number).order_by("pk")
    return document_of(
        story,
        Conflict.objects.filter(game=number),
        Q(),
        list(wordings),
        queries.record(number, most=story.game.published),
    )


def document_of(
    story: StoryState,
    these: QuerySet[Conflict],
    which_notes: Q,
    wordings: Sequence[Wording],
    chronicle: tuple[Event, ...],
) -> Document:
    number, game, names = story.number, story.game, story.handles()
    # A move may be made between these reads.
    betrayals = list(Betrayal.objects.filter(conflict__in=these))
    conflicts = story.assemble(Side.objects.filter(conflict__in=these).select_related("conflict"))
    read = {conflict.row.pk for conflict in conflicts}
    story.add_betrayals(conflicts, (row for row in betrayals if row.conflict_id in read))
    rows = Note.objects.filter(which_notes, game=game).select_related("seat").order_by("number")
    notes = note_views(rows, names)
    return Document(
        number=number,
        title=game.title,
        rules=game.rules,
        phase=game.phase,
        private=game.private,
        sample=game.sample,
        joinable=joinable(game, players=len(story.players)),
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
        players=parts.player_views(story, names, wordings),
        conflicts=tuple(parts.conflict_view(conflict, names) for conflict in conflicts),
        bouts=_bouts(number, names),
        board=tuple(note for note in notes if not note.removed),
        removed={note.number: note for note in notes if note.removed},
        chronicle=chronicle,
    )


def _bouts(number: int, names: parts.Names) -> tuple[Bouts, ...]:
    """In the order in which each first happened."""
    fought = Conflict.objects.filter(game=number).exclude(
        phase__in=[ConflictPhase.WITHDRAWN, ConflictPhase.VOIDED]
    )
    rows = (
        Side.objects.filter(conflict__in=fought, initiator=True, conflict__sides__initiator=False)
        .values_list("seat", "conflict__sides__seat", "won", "conflict__sides__won")
        .annotate(times=Count("pk"), first=Min("pk"))
        .order_by("first")
    )
    return tuple(
        Bouts(
            names[one], names[other], names[one] if won else names[other] if lost else None, times
        )
        for one, other, won, lost, times, _ in rows
    )


def version(number: int) -> int | None:
    """How many entries its record has, in one query. None if it is not public."""
    return Story.objects.filter(pk=number, **PUBLIC).values_list("published", flat=True).first()


def stamp(number: int, *, private: bool = False) -> object:
    """A value that changes whenever the document does, and with nothing that is secret.

    It is None if the story is not public, unless the caller has checked that it may be read in
    `private`. The latest entry's time tells apart two histories of one length, as after a restore.
    The rest is what can change with no public entry.
    """
    return list(_cast(private).filter(pk=number)) or None


@cache
def _cast(private: bool) -> Any:
    return (
        Story.objects.filter(**({} if private else PUBLIC))
        .annotate(
            latest=FilteredRelation("entries", condition=Q(entries__number=F("published"))),
            placed=FilteredRelation("seats", condition=Q(seats__place__gt=0)),
        )
        .annotate(away=Q(placed__away_since__isnull=False))
        .order_by("placed__place")
        .values_list("published", "latest__at", "placed__name", "away", "placed__character")
    )
