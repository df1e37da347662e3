"""What a captain should do next, judged only from what that seat can see.

The computer plays these choices, and the coach suggests them.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from enum import Enum, auto

from parley.core import conf as core_conf

from .. import conf, resolving
from ..journal import Kind
from ..models import Entry, Section, Token
from ..reads.state import Own, Status, TurnView, status_of
from ..rules import facts, sheet
from ..rules.counters import Bucket
from ..rules.phases import Matter, Phase
from ..rules.roll import Risk
from ..table import WarTable
from . import scenario, tactics

USING = f"force and {scenario.ITEM} with {scenario.GIFT}"


class Do(Enum):
    ACCEPT = auto()
    WRITE = auto()
    AGREE = auto()
    CASH_OUT = auto()
    DECLARE = auto()
    APPROVE = auto()
    DENY = auto()
    SPEND = auto()  # Move `buckets`, if any, and be ready.
    NAME = auto()
    CONTINUE = auto()
    PAUSE = auto()
    END = auto()


@dataclass(frozen=True)
class Choice:
    do: Do
    section: str = ""
    risk: Risk = Risk.MED
    buckets: tuple[Bucket, ...] = ()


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

    def offered(self, matter: Matter) -> bool:
        """By the other side."""
        return any(o.matter is matter and o.side != self.me.side for o in self.view.offers)

    def signed(self, matter: Matter) -> bool:
        return any(o.matter is matter and o.side == self.me.side for o in self.view.offers)

    def due(self, matter: Matter) -> bool:
        """The computer signs second, so that a learner sets the pace."""
        return self.offered(matter) if self.computer else not self.signed(matter)


def outlook(war: WarTable, who: int) -> Outlook:
    view, member = status_of(war, who), war.find(who)
    assert view.me is not None
    assert member is not None
    edge, token = 0, None
    if view.phase is Phase.OPENING and war.attacking(member):
        own = war.sheet_of(member)
        edge = resolving.edge(sheet.loadout(USING, resolving.abilities(own, None)))
        if not Entry.objects.filter(seat=member, kind=Kind.OFFERED).exists():
            token = Token.objects.filter(holder=own).values_list("pk", flat=True).first()
    return Outlook(view, view.me, member.computer, edge, token)


def choices(seat: Outlook) -> Iterator[Choice]:
    """Best first. There are none while the war waits on the other side."""
    if seat.view.phase is Phase.ENDED:
        return
    for matter, do in ((Matter.CONTRACT, Do.AGREE), (Matter.PAUSE, Do.PAUSE), (Matter.END, Do.END)):
        if seat.offered(matter):
            yield Choice(do)
    if seat.offered(Matter.CASHOUT) or seat.offered(Matter.DECLARATION):
        yield Choice(Do.APPROVE)
        yield Choice(Do.DENY)
    elif decide := _PHASES.get(seat.view.phase):
        yield from decide(seat)


def _challenged(seat: Outlook) -> Iterator[Choice]:
    if seat.offered(Matter.CHALLENGE):
        yield Choice(Do.ACCEPT)


def _drafting(seat: Outlook) -> Iterator[Choice]:
    for kind in Section.CONTRACT:
        if seat.computer and not seat.me.drafts[kind].text:
            yield Choice(Do.WRITE, section=kind)
    if not seat.signed(Matter.CONTRACT):
        yield Choice(Do.AGREE)


def _opening(seat: Outlook) -> Iterator[Choice]:
    if seat.turn.number > scenario.TURNS:
        if not seat.signed(Matter.END):
            yield Choice(Do.END)
    elif seat.attacking and not seat.signed(Matter.CASHOUT):
        if seat.token:
            yield Choice(Do.CASH_OUT)
        dice = {risk: conf.dice(risk) for risk in Risk}
        risk = tactics.choose_risk(dice, edge=seat.edge, lead=seat.lead, later=seat.later)
        yield Choice(Do.DECLARE, risk=risk)


def _spending(seat: Outlook) -> Iterator[Choice]:
    if seat.due(Matter.READY) and (row := seat.turn.counters):
        position = tactics.Position(row, seat.attacking, seat.me.focus, seat.lead, seat.later)
        yield Choice(Do.SPEND, buckets=tuple(tactics.plan(position, learner=not seat.computer)))


def _facts(seat: Outlook) -> Iterator[Choice]:
    text = seat.me.drafts[Section.FACTS].text
    named = any(fact.attacking == seat.attacking for fact in facts.parse(text))
    if seat.me.facts_left and not named and len(text) < core_conf.SECTION_LENGTH() // 2:
        yield Choice(Do.NAME)
    if seat.due(Matter.FACTS):
        yield Choice(Do.CONTINUE)


_PHASES: dict[Phase, Callable[[Outlook], Iterator[Choice]]] = {
    Phase.CHALLENGED: _challenged,
    Phase.DRAFTING: _drafting,
    Phase.OPENING: _opening,
    Phase.SPENDING: _spending,
    Phase.FACTS: _facts,
}
