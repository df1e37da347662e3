"""A side's chest: the acts that it may make in a whole war."""

from typing import NamedTuple

from parley.core.games.terms import Terms

#: Each ally who spends brings one move, up to this many.
MOST_FROM_ALLIES = 2


class Chest(NamedTuple):
    size: int
    made: int = 0
    allies: int = 0

    @property
    def left(self) -> int:
        return self.size + min(self.allies, MOST_FROM_ALLIES) - self.made


def size(terms: Terms, side: int) -> int | None:
    """The term is one number for both sides, or the challenger's and then the rival's."""
    held = terms.get("chest")
    return held[side] if isinstance(held, list) else held
