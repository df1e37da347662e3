"""A prompt in the making, and the steps that sign something."""

from dataclasses import dataclass
from datetime import datetime
from typing import Any

from parley.core import words
from parley.core.steps import Step, Text

from ..rules.handshakes import HANDSHAKES, OfferKind
from ..rules.moves import Move
from ..rules.roll import Risk
from . import exhibits
from .own import Own
from .status import OfferView, Status, TurnView

NUDGE = Step(Move.NUDGE)
CANCEL = Step(Move.CANCEL, "Withdraw your offer")


@dataclass
class Advice:
    view: Status
    me: Own
    notes: list[Text]
    steps: list[Step]
    since: datetime | None

    def add(self, note: Text, *steps: Step) -> None:
        self.notes.append(note)
        self.steps.extend(steps)

    def put(self, at: int, note: Text, *steps: Step, since: datetime | None = None) -> None:
        """Add steps after the first `at`. With `since`, the war now waits on the viewer."""
        self.notes.insert(len(self.notes) if at else 0, note)
        self.steps[at:at] = steps
        self.since = min(filter(None, [self.since, since]), default=None)

    def signed(self, kind: OfferKind) -> int | None:
        """The side whose offer of it waits."""
        offer = self.view.offer(kind)
        return offer.side if offer else None

    @property
    def stand_in(self) -> bool:
        return self.view.sides[self.me.side].stand_in

    @property
    def rival(self) -> str:
        return self.view.sides[1 - self.me.side].captain.name

    @property
    def turn(self) -> TurnView:
        assert self.view.turn is not None
        return self.view.turn

    @property
    def attacking(self) -> bool:
        return self.turn.offense == self.me.side

    @property
    def usual_attack(self) -> dict[str, Any]:
        """What a step that declares gives."""
        return {"risk": Risk.MED, **({"using": self.me.best_stat} if self.me.best_stat else {})}


def awaited(view: Status) -> str:
    names = [side.captain.name for side in view.sides if side.awaited_since]
    return f"Waiting on {words.listed(names)}." if names else ""


def signing(view: Status, kind: OfferKind) -> Step:
    """The step that offers a handshake as it now stands, or matches the other side's offer."""
    row = HANDSHAKES[kind]
    matching = row.optional(view.phase) and (view.offer(kind) or kind is OfferKind.CONTRACT)
    return Step(
        row.sign,
        row.agree if matching else "",
        exhibits=exhibits.of(view, kind),
        shown_by=_showing(kind),
        version=view.version(kind),
    )


def answers(view: Status, offer: OfferView) -> tuple[Step, Step]:
    """Approving an offer, and denying it."""
    row, player = offer.handshake, view.handle(offer.who)
    return (
        Step(
            Move.APPROVE,
            row.agree,
            exhibits=exhibits.of(view, row.kind, offer.token),
            shown_by=_showing(row.kind),
            version=offer.version,
            player=player,
        ),
        Step(Move.DENY, row.refuse, version=offer.version, player=player),
    )


def _showing(kind: OfferKind) -> Step:
    return Step(HANDSHAKES[kind].shown_by, "Read what you would sign")
