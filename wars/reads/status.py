"""Where a war stands now, for one viewer. The cost doesn't grow with its history."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from datetime import datetime

from parley.core.journal import News
from parley.core.people import Actor

from .. import conf, loadouts
from ..models import Member, Section, Side
from ..rules import counters, facts, result
from ..rules.counters import Bucket, Counters
from ..rules.handshakes import Handshake, OfferKind
from ..rules.moves import Move
from ..rules.phases import PHASES
from ..rules.result import Result
from ..rules.vocabulary import Phase
from ..state import WarState


@dataclass(frozen=True)
class Person:
    who: int
    name: str
    gone: bool
    leaving: bool


@dataclass(frozen=True)
class SideView:
    name: str
    score: int
    captain: Person
    members: tuple[Person, ...]
    joining: tuple[Person, ...]
    heir: str
    awaited_since: datetime | None
    claimable: bool


@dataclass(frozen=True)
class TurnView:
    """`counters` is None until the roll. `exposed` is filled, by side, once it has settled.

    While counters are being moved, `projected` is both scores as they would settle.
    """

    number: int
    offense: int
    captain: str
    risk: str
    using: str
    edge: int
    statement: str
    counters: Counters | None
    projected: tuple[int, int] | None
    exposed: tuple[tuple[str, ...], ...]


@dataclass(frozen=True)
class OfferView:
    handshake: Handshake
    side: int
    who: int
    name: str
    version: int
    token: int | None
    at: datetime


@dataclass(frozen=True)
class DraftView:
    """A section as the captains are writing it."""

    text: str
    changed: bool
    editor: str


@dataclass(frozen=True)
class ActView:
    """An act that the viewer could make, and what would follow from it."""

    into: Bucket
    counters: Counters
    projected: tuple[int, int]


@dataclass(frozen=True)
class Own:
    """What only the viewer knows of their own place. `drafts` is empty unless they are captain."""

    who: int
    side: int
    captain: bool
    focus: int
    best_stat: str  # Empty where a host keeps the sheets.
    may_claim: bool
    may_end_alone: bool
    seat_was_claimed: bool
    drafts: Mapping[str, DraftView]
    unsigned_amendment: bool
    acts: tuple[ActView, ...]
    facts_left: int


@dataclass(frozen=True)
class Status:
    """`me` is None for someone who is not on a side."""

    number: int
    title: str
    phase: Phase
    practice: bool
    begun: bool
    paused: bool
    result: Result | None
    sides: tuple[SideView, ...]
    turn: TurnView | None
    offers: tuple[OfferView, ...]
    versions: Mapping[str, int]
    me: Own | None
    follows: bool
    joining: bool

    def offer(self, kind: OfferKind) -> OfferView | None:
        return next((offer for offer in self.offers if offer.handshake.kind is kind), None)

    @property
    def score_line(self) -> str:
        return self.scored(side.score for side in self.sides)

    def scored(self, scores: Iterable[int]) -> str:
        """Any pair of scores, each after its side's name."""
        return result.score_line((side.name for side in self.sides), scores)

    def version(self, kind: OfferKind) -> int:
        return self.versions.get(kind, 0)

    @property
    def people(self) -> dict[int, str]:
        return {person.who: person.name for side in self.sides for person in side.members}


@dataclass(frozen=True)
class Contract:
    """`signed` is what stands. `drafts` holds what differs from it, for captains and staff."""

    signed: Mapping[str, str]
    drafts: Mapping[str, str]


def status(number: int, viewer: Actor | None) -> Status:
    return status_of(WarState.readable(number, viewer), viewer.id if viewer else None)


def status_after(news: News, who: int) -> Status:
    """The status once a move is made, from the rows that the move had loaded."""
    return _for_viewer(news.view(_for_anyone), news.state, who)


def onlooker(news: News, who: int) -> bool:
    """Did this move leave their choices as they were? In a war, any move may change them."""
    return False


def status_of(war: WarState, who: int | None) -> Status:
    return _for_viewer(_for_anyone(war), war, who)


def _for_viewer(public: Status, war: WarState, who: int | None) -> Status:
    seat = war.find(who)
    if seat is None:
        return public
    me = _own(war, seat) if seat.playing else None
    return replace(public, me=me, follows=seat.follows, joining=seat.joining is not None)


def _for_anyone(war: WarState) -> Status:
    game, playing = war.game, war.phase is not Phase.ENDED
    return Status(
        number=war.number,
        title=game.title,
        phase=war.phase,
        practice=game.practice,
        begun=game.begun_at is not None,
        paused=game.paused_at is not None,
        result=result.result([side.name for side in war.sides], game.winner, game.ending),
        sides=tuple(_side(war, side) for side in war.sides),
        turn=_turn(war) if game.begun_at and playing else None,
        offers=tuple(
            OfferView(
                offer.handshake,
                offer.side,
                war.seat(offer.member_id).who,
                war.seat(offer.member_id).name,
                offer.version,
                offer.token_id,
                offer.at,
            )
            for offer in war.offers
        ),
        versions=game.versions,
        me=None,
        follows=False,
        joining=False,
    )


def _person(member: Member) -> Person:
    return Person(member.who, member.name, member.gone, member.leaving)


def _side(war: WarState, side: Side) -> SideView:
    captain = war.seat(side.captain_id)
    return SideView(
        name=side.name,
        score=side.score,
        captain=_person(captain),
        members=tuple(_person(seat) for seat in war.players if seat.side == side.index),
        joining=tuple(_person(seat) for seat in war.seats if seat.joining == side.index),
        heir=war.seat(side.heir_id).name if side.heir_id else "",
        awaited_since=captain.awaited_since,
        claimable=war.claimable(side.index),
    )


def _turn(war: WarState) -> TurnView:
    turn = war.turn
    exposed = war.exposed if war.phase is Phase.FACTS else []
    projected = turn.counters.settled(war.scores, offense=turn.offense)
    return TurnView(
        number=turn.number,
        offense=turn.offense,
        captain=turn.captain,
        risk=turn.risk,
        using=str(loadouts.restored(turn.loadout)) if turn.loadout else "",
        edge=turn.edge,
        statement=turn.statement,
        counters=turn.counters if turn.rolled else None,
        projected=projected if war.phase is Phase.SPENDING else None,
        exposed=tuple(tuple(war.seat(pk).name for pk in sorted(side)) for side in exposed),
    )


def _acts(war: WarState, member: Member) -> tuple[ActView, ...]:
    scores, offense = war.scores, war.turn.offense
    return tuple(
        ActView(into, after, after.settled(scores, offense=offense))
        for into, after in counters.outcomes(war.turn.counters, attacking=member.side == offense)
    )


def _own(war: WarState, member: Member) -> Own:
    side, sheet = war.sides[member.side], war.sheet_of(member)
    captain = side.captain_id == member.pk
    sections = war.sections if captain else {}
    facts_left = 0
    if captain and war.phase is Phase.FACTS:
        named = facts.parse(sections[Section.FACTS].text)
        facts_left = facts.unused(named, war.turn.counters, attacking=war.attacking(member))
    stats = sheet.stats if sheet.practice_id or not conf.SHEET() else {"": 0}
    focus = sheet.focus_at(war.now)
    return Own(
        who=member.who,
        side=member.side,
        captain=captain,
        focus=focus,
        best_stat=max(stats, key=stats.__getitem__).lower(),
        may_claim=not captain and (side.deposed_id == member.pk or war.claimable(side.index)),
        may_end_alone=captain and war.may_end_alone(side.index),
        seat_was_claimed=side.claimed_at is not None,
        drafts={kind: _draft(war, section) for kind, section in sections.items()},
        unsigned_amendment=captain and war.unsigned_amendment,
        acts=_acts(war, member) if focus and PHASES.allows(war.phase, Move.ACT) else (),
        facts_left=facts_left,
    )


def _draft(war: WarState, section: Section) -> DraftView:
    editor = war.editor_of(section)
    return DraftView(section.text, section.text != section.signed, editor.name if editor else "")


def contract(number: int, viewer: Actor) -> Contract:
    war = WarState.readable(number, viewer)
    sections = [war.sections[kind] for kind in Section.CONTRACT]
    privileged = viewer.staff or war.find(viewer.id) in war.captains
    return Contract(
        signed={section.kind: section.signed for section in sections},
        drafts={s.kind: s.text for s in sections if privileged and s.text != s.signed},
    )
