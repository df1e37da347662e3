"""The moves that wars share with stories."""

from parley.core.hiding import Hiding
from parley.core.scenes import Scenes
from parley.core.shared_moves import SharedMoves

from ..reads import queries
from ..state import WarState
from .names import WarNames
from .origins import WarOrigins

shared = SharedMoves(WarState)
scenes = Scenes(WarState, WarOrigins)
hiding = Hiding(shared, queries, WarOrigins, WarNames)
