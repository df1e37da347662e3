"""The moves that wars share with stories."""

from parley.core.shared_moves import SharedMoves

from ..state import WarState

shared = SharedMoves(WarState)
