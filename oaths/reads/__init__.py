"""What one viewer may see of a story. Each view is built field by field, so a new column is
private until a view names it. Staff reach secrets through `services.staff.look`.
"""

from .board import Board, NoteView, board, thread
from .concerns import concerns, cutoff
from .document import Document, document, version
from .listing import Summary, listing
from .parts import BetrayalView, ConflictView, Holding, OathView, PlayerView, SideView, WordingView
from .players import aspects, at_the_door, handles, players, premise
from .prompt import first_steps, prompt
from .queries import queries
from .status import Mine, Status, Wait, onlooker, status, status_after, status_of

__all__ = [
    "BetrayalView",
    "Board",
    "ConflictView",
    "Document",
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
    "first_steps",
    "handles",
    "listing",
    "onlooker",
    "players",
    "premise",
    "prompt",
    "queries",
    "status",
    "status_after",
    "status_of",
    "thread",
    "version",
]
