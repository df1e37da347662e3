"""The table of handshakes: everything that one side can offer and the other must match.

The checks of phase, the prompts, denying and the practice captain all read it.
"""

from collections.abc import Set
from dataclasses import dataclass
from enum import StrEnum

from .moves import Move, Phase

BEFORE_THE_ROLL = frozenset({Phase.OPENING, Phase.DECLARED})
BEGUN = BEFORE_THE_ROLL | {Phase.SPENDING, Phase.FACTS}

#: What follows the name of a captain who holds.
HOLDING = "is ready, and holds that through one act by the other side, unless it turns the outcome"


class OfferKind(StrEnum):
    """The values are stored."""

    CHALLENGE = "challenge"
    CONTRACT = "contract"
    CASHOUT = "cashout"
    DECLARATION = "declaration"
    READY = "ready"
    FACTS = "facts"
    END = "end"
    PAUSE = "pause"


@dataclass(frozen=True, kw_only=True)
class Handshake:
    kind: OfferKind
    #: Completes "Mira's ...".
    noun: str
    #: The move that offers it, and the phases in which it may be offered.
    sign: Move
    phases: Set[Phase]
    #: The move that matches it, where that isn't `sign` again, and the phases that allow it.
    answer: Move | None = None
    answered_in: Set[Phase] = frozenset()
    #: The labels of its two answers. With no `refuse`, it can't be denied.
    agree: str
    refuse: str
    #: If play doesn't wait on it, what the other captain is told of it. Completes "Mira ...".
    asks: str = ""
    #: The screen that shows the whole of it.
    shown_by: Move = Move.SHOW

    @property
    def lapses(self) -> bool:
        """An offer of it lasts until the next roll, or for one wait."""
        return bool(self.asks)

    def optional(self, phase: Phase) -> bool:
        return self.lapses and phase in BEGUN

    def moves(self, phase: Phase) -> set[Move]:
        """The moves that it makes legal in this phase."""
        offering = {self.sign} if phase in self.phases else set()
        return offering | {self.answer} if self.answer and phase in self.answered_in else offering


_ROWS = (
    Handshake(
        kind=OfferKind.CHALLENGE,
        noun="challenge",
        sign=Move.BEGIN,
        phases=set(),
        answer=Move.ACCEPT,
        answered_in={Phase.CHALLENGED},
        agree="Accept the challenge",
        refuse="Reject the challenge",
    ),
    Handshake(
        kind=OfferKind.CASHOUT,
        noun="offer of a token",
        sign=Move.CASH_OUT,
        phases=BEFORE_THE_ROLL,
        answer=Move.APPROVE,
        answered_in=BEFORE_THE_ROLL | {Phase.SPENDING},
        agree="Approve the token",
        refuse="Deny the token",
    ),
    Handshake(
        kind=OfferKind.DECLARATION,
        noun="declaration",
        sign=Move.DECLARE,
        phases={Phase.OPENING},
        answer=Move.APPROVE,
        answered_in={Phase.DECLARED},
        agree="Approve the attack, and roll",
        refuse="Deny the attack",
    ),
    Handshake(
        kind=OfferKind.READY,
        noun="ready",
        sign=Move.READY,
        phases={Phase.SPENDING},
        agree="Say that you are ready",
        refuse="",  # Denying it would keep a turn open for ever, at no cost.
    ),
    Handshake(
        kind=OfferKind.FACTS,
        noun="agreement to the facts",
        sign=Move.CONTINUE,
        phases={Phase.FACTS},
        agree="Agree to the facts",
        refuse="Refuse the facts",
    ),
    Handshake(
        kind=OfferKind.END,
        noun="offer to end the war",
        sign=Move.END,
        phases=BEFORE_THE_ROLL,
        agree="Agree to end the war",
        refuse="Refuse to end the war",
        asks="offers to end the war",
    ),
    Handshake(
        kind=OfferKind.PAUSE,
        noun="offer to pause",
        sign=Move.PAUSE,
        phases=BEGUN,
        agree="Agree to the pause",
        refuse="Refuse the pause",
        asks="asks to stop the clock",
    ),
    Handshake(
        kind=OfferKind.CONTRACT,
        noun="agreement to the contract",
        sign=Move.AGREE,
        phases=BEGUN | {Phase.DRAFTING},
        agree="Agree to the amendment",
        refuse="Refuse the amendment",
        asks="has signed an amendment",
        shown_by=Move.CONTRACT,
    ),
)
HANDSHAKES = {row.kind: row for row in _ROWS}

if _lacking := set(OfferKind) - HANDSHAKES.keys():
    raise ValueError(f"The table of handshakes has no row for: {', '.join(_lacking)}.")
