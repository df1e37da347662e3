"""The story board."""

from parley.core import limits
from parley.core.errors import Refusal
from parley.core.people import Actor

from .. import conf
from ..journal import Kind
from ..models import Conflict, Note, Seat
from ..rules.terms import NoteKind
from ..table import StoryTable
from . import effects
from .base import playing


def post(*, actor: Actor, number: int, text: str, builds_on: int | None = None) -> None:
    """Spend a free note."""
    with playing(number, actor) as (table, seat):
        table.require_open()
        parent = None if builds_on is None else find(table, builds_on)
        if not table.notes_left(seat):
            about = ["+conflict/note ..."] if seat.may_note else []
            raise Refusal("You have no free note left. Finishing a conflict earns more.", *about)
        _post(table, seat, NoteKind.FREE, text, builds_on=builds_on)
        seat.notes_used += 1
        if parent:
            parent.taken_up = True


def note_conflict(*, actor: Actor, number: int, text: str) -> None:
    """Post the one note that the actor's latest conflict allows, whichever player writes it."""
    with playing(number, actor) as (table, seat):
        table.require_open()
        if seat.may_note is None:
            raise Refusal(
                "A finished conflict gets one note, from either player. You have none to write.",
                *(["+story/post ..."] if table.notes_left(seat) else []),
            )
        conflict = Conflict.objects.get(game=table.game, number=seat.may_note)
        _post(table, seat, NoteKind.CONFLICT, text, conflict.note, conflict.number)
        for player in table.seats:
            if player.may_note == conflict.number:
                player.may_note = None


def _post(
    table: StoryTable,
    seat: Seat,
    kind: NoteKind,
    text: str,
    builds_on: int | None = None,
    conflict: int | None = None,
) -> None:
    text = limits.within(text, conf.NOTE_LENGTH(), "note")
    note = effects.add_note(table, kind, text, seat=seat, builds_on=builds_on, conflict=conflict)
    if seat.board_seen == note.number - 1:
        seat.board_seen = note.number
    about = f", on conflict {conflict}" if conflict else ""
    parent = f", building on #{builds_on}" if builds_on else ""
    summary = f"{seat.name} posts note #{note.number}{about}{parent}:"
    table.record(Kind.POSTED, summary, text=text, chapter=conflict or 0, note=note.number)


def find(table: StoryTable, note: int) -> Note:
    notes = Note.objects.filter(game=table.game, removed=False)
    found = notes.filter(number=note).first() if 0 < note <= table.game.posted else None
    if found is None:
        raise Refusal(f"There is no note #{note} on the board.", "+story/board")
    return table.keep(found)


def pin(*, actor: Actor, number: int, note: int, pinned: bool = True) -> None:
    with playing(number, actor) as (table, _):
        table.require_open()
        set_pin(table, find(table, note), pinned=pinned)


def set_pin(table: StoryTable, note: Note, *, pinned: bool) -> None:
    if note.pinned == pinned:
        state = "pinned already" if pinned else "not pinned"
        raise Refusal(f"Note #{note.number} is {state}.", "+story/board")
    if pinned and Note.objects.filter(game=table.game, pinned=True).count() >= conf.MOST_PINS():
        raise Refusal(f"A board has {conf.MOST_PINS()} pins, all in use.", "+story/unpin <note>")
    note.pinned = pinned
    name = table.actor.name if table.actor else ""
    table.record(Kind.PINNED, f"{name} {'pins' if pinned else 'unpins'} note #{note.number}.")


def remove(*, actor: Actor, number: int, note: int) -> None:
    with playing(number, actor) as (table, seat):
        table.require_open()
        found = find(table, note)
        if not (seat.host or found.seat_id == seat.pk):
            raise Refusal("Only its author or the host can remove a note.", "+story/board")
        take_down(table, found)


def take_down(table: StoryTable, note: Note) -> None:
    note.removed, note.pinned = True, False
    name = table.actor.name if table.actor else ""
    table.record(Kind.REMOVED, f"{name} removes note #{note.number} from the board.")


def mark_read(*, actor: Actor, number: int, through: int) -> None:
    with StoryTable.move(number, actor) as table:
        if seat := table.find(actor.id):
            seat.board_seen = max(seat.board_seen, min(through, table.game.posted))
