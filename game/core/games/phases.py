"""A table of phases: the moves that each allows, and the phases that it may lead to."""

from collections.abc import Mapping, Set
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Generic, TypeVar

from ..steps import BaseMove

P = TypeVar("P", bound=StrEnum)


@dataclass(frozen=True)
class PhaseRow(Generic[P]):
    """`doing` says what goes on in the phase. `exits` gives each way out, and what takes it."""

    doing: str
    moves: Set[BaseMove] = frozenset()
    exits: Mapping[P, str] = field(default_factory=dict)


@dataclass(frozen=True)
class PhaseTable(Generic[P]):
    """The first row is where play starts. `last_resort` may follow any phase."""

    rows: Mapping[P, PhaseRow[P]]
    last_resort: P

    def __getitem__(self, phase: P) -> PhaseRow[P]:
        return self.rows[phase]

    def allows(self, phase: P, move: BaseMove) -> bool:
        return move in self.rows[phase].moves

    def after(self, phase: P, following: P) -> P:
        """`following`, if it may follow `phase`. If not, the fault is ours and not a player's."""
        if following is not self.last_resort and following not in self.rows[phase].exits:
            raise ValueError(f"The table of phases has no way from {phase} to {following}.")
        return following

    def diagram(self) -> str:
        """The table as a Mermaid state diagram."""
        arrows = [
            f"    {phase} --> {target}: {label}"
            for phase, row in self.rows.items()
            for target, label in row.exits.items()
        ]
        return "\n".join(["stateDiagram-v2", f"    [*] --> {next(iter(self.rows))}", *arrows])
