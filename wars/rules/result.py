"""How a war stands or came out, in words."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from .counters import Counters
from .moves import Ending


@dataclass(frozen=True)
class Result:
    """`side` is the winner's index. `winner` is its name, "draw", or None if the war is void."""

    side: int | None
    winner: str | None
    sentence: str

    @property
    def void(self) -> bool:
        return self.winner is None


def result(names: Sequence[str], winner: int | None, ending: str) -> Result | None:
    """None while the war is open."""
    if winner is not None:
        return Result(winner, names[winner], f"{names[winner]}'s side won.")
    if ending == Ending.VOID:
        return Result(None, None, "Staff voided the war.")
    return Result(None, "draw", "The war ended in a draw.") if ending else None


def score_line(names: Iterable[str], scores: Iterable[int]) -> str:
    return ", ".join(f"{name} {score}" for name, score in zip(names, scores, strict=False))


def buckets(owners: Sequence[str], counters: Counters, *, offense: int) -> list[tuple[str, int]]:
    """Each bucket's label and count, from the challenger's score on. `owners` are possessives."""
    first, second = owners
    labels = f"{first} score", f"{first} facts", f"{second} facts", f"{second} score"
    return list(zip(labels, counters.seen_by(attacking=offense == 0), strict=True))


def bucket_line(row: Iterable[tuple[str, int]]) -> str:
    return ", ".join(f"{label} {count}" for label, count in row)
