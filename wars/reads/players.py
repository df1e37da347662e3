"""Whom a typed name may mean. The terminal matches the name, and services take the id."""

from parley.core import words
from parley.core.people import Actor

from ..models import Member
from ..state import WarState


def side_names(number: int, viewer: Actor, typed: str = "") -> list[tuple[int, str, int]]:
    """Whom someone may name to join a war, as (who, name, side).

    Of a war that has not begun, an outsider gets only a captain whose name they `typed` in full.
    """
    war = WarState.load(number)
    if war.game.practice:
        raise war.missing(number)
    if war.takes_queue and not (viewer.staff or war.may_read(viewer.id)):
        meant = words.same(typed, [captain.name for captain in war.captains])
        if meant:
            return [(c.who, c.name, c.side) for c in war.captains if c.name in meant]
    war.require_readable(viewer)
    founders = [(war.seats[side.index].who, side.name, side.index) for side in war.sides]
    members: list[tuple[int, str, int]]
    members = [(seat.who, seat.name, seat.side) for seat in war.players]
    return members + [f for f in founders if f[0] not in {who for who, _, _ in members}]


def sides_to_join(number: int, viewer: Actor) -> list[tuple[int, str, int]]:
    """`side_names`, for someone who has named no side. A sample has none to offer."""
    WarState.load(number).require_real()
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
