"""What each side of a conflict may do, and what it owes, among the moves of its phase.

Refusals, steps, clocks and skips are all read from here.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from .conflict import ConflictState
from .models import Betrayal, Side
from .rules import contest
from .rules.moves import Move
from .rules.phases import CONFLICT_PHASES


@dataclass(frozen=True)
class Verdict:
    """`bar` says why a move is refused, and may be secret. `owed` is public: play waits on it."""

    bar: str = ""
    owed: bool = False


@dataclass(frozen=True)
class Option:
    move: Move
    conflict: ConflictState
    side: Side
    debt: Betrayal | None
    bar: str
    owed: bool


ALLOWED = Verdict()
OWED = Verdict(owed=True)
STRANDED = "You hold no card of your own Aspects, so as the Initiator you can only withdraw."


def _bid(conflict: ConflictState, side: Side) -> Verdict:
    # A stranded Initiator is awaited like any other, or the clock would give them away.
    return Verdict(STRANDED if conflict.stranded(side) else "", owed=not side.sealed)


def _peek(conflict: ConflictState, side: Side) -> Verdict:
    other = conflict.other(side)
    if not conflict.second:
        return Verdict("The first rules have no spoils to peek at.")
    if conflict.row.peeked:
        return Verdict("You have both seen the spoils already.")
    if side.sealed or other.sealed:
        return Verdict("A bid is in, so it is too late to peek.")
    if conflict.stranded(side):
        return Verdict(STRANDED)
    if side.asked_peek:
        return Verdict(f"You have asked already. The peek happens if {other.seat.name} asks too.")
    return ALLOWED


def _withdraw(conflict: ConflictState, side: Side) -> Verdict:
    if side.sealed:
        return Verdict("You have bid, so it is too late to withdraw.")
    if conflict.row.peeked:
        return Verdict("You have seen the spoils, so it is too late to withdraw.")
    return ALLOWED


def _describe(conflict: ConflictState, side: Side) -> Verdict:
    return Verdict("All of your bid is revealed already.") if side.revealed else OWED


def _choose(conflict: ConflictState, side: Side) -> Verdict:
    return OWED if side.initiator else Verdict("On a tie, the choice is the Initiator's.")


def _conclude(conflict: ConflictState, side: Side) -> Verdict:
    if conflict.other(side).won:
        return Verdict(f"{conflict.other(side).seat.name} won, and so tells the outcome.")
    return Verdict("You have told your part already.") if side.concluded else OWED


def _keep(conflict: ConflictState, side: Side) -> Verdict:
    return OWED if side.won else Verdict("Only the winner takes a card back.")


def _by_one_word(conflict: ConflictState, debt: Betrayal) -> bool:
    return contest.paid_by_one_word(second_rules=conflict.second, complete=debt.complete)


def _rewrite(conflict: ConflictState, debt: Betrayal) -> Verdict:
    if debt.complete:
        return Verdict("This betrayal is complete, so one word won't pay it.")
    if conflict.second and debt.oath.hidden:
        return Verdict(
            f"Staff have hidden your Oath of {debt.oath.aspect}. Swear it again first.", True
        )
    return OWED if conflict.second else Verdict("Under the first rules the wording stays.")


def _betray(conflict: ConflictState, debt: Betrayal) -> Verdict:
    creditor = conflict.creditor(debt).seat.name
    if _by_one_word(conflict, debt):
        return Verdict("Under the second rules you pay this betrayal by changing one word.")
    if debt.complete and not debt.submitted:
        return Verdict("This betrayal is complete. First choose: submit, or destroy the Aspect.")
    if not debt.suggested:
        return Verdict(f"{creditor} has yet to suggest what you do.")
    if debt.complete and not debt.dictated:
        return Verdict(f"{creditor} has yet to dictate your new Oath.")
    return OWED


def _submit(conflict: ConflictState, debt: Betrayal) -> Verdict:
    if not debt.complete:
        return Verdict("This is a lesser betrayal, so there is nothing to submit to.")
    return Verdict("You have submitted already.") if debt.submitted else OWED


def _destroy(conflict: ConflictState, debt: Betrayal) -> Verdict:
    creditor = conflict.creditor(debt).seat
    if not debt.complete:
        return Verdict("Only a complete betrayal lets you destroy an Aspect.")
    if creditor.held_by not in (None, conflict.number):
        return Verdict(f"{creditor.name} is in another conflict. Destruction waits until it ends.")
    return ALLOWED


def _suggest(conflict: ConflictState, debt: Betrayal) -> Verdict:
    debtor = conflict.debtor(debt).seat.name
    if _by_one_word(conflict, debt):
        return Verdict(f"Under the second rules {debtor} changes one word, of their own choosing.")
    if debt.complete and not debt.submitted:
        return Verdict(f"{debtor} has yet to choose between submitting and destroying.")
    return Verdict(owed=not debt.suggested)


def _dictate(conflict: ConflictState, debt: Betrayal) -> Verdict:
    if not debt.complete:
        return Verdict("Only a complete betrayal lets you dictate an Oath.")
    if not debt.submitted:
        return _suggest(conflict, debt)
    return Verdict(owed=not debt.dictated)


_Moves = dict[Move, Callable[[ConflictState, Side], Verdict]]
_DebtMoves = dict[Move, Callable[[ConflictState, Betrayal], Verdict]]

_JUDGES: _Moves = {
    Move.BID: _bid,
    Move.PEEK: _peek,
    Move.WITHDRAW: _withdraw,
    Move.DESCRIBE: _describe,
    Move.CHOOSE: _choose,
    Move.CONCLUDE: _conclude,
    Move.KEEP: _keep,
}
#: Each betrayal that is owed gives these moves to its two parties.
DEBTOR: _DebtMoves = {
    Move.REWRITE: _rewrite,
    Move.BETRAY: _betray,
    Move.SUBMIT: _submit,
    Move.DESTROY: _destroy,
}
CREDITOR: _DebtMoves = {Move.SUGGEST: _suggest, Move.DICTATE: _dictate}


def of_side(conflict: ConflictState, side: Side) -> Iterator[Option]:
    """Every move that belongs to this side in this phase, whether barred or not."""
    legal = CONFLICT_PHASES[conflict.phase].moves
    for move, judge in _JUDGES.items():
        if move in legal:
            verdict = judge(conflict, side)
            yield Option(move, conflict, side, None, verdict.bar, verdict.owed)
    for debt in conflict.debts:
        for move, weigh in (DEBTOR if conflict.debtor(debt) is side else CREDITOR).items():
            if move in legal:
                verdict = weigh(conflict, debt)
                yield Option(move, conflict, side, debt, verdict.bar, verdict.owed)


def duties(conflict: ConflictState, side: Side) -> list[Option]:
    return [option for option in of_side(conflict, side) if option.owed]


def skippable(conflict: ConflictState, side: Side) -> list[Option]:
    """Their duties, but for a choice to submit or destroy that has been put off already."""
    return [
        duty
        for duty in duties(conflict, side)
        if not (duty.move is Move.SUBMIT and duty.debt and duty.debt.deferred)
    ]
