"""What befalls a story with no move of its own: deadlines, downtime and blocks."""

from parley.core.games.shared_moves import Deadline, Times
from parley.core.people import Actor
from parley.core.record import journal

from ..journal import Kind
from ..models import Entry, Seat, Story
from . import away
from .base import shared

# Deadlines


def due() -> list[Deadline]:
    return shared.due()


def running() -> list[Times]:
    """What downtime puts off."""
    return [
        shared.running(),
        (Story.objects.filter(ended_at=None), ("finished_at",)),
        (Seat.objects.filter(live=True), ("played_at", "away_since")),
    ]


# The part that stories play when someone sets a block.


def departed(actor: Actor) -> list[tuple[str, str]]:
    """The deleted characters who invited the actor or asked them for a seat, as (name, player)."""
    entries = Entry.objects.filter(
        journal.readable_by(actor.id),
        game_id__in=Seat.objects.filter(character_id=actor.id).values("game_id"),
        kind=Kind.DOOR,
        seat__isnull=False,
        seat__character=None,
    )
    return list(entries.order_by().values_list("seat__name", "seat__player").distinct())


def blocked(*, actor: Actor, character_id: int | None, name: str) -> None:
    """Decline that character's invitations. A deleted one's have lapsed already.

    One from an alt of theirs must stay: its going would show whose alt that is.
    """
    if character_id:
        hosted = Seat.objects.filter(character_id=character_id, host=True, live=True)
        invited = Seat.objects.filter(
            character_id=actor.id, invited=True, game_id__in=hosted.values("game_id")
        )
        for number in invited.order_by("game_id").values_list("game_id", flat=True):
            away.leave(actor=actor, number=number)
