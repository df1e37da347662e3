"""The queries across many wars: their list, and those that both games share."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime
from typing import Any, NamedTuple

from django.db.models import Q, QuerySet

from parley.core.games.queries import GameQueries, Listing, paged
from parley.core.games.state import AnyState
from parley.core.people import Actor
from parley.core.record.journal import APPEALED

from ..journal import Kind
from ..models import Entry, Member, Side, War
from ..rules import economy, result
from ..rules.moves import Move, Phase
from ..rules.phases import PHASES
from ..rules.result import Result
from ..rules.terms import turn_name
from ..state import WarState


class WarQueries(GameQueries):
    timed = Q(game__begun_at__isnull=False)

    def open_to_staff(self, state: AnyState, staff: Actor) -> Q:
        kinds = [Kind.EDITED, Kind.STRUCK, Kind.SHOWN, Kind.QUEUED, Kind.INVITED]
        return super().open_to_staff(state, staff) | Q(kind__in=kinds)

    def flagged(self) -> dict[int, tuple[datetime, str]]:
        refused = War.objects.filter(disputed_at__isnull=False).values_list("pk", "disputed_at")
        appealed = War.objects.filter(appealed_at__isnull=False)
        pressed = Entry.objects.filter(game__in=appealed, kind=APPEALED, data__has_key="disputed")
        return {
            **{number: (since, "declarations denied") for number, since in refused if since},
            **{n: (since, "facts disputed") for n, since in pressed.values_list("game_id", "at")},
        }


queries = WarQueries(WarState)


def side_names(number: int, viewer: Actor) -> list[tuple[int, str, int]]:
    """Whom someone may name to join a war, as (who, name, side)."""
    war = WarState.readable(number, viewer)
    if war.game.practice:
        raise war.missing(number)
    founders = [(war.seats[side.index].who, side.name, side.index) for side in war.sides]
    members: list[tuple[int, str, int]]
    members = [(seat.who, seat.name, seat.side) for seat in war.players]
    return members + [f for f in founders if f[0] not in {who for who, _, _ in members}]


def sides_to_join(number: int, viewer: Actor) -> list[tuple[int, str, int]]:
    """`side_names`, for someone who has named no side. A sample has none to offer."""
    WarState.readable(number, viewer).access.require_real()
    return side_names(number, viewer)


class Answerable(NamedTuple):
    """Names by `who`: of everyone on a side, and of those with something on offer."""

    members: Mapping[int, str]
    offerers: Mapping[int, str]


def answerable(number: int, viewer: Actor) -> Answerable:
    war = WarState.readable(number, viewer)
    offerers = [war.seat(offer.member_id) for offer in war.offers]
    return Answerable(*({s.who: s.name for s in seats} for seats in (war.players, offerers)))


def challenges(viewer: Actor, *, sent: bool = False) -> list[tuple[int, int, str]]:
    """The viewer's unanswered challenges, oldest first, as (war, the other's who, their name)."""
    mine = Member.objects.filter(
        character_id=viewer.id, live=True, playing=True, invited=True, side=0 if sent else 1
    )
    others = Member.objects.filter(
        game_id__in=mine.values("game_id"), playing=True, side=1 if sent else 0
    )
    return [(other.game_id, other.who, other.name) for other in others.order_by("game_id")]


def chests(viewer: Actor) -> dict[int, int]:
    """The moves left to the viewer's side in each of their wars that has a chest, or is to."""
    mine = Member.objects.filter(character_id=viewer.id, live=True, playing=True, invited=False)
    sides = dict(mine.filter(game__practice=False).values_list("game_id", "side"))
    found = {}
    for war in WarState.load_all(sides):
        held = war.chest(side := sides[war.number])
        found[war.number] = held.left if held else economy.chest_size(war.proposed_terms, side) or 0
    return found


def joinable(war: War) -> bool:
    """May anyone who finds it join a side, or ask to? Their own join may still be refused."""
    public = war.begun_at is not None and not (war.practice or war.private or war.sample)
    return public and PHASES.allows(Phase(war.phase), Move.JOIN)


PUBLIC = {"begun_at__isnull": False, "practice": False, "private": False}


@dataclass(frozen=True)
class Summary:
    number: int
    title: str
    phase: Phase
    turn: int
    turn_name: str
    private: bool
    sample: bool
    joinable: bool
    sides: tuple[tuple[str, int], ...]
    first_names: tuple[str, ...]
    result: Result | None

    @property
    def score_line(self) -> str:
        return result.score_line(*zip(*self.sides, strict=True))


def public() -> QuerySet[War]:
    return War.objects.filter(**PUBLIC)


def listing(
    *, viewer: Actor | None = None, own_only: bool = False, **wanted: Any
) -> Listing[Summary]:
    """The public wars, and the viewer's own. `paged` says what may be `wanted`."""
    wars = War.objects.none() if own_only else public()
    if viewer:
        fought = Q(playing=True, game__begun_at__isnull=False)
        admitted = Q(Q(playing=True) | Q(invited_to__isnull=False), live=True)
        own = Member.objects.filter(admitted | fought, character_id=viewer.id).values("game_id")
        wars |= War.objects.filter(pk__in=own, practice=False)
    return paged(wars, Member.objects.filter(playing=True), _summaries, **wanted)


def _summaries(wars: list[War]) -> list[Summary]:
    sides, first_names = defaultdict(list), defaultdict(list)
    rows = Side.objects.filter(game__in=wars).order_by("index")
    for number, name, first, score in rows.values_list("game_id", "name", "first_name", "score"):
        sides[number].append((name, score))
        first_names[number].append(first or name)
    return [
        Summary(
            number=war.pk,
            title=war.title,
            phase=Phase(war.phase),
            turn=war.turn_number,
            turn_name=turn_name(war.turn_number, war.terms).lower(),
            private=war.private,
            sample=war.sample,
            joinable=joinable(war),
            sides=tuple(sides[war.pk]),
            first_names=tuple(first_names[war.pk]),
            result=result.result([name for name, _ in sides[war.pk]], war.winner, war.ending),
        )
        for war in wars
    ]
