"""What one viewer may see of a story. Each view is built field by field, so a new column is
private until a view names it. Staff reach secrets through `services.staff.look`.
"""

from parley.core.shelf import Shelf

from ..prompts import Prompt
from ..table import StoryTable
from .board import Board, NoteView, board, thread
from .document import Document, Listing, Summary, aspects, document, listing, players, version
from .parts import BetrayalView, ConflictView, Holding, OathView, PlayerView, SideView, WordingView
from .status import Mine, Status, Wait, onlooker, status, status_after

shelf = Shelf(StoryTable)

__all__ = [
    "BetrayalView",
    "Board",
    "ConflictView",
    "Document",
    "Holding",
    "Listing",
    "Mine",
    "NoteView",
    "OathView",
    "PlayerView",
    "Prompt",
    "SideView",
    "Status",
    "Summary",
    "Wait",
    "WordingView",
    "aspects",
    "board",
    "document",
    "listing",
    "onlooker",
    "players",
    "shelf",
    "status",
    "status_after",
    "thread",
    "version",
]
