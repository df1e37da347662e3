"""A prompt in the making, and the steps that sign something."""

from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

from django.utils import timezone

from parley.core import words
from parley.core.steps import Detail, Proposal, Step, Text

from .. import conf
from ..rules import tactics
from ..rules.handshakes import HANDSHAKES, OfferKind
from ..rules.moves import Move
from ..rules.roll import Risk
from ..rules.terms import CLOSE
from . import exhibits
from .own import Own
from .status import OfferView, Status, TurnView

CANCEL = Step(Move.CANCEL, "Withdraw your offer")


class Awaited(Detail):
    """Who has the move, and until when."""


class Outlook(Detail):
    """How the attack stands."""


@dataclass
class Advice:
    """`steps` are put forward. `spare` ones are possible too, and the panel lists them."""

    view: Status
    me: Own
    since: datetime | None
    notes: list[Text] = field(default_factory=list)
    steps: list[Step] = field(default_factory=list)
    spare: list[Step] = field(default_factory=list)
    tips: list[Proposal] = field(default_factory=list)

    def add(self, note: Text, *steps: Step) -> None:
        """A captain is told of them only if they have the move."""
        if self.me.captain and not self.has_move:
            self.spare.extend(steps)
        else:
            self.notes.append(note)
            self.steps.extend(steps)

    def mention(self, note: Text, *steps: Step) -> None:
        self.notes.append(note)
        self.spare.extend(steps)

    def tip(self, note: str, *steps: Step) -> None:
        self.tips.append(Proposal(note, steps))
        self.spare.extend(steps)

    def hint(self, note: str, step: Step) -> None:
        """A tip that can wait until they have the move."""
        if self.has_move:
            self.tips.append(Proposal(note, (step,)))
        self.spare.append(step)

    def put(self, at: int, note: Text, *steps: Step, since: datetime | None = None) -> None:
        """Add steps after the first `at`. With `since`, the war now waits on the viewer."""
        self.notes.insert(len(self.notes) if at else 0, note)
        self.steps[at:at] = steps
        self.since = min(filter(None, [self.since, since]), default=None)

    @property
    def has_move(self) -> bool:
        return self.me.captain and self.view.sides[self.me.side].awaited_since is not None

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
        me, turns = self.me, self.view.terms["turns"]
        if not me.best_stat or conf.RESOLVER():
            return {"risk": Risk.MED, **({"using": me.best_stat} if me.best_stat else {})}
        later = turns - self.turn.number - (not self.attacking) if turns else 1
        risk = suited_risk(self.view, me.side, edge=me.edge, later=later)
        return {"risk": risk, "using": me.best_stat}


def suited_risk(view: Status, side: int, *, edge: int, later: int) -> Risk:
    dice = {risk: conf.dice(risk, close=view.terms["dice"] == CLOSE) for risk in Risk}
    lead = view.sides[side].score - view.sides[1 - side].score
    return tactics.choose_risk(dice, edge=edge, lead=lead, later=later)


def awaited(view: Status) -> Text:
    """Only a member is told until when, as that shows when a player was away."""
    if not (names := [side.captain.name for side in view.sides if side.awaited_since]):
        return ""
    clock, timed = view.clock, view.me and not (view.paused or view.practice)
    ends = (clock.wait_ends, clock.reserve_ends) if clock else (view.lapses_at,)
    end = next((at for at in ends if timed and at and at > timezone.now()), None)
    sentence = f"Waiting on {words.listed(names)}{f' until {words.moment(end)}' if end else ''}."
    return Awaited(sentence) if clock and timed else sentence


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
