"""The queries that wars share with stories, and those across one player's wars."""

from datetime import datetime
from typing import Any

from django.db.models import Q

from parley.core.games.queries import GameQueries
from parley.core.games.state import GameState
from parley.core.people import Actor
from parley.core.record.journal import APPEALED

from ..journal import Kind
from ..models import Entry, Member, War
from ..rules import chest
from ..state import WarState


class WarQueries(GameQueries):
    timed = Q(game__begun_at__isnull=False)

    def open_to_staff(self, state: GameState[Any, Any], staff: Actor) -> Q:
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
        found[war.number] = held.left if held else chest.size(war.proposed_terms, side) or 0
    return found
