"""What one viewer may see of wars. Each view is built field by field, so a new column is private
until a view names it.
"""

from parley.core.queries import GameQueries

from ..state import WarState
from .document import Document, TurnRecord, document, version
from .listing import Summary, listing
from .players import challenges, side_names
from .prompt import first_steps, prompt
from .sheets import consequences, focus, forecast, sheet, token, tokens
from .status import (
    ActView,
    Own,
    Person,
    Status,
    TurnView,
    contract,
    onlooker,
    status,
    status_after,
    status_of,
)

queries = GameQueries(WarState)

__all__ = [
    "ActView",
    "Document",
    "Own",
    "Person",
    "Status",
    "Summary",
    "TurnRecord",
    "TurnView",
    "challenges",
    "consequences",
    "contract",
    "document",
    "first_steps",
    "focus",
    "forecast",
    "listing",
    "onlooker",
    "prompt",
    "queries",
    "sheet",
    "side_names",
    "status",
    "status_after",
    "status_of",
    "token",
    "tokens",
    "version",
]
