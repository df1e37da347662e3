"""A side's chest: the moves that it may make in a whole war."""

from collections.abc import Iterable
from typing import NamedTuple

#: What each character after the first brings to the chest, with their first spend.
PER_ALLY = 2


class Chest(NamedTuple):
    size: int
    made: int = 0
    spenders: tuple[int, ...] = ()

    @property
    def left(self) -> int:
        return self.size + PER_ALLY * max(len(self.spenders) - 1, 0) - self.made

    def room(self, who: int) -> int:
        """The most moves that this character could make now."""
        return self.spent(who, 0).left

    def spent(self, who: int, moves: int) -> "Chest":
        return Chest(self.size, self.made + moves, tuple(dict.fromkeys((*self.spenders, who))))


def replayed(size: int, spends: Iterable[tuple[int, int]]) -> Chest:
    """The chest after these spends, each a character and the points cashed, or 0 for an act."""
    chest = Chest(size)
    for who, points in spends:
        chest = chest.spent(who, points or 1)
    return chest
