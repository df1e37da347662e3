"""What falls due in stories with no player's move."""

from parley.core.shared_moves import Deadline

from .base import shared


def due() -> list[Deadline]:
    return shared.due()
