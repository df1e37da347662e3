"""What falls due in stories with no player's move."""

from parley.core.games.shared_moves import Deadline, Times

from ..models import Seat, Story
from .base import shared


def due() -> list[Deadline]:
    return shared.due()


def running() -> list[Times]:
    """What downtime puts off."""
    return [
        shared.running(),
        (Story.objects.filter(ended_at=None), ("finished_at",)),
        (Seat.objects.filter(live=True), ("played_at", "away_since")),
    ]
