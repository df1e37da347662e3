"""The steps of a conflict and the moves allowed at each.

Refusals, hints, clocks and skips are all read from `STEPS`.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from enum import StrEnum

from .models import Betrayal, Side
from .rules import contest
from .rules.terms import Step
from .scene import Scene


class Move(StrEnum):
    BID = "bid"
    PEEK = "peek"
    WITHDRAW = "withdraw"
    DESCRIBE = "describe"
    CHOOSE = "choose"
    CONCLUDE = "conclude"
    KEEP = "keep"
    REWRITE = "rewrite"
    BETRAY = "betray"
    SUBMIT = "submit"
    DESTROY = "destroy"
    SUGGEST = "suggest"
    DICTATE = "dictate"


@dataclass(frozen=True)
class Verdict:
    """`bar` says why a move is refused, and may be secret. `owed` is public: play waits on it."""

    bar: str = ""
    owed: bool = False


@dataclass(frozen=True)
class Option:
    move: Move
    scene: Scene
    side: Side
    debt: Betrayal | None
    bar: str
    owed: bool


ALLOWED = Verdict()
OWED = Verdict(owed=True)
STRANDED = "You hold no card of your own Aspects, so as the Initiator you can only withdraw."


def _bid(scene: Scene, side: Side) -> Verdict:
    # A stranded Initiator is awaited like any other, or the clock would give them away.
    return Verdict(STRANDED if scene.stranded(side) else "", owed=not side.sealed)


def _peek(scene: Scene, side: Side) -> Verdict:
    other = scene.other(side)
    if not scene.second:
        return Verdict("The first rules have no spoils to peek at.")
    if scene.conflict.peeked:
        return Verdict("You have both seen the spoils already.")
    if side.sealed or other.sealed:
        return Verdict("A bid is in, so it is too late to peek.")
    if scene.stranded(side):
        return Verdict(STRANDED)
    if side.asked_peek:
        return Verdict(f"You have asked already. The peek happens if {other.seat.name} asks too.")
    return ALLOWED


def _withdraw(scene: Scene, side: Side) -> Verdict:
    if side.sealed:
        return Verdict("You have bid, so it is too late to withdraw.")
    if scene.conflict.peeked:
        return Verdict("You have seen the spoils, so it is too late to withdraw.")
    return ALLOWED


def _describe(scene: Scene, side: Side) -> Verdict:
    return Verdict("All of your bid is revealed already.") if side.revealed else OWED


def _choose(scene: Scene, side: Side) -> Verdict:
    return OWED if side.initiator else Verdict("On a tie, the choice is the Initiator's.")


def _conclude(scene: Scene, side: Side) -> Verdict:
    if scene.other(side).won:
        return Verdict(f"{scene.other(side).seat.name} won, and so tells the outcome.")
    return Verdict("You have told your part already.") if side.concluded else OWED


def _keep(scene: Scene, side: Side) -> Verdict:
    return OWED if side.won else Verdict("Only the winner takes a card back.")


def _by_one_word(scene: Scene, debt: Betrayal) -> bool:
    return contest.paid_by_one_word(second_rules=scene.second, complete=debt.complete)


def _rewrite(scene: Scene, debt: Betrayal) -> Verdict:
    if debt.complete:
        return Verdict("This betrayal is complete, so one word won't pay it.")
    return OWED if scene.second else Verdict("Under the first rules the wording stays.")


def _betray(scene: Scene, debt: Betrayal) -> Verdict:
    creditor = scene.creditor(debt).seat.name
    if _by_one_word(scene, debt):
        return Verdict("Under the second rules you pay this betrayal by changing one word.")
    if debt.complete and not debt.submitted:
        return Verdict("This betrayal is complete. First choose: submit, or destroy the Aspect.")
    if not debt.suggested:
        return Verdict(f"{creditor} has yet to suggest what you do.")
    if debt.complete and not debt.dictated:
        return Verdict(f"{creditor} has yet to dictate your new Oath.")
    return OWED


def _submit(scene: Scene, debt: Betrayal) -> Verdict:
    if not debt.complete:
        return Verdict("This is a lesser betrayal, so there is nothing to submit to.")
    return Verdict("You have submitted already.") if debt.submitted else OWED


def _destroy(scene: Scene, debt: Betrayal) -> Verdict:
    creditor = scene.creditor(debt).seat
    if not debt.complete:
        return Verdict("Only a complete betrayal lets you destroy an Aspect.")
    if creditor.held_by not in (None, scene.number):
        return Verdict(f"{creditor.name} is in another conflict. Destruction waits until it ends.")
    return ALLOWED


def _suggest(scene: Scene, debt: Betrayal) -> Verdict:
    debtor = scene.debtor(debt).seat.name
    if _by_one_word(scene, debt):
        return Verdict(f"Under the second rules {debtor} changes one word, of their own choosing.")
    if debt.complete and not debt.submitted:
        return Verdict(f"{debtor} has yet to choose between submitting and destroying.")
    return Verdict(owed=not debt.suggested)


def _dictate(scene: Scene, debt: Betrayal) -> Verdict:
    if not debt.complete:
        return Verdict("Only a complete betrayal lets you dictate an Oath.")
    if not debt.submitted:
        return _suggest(scene, debt)
    return Verdict(owed=not debt.dictated)


_Moves = dict[Move, Callable[[Scene, Side], Verdict]]
_DebtMoves = dict[Move, Callable[[Scene, Betrayal], Verdict]]

STEPS: dict[Step, _Moves] = {
    Step.BID: {Move.BID: _bid, Move.PEEK: _peek, Move.WITHDRAW: _withdraw},
    Step.DESCRIBE: {Move.DESCRIBE: _describe},
    Step.CHOOSE: {Move.CHOOSE: _choose},
    Step.CONCLUDE: {Move.CONCLUDE: _conclude},
    Step.KEEP: {Move.KEEP: _keep},
}
#: After those steps, each betrayal that is owed gives these moves to its two parties.
DEBTOR: _DebtMoves = {
    Move.REWRITE: _rewrite,
    Move.BETRAY: _betray,
    Move.SUBMIT: _submit,
    Move.DESTROY: _destroy,
}
CREDITOR: _DebtMoves = {Move.SUGGEST: _suggest, Move.DICTATE: _dictate}

#: What a conflict is doing at each step, to follow "Conflict 3".
STANDING = {
    Step.BID: "is taking bids",
    Step.DESCRIBE: "is revealing its bids",
    Step.CHOOSE: "is tied, and the Initiator must choose",
    Step.CONCLUDE: "needs its outcome told",
    Step.KEEP: "waits for the winner to take a card back",
    Step.BETRAYAL: "has a betrayal owed",
    Step.OWED: "has a betrayal owed",
    Step.SETTLED: "is settled",
    Step.WITHDRAWN: "was withdrawn",
    Step.VOIDED: "was voided",
}


def options(scene: Scene, side: Side) -> Iterator[Option]:
    """Every move that belongs to this side at this step, whether barred or not."""
    for move, judge in STEPS.get(scene.step, {}).items():
        verdict = judge(scene, side)
        yield Option(move, scene, side, None, verdict.bar, verdict.owed)
    for debt in scene.debts:
        for move, weigh in (DEBTOR if scene.debtor(debt) is side else CREDITOR).items():
            verdict = weigh(scene, debt)
            yield Option(move, scene, side, debt, verdict.bar, verdict.owed)


def duties(scene: Scene, side: Side) -> list[Option]:
    return [option for option in options(scene, side) if option.owed]


def skippable(scene: Scene, side: Side) -> list[Option]:
    """Their duties, but for a choice to submit or destroy that has been put off already."""
    return [
        duty
        for duty in duties(scene, side)
        if not (duty.move is Move.SUBMIT and duty.debt and duty.debt.deferred)
    ]
