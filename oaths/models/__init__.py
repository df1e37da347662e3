"""Everything that stories store."""

from .conflicts import Betrayal, Conflict, Oath, Side, Wording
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
