"""Everything that stories store."""

from .conflicts import Betrayal, Conflict, Side
from .oaths import Oath, Wording
from .record import Entry, Text
from .story import Look, Note, Seat, Story

__all__ = [
    "Betrayal",
    "Conflict",
    "Entry",
    "Look",
    "Note",
    "Oath",
    "Seat",
    "Side",
    "Story",
    "Text",
    "Wording",
]
