"""What one viewer may see of wars. Each view is built field by field, so a new column is private
until a view names it.
"""

from .aftermath import Aftermath, consequences
from .concerns import concerns, cutoff
from .contracts import contract
from .document import CashOut, Document, TurnRecord, cashouts, document, stamp, version
from .excerpt import Excerpt, excerpt, in_full
from .own import ActView, Own
from .prompt import first_steps, prompt
from .queries import Summary, challenges, chests, listing, queries, side_names, sides_to_join
from .sheets import fixing_war, focus, forecast, sheet, token, tokens
from .status import Person, Status, TurnView, onlooker, status, status_after, status_of

__all__ = [
    "ActView",
    "Aftermath",
    "CashOut",
    "Document",
    "Excerpt",
    "Own",
    "Person",
    "Status",
    "Summary",
    "TurnRecord",
    "TurnView",
    "cashouts",
    "challenges",
    "chests",
    "concerns",
    "consequences",
    "contract",
    "cutoff",
    "document",
    "excerpt",
    "first_steps",
    "fixing_war",
    "focus",
    "forecast",
    "in_full",
    "listing",
    "onlooker",
    "prompt",
    "queries",
    "sheet",
    "side_names",
    "sides_to_join",
    "stamp",
    "status",
    "status_after",
    "status_of",
    "token",
    "tokens",
    "version",
]
