"""Every change to a story: one function a move, one module for each part of play."""

from . import audit, away, betrayals, board, claims, conflicts, gathering, purses, staff, swearing
from .base import common

__all__ = [
    "audit",
    "away",
    "betrayals",
    "board",
    "claims",
    "common",
    "conflicts",
    "gathering",
    "purses",
    "staff",
    "swearing",
]
