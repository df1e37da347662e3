"""The phases of a war and the moves that each allows.

The services' checks, the players' hints and the diagram in the docs all come from `STAGES`.
"""

from dataclasses import dataclass, field
from enum import StrEnum

from parley.core.errors import Refusal


class Phase(StrEnum):
    CHALLENGED = "challenged"
    DRAFTING = "drafting"
    OPENING = "opening"
    DECLARED = "declared"
    SPENDING = "spending"
    FACTS = "facts"
    ENDED = "ended"


class Matter(StrEnum):
    """What one side can offer and the other match."""

    CHALLENGE = "challenge"
    CONTRACT = "contract"
    CASHOUT = "cashout"
    DECLARATION = "declaration"
    READY = "ready"
    FACTS = "facts"
    END = "end"
    PAUSE = "pause"


class Ending(StrEnum):
    REJECTED = "rejected"
    CANCELLED = "cancelled"
    LAPSED = "lapsed"
    ABANDONED = "abandoned"
    AGREED = "agreed"
    ALONE = "alone"
    CONCEDED = "conceded"
    STAFF = "staff"
    VOID = "void"


class Move(StrEnum):
    """Each value completes "You can't ... now"."""

    ANSWER_CHALLENGE = "answer a challenge"
    ABANDON = "abandon the war"
    EDIT_CONTRACT = "edit the contract"
    AGREE = "agree to the contract"
    CASH_OUT = "cash out a token"
    DECLARE = "declare an action"
    ANSWER = "approve or deny"
    ACT = "move a counter"
    READY = "say that you are ready"
    EDIT_FACTS = "write facts"
    CONTINUE = "agree to the facts"
    END = "offer to end the war"
    END_ALONE = "end the war"
    CONCEDE = "concede"
    CANCEL = "withdraw an offer"
    CHANGE_SIDES = "join or leave"
    CHANGE_CAPTAIN = "change captains"
    PAUSE = "stop or start the clocks"


@dataclass(frozen=True)
class Stage:
    """`closed_by` is the handshake that play waits on. `exits` labels the ways out."""

    doing: str
    moves: frozenset[Move] = frozenset()
    closed_by: Matter | None = None
    exits: dict[Phase, str] = field(default_factory=dict)


_OPEN = frozenset({Move.CANCEL, Move.CHANGE_SIDES, Move.END_ALONE})
_ACCEPTED = _OPEN | {Move.EDIT_CONTRACT, Move.AGREE, Move.CHANGE_CAPTAIN, Move.PAUSE}
_BEGUN = _ACCEPTED | {Move.CONCEDE}

STAGES = {
    Phase.CHALLENGED: Stage(
        "the challenge has not been accepted",
        _OPEN | {Move.ANSWER_CHALLENGE, Move.ABANDON},
        Matter.CHALLENGE,
        {Phase.DRAFTING: "accept", Phase.ENDED: "reject, cancel or lapse"},
    ),
    Phase.DRAFTING: Stage(
        "the captains have not agreed a contract",
        _ACCEPTED | {Move.ABANDON},
        Matter.CONTRACT,
        {Phase.OPENING: "both agree", Phase.ENDED: "abandon"},
    ),
    Phase.OPENING: Stage(
        "the attacking captain has yet to declare",
        _BEGUN | {Move.CASH_OUT, Move.ANSWER, Move.DECLARE, Move.END},
        Matter.DECLARATION,
        {Phase.DECLARED: "lowrisk, medrisk or highrisk", Phase.ENDED: "both end"},
    ),
    Phase.DECLARED: Stage(
        "a declaration waits for the defending captain's answer",
        _BEGUN | {Move.ANSWER},
        Matter.DECLARATION,
        {Phase.SPENDING: "ok", Phase.OPENING: "deny or cancel"},
    ),
    Phase.SPENDING: Stage(
        "counters are being moved, until both captains are ready",
        _BEGUN | {Move.ACT, Move.READY},
        Matter.READY,
        {Phase.FACTS: "both ready"},
    ),
    Phase.FACTS: Stage(
        "the turn is settled and the captains are naming its facts",
        _BEGUN | {Move.EDIT_FACTS, Move.CONTINUE},
        Matter.FACTS,
        {Phase.OPENING: "both continue"},
    ),
    Phase.ENDED: Stage("the war has ended"),
}


def editing(section: str) -> Move:
    """The move that writes this section: the facts, or a part of the contract."""
    return Move.EDIT_FACTS if section == Matter.FACTS else Move.EDIT_CONTRACT


def allows(phase: Phase, move: Move) -> bool:
    return move in STAGES[phase].moves


def require(phase: Phase, move: Move) -> None:
    if not allows(phase, move):
        raise Refusal(f"You can't {move} now: {STAGES[phase].doing}.")


def diagram() -> str:
    """The phases as a Mermaid state diagram."""
    arrows = [
        f"    {phase} --> {target}: {label}"
        for phase, stage in STAGES.items()
        for target, label in stage.exits.items()
    ]
    return "\n".join(["stateDiagram-v2", f"    [*] --> {Phase.CHALLENGED}: begin", *arrows])
