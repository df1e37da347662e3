"""Where a war stands now."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from datetime import datetime

from parley.core.journal import News
from parley.core.people import Actor

from .. import conf, resolving
from ..models import Member, Section, Side
from ..rules import facts
from ..rules.counters import Counters
from ..rules.phases import Matter, Phase
from ..table import WarTable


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
    """`counters` is None until the roll. `exposed` is filled, by side, once it has settled."""

    number: int
    offense: int
    captain: str
    risk: str
    using: str
    edge: int
    statement: str
    counters: Counters | None
    exposed: tuple[tuple[str, ...], ...]


@dataclass(frozen=True)
class OfferView:
    matter: Matter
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
class Own:
    """What only the viewer knows of their own place. `drafts` is empty unless they are captain."""

    who: int
    side: int
    captain: bool
    focus: int
    best_stat: str
    may_claim: bool
    may_end_alone: bool
    seat_was_claimed: bool
    drafts: Mapping[str, DraftView]
    amending: bool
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
    ending: str
    winner: int | None
    sides: tuple[SideView, ...]
    turn: TurnView | None
    offers: tuple[OfferView, ...]
    versions: Mapping[str, int]
    me: Own | None
    follows: bool
    joining: bool

    def offer(self, matter: Matter) -> OfferView | None:
        return next((offer for offer in self.offers if offer.matter is matter), None)

    @property
    def score_line(self) -> str:
        return ", ".join(f"{side.name} {side.score}" for side in self.sides)

    @property
    def people(self) -> dict[int, str]:
        return {person.who: person.name for side in self.sides for person in side.members}


@dataclass(frozen=True)
class Contract:
    """`signed` is what stands. `drafts` holds what differs from it, for captains and staff."""

    signed: Mapping[str, str]
    drafts: Mapping[str, str]


def status(number: int, viewer: Actor) -> Status:
    war = WarTable.load(number)
    war.require_readable(viewer)
    return status_of(war, viewer.id)


def status_after(news: News, who: int) -> Status:
    return _for_viewer(news.shared(_for_anyone), news.table, who)


def status_of(war: WarTable, who: int | None) -> Status:
    return _for_viewer(_for_anyone(war), war, who)


def _for_viewer(public: Status, war: WarTable, who: int | None) -> Status:
    seat = war.find(who)
    if seat is None:
        return public
    me = _own(war, seat) if seat.playing else None
    return replace(public, me=me, follows=seat.follows, joining=seat.joining is not None)


def _for_anyone(war: WarTable) -> Status:
    game, playing = war.game, war.phase is not Phase.ENDED
    return Status(
        number=war.number,
        title=game.title,
        phase=war.phase,
        practice=game.practice,
        begun=game.begun_at is not None,
        paused=game.paused_at is not None,
        ending=game.ending,
        winner=game.winner,
        sides=tuple(_side(war, side) for side in war.sides),
        turn=_turn(war) if game.begun_at and playing else None,
        offers=tuple(
            OfferView(
                Matter(offer.matter),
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


def _side(war: WarTable, side: Side) -> SideView:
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


def _turn(war: WarTable) -> TurnView:
    turn = war.turn
    exposed = war.exposed if war.phase is Phase.FACTS else []
    return TurnView(
        number=turn.number,
        offense=turn.offense,
        captain=turn.captain,
        risk=turn.risk,
        using=str(resolving.restored(turn.loadout)) if turn.loadout else "",
        edge=turn.edge,
        statement=turn.statement,
        counters=turn.counters if turn.rolled else None,
        exposed=tuple(tuple(war.seat(pk).name for pk in sorted(side)) for side in exposed),
    )


def _own(war: WarTable, member: Member) -> Own:
    side, sheet = war.sides[member.side], war.sheet_of(member)
    captain = side.captain_id == member.pk
    sections = war.sections if captain else {}
    facts_left = 0
    if captain and war.phase is Phase.FACTS:
        named = facts.parse(sections[Section.FACTS].text)
        facts_left = facts.unused(named, war.turn.counters, attacking=war.attacking(member))
    stats = sheet.stats if sheet.practice_id or not conf.SHEET() else {"<stat>": 0}
    return Own(
        who=member.who,
        side=member.side,
        captain=captain,
        focus=sheet.focus_at(war.now),
        best_stat=max(stats, key=stats.__getitem__).lower(),
        may_claim=not captain and (side.deposed_id == member.pk or war.claimable(side.index)),
        may_end_alone=captain and war.may_end_alone(side.index),
        seat_was_claimed=side.claimed_at is not None,
        drafts={kind: _draft(war, section) for kind, section in sections.items()},
        amending=captain and war.amending,
        facts_left=facts_left,
    )


def _draft(war: WarTable, section: Section) -> DraftView:
    editor = war.editor_of(section)
    return DraftView(section.text, section.text != section.signed, editor.name if editor else "")


def contract(number: int, viewer: Actor) -> Contract:
    war = WarTable.load(number)
    war.require_readable(viewer)
    sections = [war.sections[kind] for kind in Section.CONTRACT]
    privileged = viewer.staff or war.find(viewer.id) in war.captains
    return Contract(
        signed={section.kind: section.signed for section in sections},
        drafts={s.kind: s.text for s in sections if privileged and s.text != s.signed},
    )


def side_names(number: int) -> list[tuple[int, str, int]]:
    """Whom someone may name to join a war, as (who, name, side). It need not have begun."""
    war = WarTable.load(number)
    if war.game.practice:
        raise war.missing(number)
    founders = [(war.seats[side.index].who, side.name, side.index) for side in war.sides]
    members = [(seat.who, seat.name, seat.side) for seat in war.players]
    return members + [f for f in founders if f[0] not in {who for who, _, _ in members}]


def challenges(viewer: Actor, *, sent: bool = False) -> list[tuple[int, int, str]]:
    """The viewer's unanswered challenges, oldest first, as (war, the other's who, their name)."""
    mine = Member.objects.filter(
        character_id=viewer.id, live=True, playing=True, invited=True, side=0 if sent else 1
    )
    others = Member.objects.filter(
        game_id__in=mine.values("game_id"), playing=True, side=1 if sent else 0
    )
    return [(other.game_id, other.who, other.name) for other in others.order_by("game_id")]
