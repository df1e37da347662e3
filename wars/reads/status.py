"""Where a war stands now, for one viewer. The cost doesn't grow with its history."""

from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass, field, replace
from datetime import datetime
from functools import cached_property, partial

from parley.core import words
from parley.core.games.terms import Terms, by_invitation
from parley.core.people import Actor
from parley.core.record.journal import News
from parley.core.steps import BaseMove

from .. import loadouts
from ..models import Member, Side
from ..rules import fact_words, marks, result
from ..rules.clock import Clock
from ..rules.counters import Counters
from ..rules.handshakes import Handshake, OfferKind
from ..rules.moves import Phase
from ..rules.phases import PHASES
from ..rules.result import Result
from ..rules.terms import TERMS, turn_name
from ..state import WarState
from .contracts import won
from .own import Guest, Own, guest, own
from .queries import joinable
from .standing import InView, in_view


@dataclass(frozen=True)
class Person:
    who: int
    name: str
    gone: bool
    leaving: bool
    #: When their holiday ends. Only those who take part are shown it.
    back_at: datetime | None


@dataclass(frozen=True)
class SideView:
    """`chest` is the moves left in it, or None if the war has none."""

    name: str
    #: As it was when the war was declared, whatever its founder has been called since.
    first_name: str
    title: str
    score: int
    captain: Person
    members: tuple[Person, ...]
    joining: tuple[Person, ...]
    heir: str
    awaited_since: datetime | None
    stand_in: bool
    chest: int | None

    @property
    def called(self) -> str:
        """Its one name on a screen, beside a number."""
        return self.title or self.name

    @property
    def label(self) -> str:
        """And in a sentence."""
        return fact_words.label(self.name, self.title)

    @property
    def possessive(self) -> str:
        return marks.possessive(self.title) if self.title else f"{self.name}'s"


@dataclass(frozen=True)
class TurnView:
    """`counters` is None until the roll. Once it has settled, `exposed` has each side's
    names by `who`.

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
    exposed: tuple[Mapping[int, str], ...]
    pressed: bool


@dataclass(frozen=True)
class OfferView:
    handshake: Handshake
    side: int
    who: int
    name: str
    version: int
    token: int | None
    at: datetime
    #: For a ready that is held: how many more of the other side's acts it outlasts.
    holds: int | None


@dataclass(frozen=True)
class Status:
    """`me` is None for someone who is not on a side. `terms` has None for each that is off."""

    number: int
    title: str
    heading: str
    phase: Phase
    practice: bool
    begun: bool
    paused: bool
    private: bool
    sample: bool
    joinable: bool
    terms: Terms
    term_lines: tuple[str, ...]
    result: Result | None
    #: How it ended, as a `rules.vocabulary.Ending`, or "".
    ending: str
    #: What the winner has won, if the contract says.
    won: str
    sides: tuple[SideView, ...]
    #: What the scores would be if the war ended now.
    settled_scores: tuple[int, int]
    turn: TurnView | None
    clock: Clock | None
    #: When an unanswered challenge lapses.
    lapses_at: datetime | None
    offers: tuple[OfferView, ...]
    versions: Mapping[str, int]
    me: Own | None
    guest: Guest
    #: `standing.in_view` of this war. It is read only when asked for, as few screens show it.
    standing: Callable[[int, Collection[int]], InView] = field(compare=False, repr=False)

    def offer(self, kind: OfferKind) -> OfferView | None:
        return next((offer for offer in self.offers if offer.handshake.kind is kind), None)

    def allows(self, move: BaseMove) -> bool:
        return PHASES.allows(self.phase, move)

    @property
    def score_line(self) -> str:
        return self.scored(side.score for side in self.sides)

    def scored(self, scores: Iterable[int]) -> str:
        """Any pair of scores, each after its side's name."""
        return result.score_line((side.called for side in self.sides), scores)

    def labels(self, offense: int) -> fact_words.Labels:
        """What the facts of a turn call its sides."""
        return fact_words.labels([side.label for side in self.sides], offense)

    def buckets(self, counters: Counters, offense: int) -> list[tuple[str, int]]:
        return result.buckets([side.possessive for side in self.sides], counters, offense=offense)

    @property
    def drafted_facts(self) -> str:
        """In plain words, for any member."""
        drafted = self.me.facts if self.me else ""
        return (
            fact_words.told(drafted, self.labels(self.turn.offense))
            if drafted and self.turn
            else ""
        )

    def version(self, kind: OfferKind) -> int:
        return self.versions.get(kind, 0)

    @property
    def people(self) -> dict[int, str]:
        return {person.who: person.name for side in self.sides for person in side.members}

    @property
    def by_invitation(self) -> bool:
        return by_invitation(self.terms, "sides")

    def turn_name(self, number: int) -> str:
        return turn_name(number, self.terms)

    @property
    def names(self) -> dict[int, str]:
        """Everyone whom the viewer's commands may name here, on a side or not. No watcher is."""
        exposed = self.turn.exposed if self.turn else ()
        return {
            **self.people,
            **{who: name for side in exposed for who, name in side.items()},
            **{person.who: person.name for side in self.sides for person in side.joining},
            **{caller.who: caller.name for caller in (self.me.callers if self.me else ())},
        }

    def handle(self, who: int) -> str:
        """A name for them that every command reads rightly."""
        return self._handles[who]

    @cached_property
    def _handles(self) -> dict[int, str]:
        return words.handles(self.names)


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


def titles(war: WarState, who: int | None) -> list[str]:
    """A side's title is its captain's words, and so is kept from those who have blocked them."""
    return [
        "" if side.title and who in war.muting(captain) else side.title
        for side, captain in zip(war.sides, war.captains, strict=True)
    ]


def _for_viewer(public: Status, war: WarState, who: int | None) -> Status:
    seat = war.find(who)
    if seat is None:
        return public
    sides = tuple(
        side if side.title == title else replace(side, title=title)
        for side, title in zip(public.sides, titles(war, who), strict=True)
    )
    me = own(war, seat) if seat.playing else None
    return replace(public, sides=sides, me=me, guest=guest(war, seat))


def _for_anyone(war: WarState) -> Status:
    game = war.game
    return Status(
        number=war.number,
        title=game.title,
        heading=war.heading,
        phase=war.phase,
        practice=game.practice,
        begun=game.begun_at is not None,
        paused=war.paused,
        private=game.private,
        sample=game.sample,
        joinable=joinable(game),
        terms=TERMS.complete(game.terms),
        term_lines=TERMS.sentences(game.terms),
        result=result.result([side.name for side in war.sides], game.winner, game.ending),
        ending=game.ending,
        won=won(war),
        sides=tuple(_side(war, side) for side in war.sides),
        settled_scores=war.settled_scores,
        turn=_turn(war) if war.timed else None,
        clock=war.clock if war.timed else None,
        lapses_at=game.lapses_at,
        offers=tuple(
            OfferView(
                offer.handshake,
                offer.side,
                war.seat(offer.member_id).who,
                war.seat(offer.member_id).name,
                offer.version,
                offer.token_id,
                offer.at,
                offer.holds,
            )
            for offer in war.offers
        ),
        versions=game.versions,
        me=None,
        guest=Guest(),
        standing=partial(in_view, war),
    )


def _person(war: WarState, member: Member) -> Person:
    return Person(
        member.who, member.name, member.gone, member.leaving, war.waits.on_holiday(member)
    )


def _side(war: WarState, side: Side) -> SideView:
    captain, chest = war.seat(side.captain_id), war.chest(side.index)
    queued = (seat for seat in war.seats if seat.joining == side.index and not war.asking(seat))
    return SideView(
        name=side.name,
        first_name=side.first_name or side.name,
        title=side.title,
        score=side.score,
        captain=_person(war, captain),
        members=tuple(_person(war, seat) for seat in war.players if seat.side == side.index),
        joining=tuple(_person(war, seat) for seat in queued),
        heir=war.seat(side.heir_id).name if side.heir_id else "",
        awaited_since=captain.awaited_since,
        stand_in=war.stand_in(side.index),
        chest=chest.left if chest else None,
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
        using=str(loadouts.of(turn)) if turn.loadout else "",
        edge=turn.edge,
        statement=turn.statement,
        counters=turn.counters if turn.rolled else None,
        projected=projected if war.phase is Phase.SPENDING else None,
        exposed=tuple({m.who: m.name for m in war.seats if m.pk in side} for side in exposed),
        pressed=bool(turn.pressed_by),
    )
