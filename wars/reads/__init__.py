"""What one viewer may see of wars, as frozen dataclasses built field by field."""

from parley.core.shelf import Shelf

from ..table import WarTable
from .document import Document, Listed, TurnRecord, document, listing, version
from .holdings import consequences, focus, forecast, sheet, token, tokens
from .state import Status, challenges, contract, side_names, status, status_after

shelf = Shelf(WarTable)

__all__ = [
    "Document",
    "Listed",
    "Status",
    "TurnRecord",
    "challenges",
    "consequences",
    "contract",
    "document",
    "focus",
    "forecast",
    "listing",
    "sheet",
    "shelf",
    "side_names",
    "status",
    "status_after",
    "token",
    "tokens",
    "version",
]
