"""What a captain should do next, judged only from what that seat can see.

The computer plays these choices, and the coach suggests them.

The computer signs any contract, and moves counters only once the learner is ready.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from parley.core.settings import conf as core_conf
from parley.core.steps import Step

from .. import loadouts, stats
from ..journal import Kind
from ..models import Entry, Section, Token
from ..reads.advice import answers, signing, suited_risk
from ..reads.own import Own
from ..reads.prompt import acting
from ..reads.status import OfferView, Status, TurnView, status_of
from ..rules import facts, sheet, tactics
from ..rules.handshakes import HANDSHAKES, OfferKind
from ..rules.moves import Move, Phase
from ..state import WarState
from . import scenario


def _using() -> str:
    return f"{stats.first()} and {scenario.ITEM} with {scenario.GIFT}"


#: Steps that are taken together: any acts and then the ready, or else a single step.
Choice = tuple[Step, ...]


@dataclass(frozen=True)
class Outlook:
    """A captain's status, with their own edge, and a token that they have yet to offer."""

    view: Status
    me: Own
    computer: bool
    edge: int
    token: int | None

    @property
    def turn(self) -> TurnView:
        assert self.view.turn is not None
        return self.view.turn

    @property
    def attacking(self) -> bool:
        return self.turn.offense == self.me.side

    @property
    def lead(self) -> int:
        return self.view.sides[self.me.side].score - self.view.sides[1 - self.me.side].score

    @property
    def later(self) -> int:
        return max(scenario.TURNS - self.turn.number, 0)

    def offered(self, kind: OfferKind) -> OfferView | None:
        """By the other side."""
        theirs = (offer for offer in self.view.offers if offer.side != self.me.side)
        return next((offer for offer in theirs if offer.handshake.kind is kind), None)

    def signed(self, kind: OfferKind) -> bool:
        return any(o.handshake.kind is kind and o.side == self.me.side for o in self.view.offers)

    def due(self, kind: OfferKind) -> bool:
        """The computer signs second, so that a learner sets the pace."""
        return bool(self.offered(kind)) if self.computer else not self.signed(kind)


def outlook(war: WarState, who: int) -> Outlook:
    view, member = status_of(war, who), war.find(who)
    assert view.me is not None
    assert member is not None
    edge, token = 0, None
    if view.phase is Phase.OPENING and war.attacking(member):
        own = war.sheet_of(member)
        edge = loadouts.edge(
            sheet.loadout(_using(), loadouts.abilities(own, None)),
            close=war.close_dice,
            practice=True,
        )
        if view.me.may_cash and not Entry.objects.filter(seat=member, kind=Kind.OFFERED).exists():
            token = Token.objects.filter(holder=own).values_list("pk", flat=True).first()
    return Outlook(view, view.me, member.computer, edge, token)


def choices(seat: Outlook) -> Iterator[Choice]:
    """Best first. There are none while the war waits on the other side."""
    if seat.view.phase is Phase.ENDED:
        return
    for kind, row in reversed(HANDSHAKES.items()):
        if row.lapses and seat.offered(kind):
            yield (signing(seat.view, kind),)
    if offer := seat.offered(OfferKind.CASHOUT) or seat.offered(OfferKind.DECLARATION):
        yield from ((step,) for step in answers(seat.view, offer))
    elif decide := _PHASES.get(seat.view.phase):
        yield from decide(seat)


def _challenged(seat: Outlook) -> Iterator[Choice]:
    if seat.offered(OfferKind.CHALLENGE):
        yield (Step(Move.ACCEPT),)


def _drafting(seat: Outlook) -> Iterator[Choice]:
    for kind in Section.CONTRACT:
        if seat.computer and not seat.me.texts[kind]:
            yield (Step(Move.EDIT_CONTRACT, section=kind),)
    if not seat.signed(OfferKind.CONTRACT):
        yield (signing(seat.view, OfferKind.CONTRACT),)


def _opening(seat: Outlook) -> Iterator[Choice]:
    if seat.turn.number > scenario.TURNS:
        if not seat.signed(OfferKind.END):
            yield (signing(seat.view, OfferKind.END),)
    elif seat.attacking and not seat.signed(OfferKind.CASHOUT):
        if seat.token:
            yield (Step(Move.CASH_OUT, token=seat.token),)
        risk = suited_risk(seat.view, seat.me.side, edge=seat.edge, later=seat.later)
        yield (Step(Move.DECLARE, risk=risk, using=_using()),)


def _spending(seat: Outlook) -> Iterator[Choice]:
    if seat.due(OfferKind.READY) and (row := seat.turn.counters):
        position = tactics.Position(row, seat.attacking, seat.me.moves, seat.lead, seat.later)
        buckets = tactics.plan(position, learner=not seat.computer)
        yield (*map(acting, buckets), signing(seat.view, OfferKind.READY))


def _facts(seat: Outlook) -> Iterator[Choice]:
    text = seat.me.texts[Section.FACTS]
    named = any(fact.attacking == seat.attacking for fact in facts.parse(text))
    if seat.me.facts_left and not named and len(text) < core_conf.SECTION_LENGTH() // 2:
        yield (Step(Move.NAME_FACT),)
    if seat.due(OfferKind.FACTS):
        yield (signing(seat.view, OfferKind.FACTS),)


_PHASES: dict[Phase, Callable[[Outlook], Iterator[Choice]]] = {
    Phase.CHALLENGED: _challenged,
    Phase.DRAFTING: _drafting,
    Phase.OPENING: _opening,
    Phase.SPENDING: _spending,
    Phase.FACTS: _facts,
}
