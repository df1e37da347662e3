"""One conflict in memory, with its two sides and the betrayals that it caused."""

from dataclasses import dataclass

from .models import Betrayal, Conflict, Oath, Seat, Side
from .rules import cards, contest
from .rules.phases import CONFLICT_PHASES
from .rules.vocabulary import ConflictPhase, Payment


@dataclass(eq=False)
class ConflictState:
    row: Conflict
    initiator: Side
    resister: Side
    betrayals: list[Betrayal]
    oaths: list[Oath]  # Every Oath in the story.
    second: bool  # The story uses the second rules.

    @property
    def number(self) -> int:
        return self.row.number

    @property
    def phase(self) -> ConflictPhase:
        return ConflictPhase(self.row.phase)

    def enter(self, phase: ConflictPhase) -> None:
        self.row.phase = CONFLICT_PHASES.after(self.phase, phase)

    @property
    def paying(self) -> bool:
        """Its cards have changed hands, and it stays open only for its betrayals."""
        return self.phase in (ConflictPhase.BETRAYAL, ConflictPhase.OWED)

    @property
    def sides(self) -> tuple[Side, Side]:
        return self.initiator, self.resister

    @property
    def seats(self) -> list[Seat]:
        return [side.seat for side in self.sides]

    @property
    def winner(self) -> Side | None:
        return next((side for side in self.sides if side.won), None)

    @property
    def debts(self) -> list[Betrayal]:
        """The betrayals that are still owed."""
        return [debt for debt in self.betrayals if debt.payment == Payment.OWED]

    @property
    def dictation_rule(self) -> str:
        """What the rules ask of a dictated Oath, as a clause."""
        return ", which must not fulfil either side's Oath" if self.second else ""

    def side(self, seat: Seat) -> Side | None:
        return next((side for side in self.sides if side.seat_id == seat.pk), None)

    def other(self, side: Side) -> Side:
        return self.resister if side.initiator else self.initiator

    def debtor(self, debt: Betrayal) -> Side:
        return next(side for side in self.sides if side.seat_id == debt.oath.seat_id)

    def creditor(self, debt: Betrayal) -> Side:
        return self.other(self.debtor(debt))

    def sworn(self, side: Side) -> list[Oath]:
        return [oath for oath in self.oaths if oath.seat_id == side.seat_id]

    def own(self, side: Side) -> list[str]:
        return [oath.aspect for oath in self.sworn(side)]

    def biddable(self, side: Side) -> dict[str, int]:
        """Secret: their purse, less the card that a peek set aside."""
        return cards.minus(side.seat.purse, {side.spoils: 1})

    def stranded(self, side: Side) -> bool:
        """Secret: they are the Initiator, and have no card of their own to bid."""
        return side.initiator and not contest.holds_own(side.seat.purse, self.own(side))
