"""The table of handshakes: everything that one side can offer and the other must match.

The checks of phase, the clocks, the prompts, denying and the practice captain all read it.
"""

from collections.abc import Set
from dataclasses import dataclass
from enum import StrEnum

from parley.core.steps import Step, Text

from .moves import Move
from .vocabulary import Phase

BEGUN = frozenset({Phase.OPENING, Phase.DECLARED, Phase.SPENDING, Phase.FACTS})
ACCEPTED = BEGUN | {Phase.DRAFTING}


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
    #: The move that matches it, where that isn't `sign` again.
    answer: Move | None = None
    #: The phases in which play waits on it. In any other it is optional, and starts no clock.
    holds_up: Set[Phase] = frozenset()
    #: The labels of its two answers. With no `refuse`, it can't be denied.
    agree: str
    refuse: str
    #: Where it is optional, what the other captain's prompt says of it. Completes "Mira ...".
    asks: Text = ""
    #: What a stand-in can't do with it, if anything. Completes "You can't ...".
    binding: str = ""
    #: The screen that shows the whole of it.
    shown_by: Move = Move.SHOW

    def __post_init__(self) -> None:
        if self.ever_optional and not (self.asks and self.refuse):
            raise ValueError(f"The {self.noun} is optional, so it needs `asks` and `refuse`.")

    @property
    def ever_optional(self) -> bool:
        return any(map(self.optional, self.phases))

    def optional(self, phase: Phase) -> bool:
        """Would an offer of it that stood in this phase hold up nothing?"""
        return self.answer is None and phase not in self.holds_up

    def moves(self, phase: Phase) -> set[Move]:
        """The moves that it makes legal in this phase."""
        offering = {self.sign} if phase in self.phases else set()
        return offering | {self.answer} if self.answer and phase in self.holds_up else offering


_ROWS = (
    Handshake(
        kind=OfferKind.CHALLENGE,
        noun="challenge",
        sign=Move.BEGIN,
        phases=set(),
        answer=Move.ACCEPT,
        holds_up={Phase.CHALLENGED},
        agree="Accept the challenge",
        refuse="Reject the challenge",
    ),
    Handshake(
        kind=OfferKind.CASHOUT,
        noun="offer of a token",
        sign=Move.CASH_OUT,
        phases={Phase.OPENING},
        answer=Move.APPROVE,
        holds_up={Phase.OPENING, Phase.DECLARED},
        agree="Approve the token",
        refuse="Deny the token",
        binding="approve a cash-out",
    ),
    Handshake(
        kind=OfferKind.DECLARATION,
        noun="declaration",
        sign=Move.DECLARE,
        phases={Phase.OPENING},
        answer=Move.APPROVE,
        holds_up={Phase.DECLARED},
        agree="Approve the attack, and roll",
        refuse="Deny the attack",
    ),
    Handshake(
        kind=OfferKind.READY,
        noun="ready",
        sign=Move.READY,
        phases={Phase.SPENDING},
        holds_up={Phase.SPENDING},
        agree="Say that you are ready",
        refuse="",  # Denying it would keep a turn open for ever, at no cost.
    ),
    Handshake(
        kind=OfferKind.FACTS,
        noun="agreement to the facts",
        sign=Move.CONTINUE,
        phases={Phase.FACTS},
        holds_up={Phase.FACTS},
        agree="Agree to the facts",
        refuse="Refuse the facts",
    ),
    Handshake(
        kind=OfferKind.END,
        noun="offer to end the war",
        sign=Move.END,
        phases={Phase.OPENING},
        agree="Agree to end the war",
        refuse="Refuse to end the war",
        asks="offers to end the war at this score",
        binding="agree to end the war",
    ),
    Handshake(
        kind=OfferKind.PAUSE,
        noun="offer to pause",
        sign=Move.PAUSE,
        phases=ACCEPTED,
        agree="Agree to the pause",
        refuse="Refuse the pause",
        asks="asks to stop the clocks",
    ),
    Handshake(
        kind=OfferKind.CONTRACT,
        noun="agreement to the contract",
        sign=Move.AGREE,
        phases=ACCEPTED,
        holds_up={Phase.DRAFTING},
        agree="Agree to the amendment",
        refuse="Refuse the amendment",
        asks=("has signed an amendment (", Step(Move.CONTRACT), " shows it)"),
        binding="agree to an amendment",
        shown_by=Move.CONTRACT,
    ),
)
#: Where several optional offers wait, the last here comes first in a prompt.
HANDSHAKES = {row.kind: row for row in _ROWS}

if _lacking := set(OfferKind) - HANDSHAKES.keys():
    raise ValueError(f"The table of handshakes has no row for: {', '.join(_lacking)}.")
