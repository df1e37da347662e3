"""What one viewer may see of a story. Each view is built field by field, so a new column is
private until a view names it. Staff reach secrets through `services.staff.look`.
"""

from .board import Board, NoteView, board, thread
from .document import Bouts, Document, document, stamp, version
from .excerpt import Excerpt, excerpt, in_full
from .parts import BetrayalView, ConflictView, Holding, OathView, PlayerView, SideView, WordingView
from .players import aspects, at_the_door, handles, players, premise
from .prompt import concerns, cutoff, first_steps, prompt
from .queries import Summary, listing, queries
from .status import Mine, Status, Wait, onlooker, status, status_after, status_of

__all__ = [
    "BetrayalView",
    "Board",
    "Bouts",
    "ConflictView",
    "Document",
    "Excerpt",
    "Holding",
    "Mine",
    "NoteView",
    "OathView",
    "PlayerView",
    "SideView",
    "Status",
    "Summary",
    "Wait",
    "WordingView",
    "aspects",
    "at_the_door",
    "board",
    "concerns",
    "cutoff",
    "document",
    "excerpt",
    "first_steps",
    "handles",
    "in_full",
    "listing",
    "onlooker",
    "players",
    "premise",
    "prompt",
    "queries",
    "stamp",
    "status",
    "status_after",
    "status_of",
    "thread",
    "version",
]
