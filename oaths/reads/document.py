"""The public record: one whole story, and the list of them. Practice appears in neither."""

from dataclasses import dataclass
from datetime import datetime

from django.db.models import Q

from parley.core import words
from parley.core.journal import Event
from parley.core.people import Actor
from parley.core.shelf import Shelf

from .. import conf
from ..models import Betrayal, Note, Oath, Seat, Side, Story, Wording
from ..rules.terms import Phase
from ..table import StoryTable
from . import parts
from .board import NoteView, note_view
from .parts import ConflictView, PlayerView


@dataclass(frozen=True)
class Document:
    number: int
    title: str
    rules: str
    phase: str
    ending: str  # Why it ended or is closing, as a `rules.terms.Ending`, or "".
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
    chronicle: tuple[Event, ...]  # An event's `chapter` is its conflict's number, or 0.


@dataclass(frozen=True)
class Summary:
    number: int
    title: str
    rules: str
    phase: str
    host: str | None
    players: tuple[str, ...]
    finished: int
    created_at: datetime
    ended_at: datetime | None


@dataclass(frozen=True)
class Listing:
    stories: tuple[Summary, ...]
    total: int
    page: int
    pages: int


def document(number: int, viewer: Actor | None = None) -> Document:
    """The same for everyone. A viewer only opens a practice story of their own."""
    table = parts.readable(number, viewer)
    story, names = table.game, table.handles()
    # Read before the sides, so that a move made in between leaves no betrayal without a conflict.
    betrayals = list(Betrayal.objects.filter(conflict__game=story))
    scenes = table.stage(Side.objects.filter(conflict__game=story).select_related("conflict"))
    table.add_betrayals(scenes, betrayals)
    notes = Note.objects.filter(game=story, removed=False).select_related("seat").order_by("number")
    standing = {note.number for note in notes}
    return Document(
        number=number,
        title=story.title,
        rules=story.rules,
        phase=story.phase,
        ending=story.ending,
        act=story.act if story.length else 0,
        acts=conf.ACTS(),
        length=story.length,
        finished=story.finished,
        published=story.published,
        created_at=story.created_at,
        begun_at=story.begun_at,
        ended_at=story.ended_at,
        players=_with_wordings(table),
        conflicts=tuple(parts.conflict_view(scene, names) for scene in scenes),
        board=tuple(note_view(n, names, orphan=n.builds_on not in standing) for n in notes),
        chronicle=Shelf(StoryTable).record(number),
    )


def players(number: int, viewer: Actor | None, *, named: str = "") -> tuple[PlayerView, ...]:
    """Everyone with their Oaths and earlier wordings, or only the one that is named."""
    table = parts.readable(number, viewer)
    everyone = _with_wordings(table)
    if not named:
        return everyone
    choices = {player.name: player for player in everyone}
    if viewer and (me := table.find(viewer.id)) and me.place and words.fold(named) == "me":
        named = table.handles()[me.pk]
    return (words.choose(named, choices, "player in this story", "+oath"),)


def aspects(number: int, viewer: Actor) -> list[str]:
    """The names of the Aspects of a story that the viewer has a seat in."""
    oaths = Oath.objects.filter(game_id=number, game__seats__character_id=viewer.id)
    return list(oaths.values_list("aspect", flat=True))


def _with_wordings(table: StoryTable) -> tuple[PlayerView, ...]:
    wordings = Wording.objects.filter(oath__game=table.game).order_by("pk")
    return parts.player_views(table, table.handles(), list(wordings))


def version(number: int) -> int | None:
    """A count that rises whenever the document changes, in one query. None if there is none."""
    stories = Story.objects.filter(pk=number, practice=False)
    return stories.values_list("published", flat=True).first()


def listing(
    *, search: str = "", phase: str = "", open_only: bool = False, page: int = 1, size: int = 20
) -> Listing:
    """Stories, newest first. `search` matches a title or a player's name."""
    stories = Story.objects.filter(practice=False).exclude(phase=Phase.ENDED, begun_at=None)
    if search := words.one_line(search):
        seated = Seat.objects.filter(place__gt=0, name__icontains=search).values("game_id")
        stories = stories.filter(Q(title__icontains=search) | Q(pk__in=seated))
    if phase:
        stories = stories.filter(phase=words.one_line(phase))
    if open_only:
        stories = stories.filter(ended_at=None)
    numbers = list(stories.order_by("-pk").values_list("pk", flat=True))  # One search, not two.
    total = len(numbers)
    pages = max(-(-total // size), 1)
    page = min(max(page, 1), pages)
    on_page = numbers[(page - 1) * size : page * size]
    shown = Story.objects.filter(pk__in=on_page).order_by("-pk")
    seats = Seat.objects.filter(game_id__in=on_page, playing=True).order_by("place")
    names: dict[int, list[str]] = {}
    hosts: dict[int, str] = {}
    for number, name, host in seats.values_list("game_id", "name", "host"):
        names.setdefault(number, []).append(name)
        if host:
            hosts[number] = name
    summaries = tuple(
        Summary(
            number=story.pk,
            title=story.title,
            rules=story.rules,
            phase=story.phase,
            host=hosts.get(story.pk),
            players=tuple(names.get(story.pk, ())),
            finished=story.finished,
            created_at=story.created_at,
            ended_at=story.ended_at,
        )
        for story in shown
    )
    return Listing(summaries, total, page, pages)
