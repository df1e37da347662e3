"""The queries that stories share with wars."""

from typing import Any

from django.db.models import Q

from parley.core import journal, people
from parley.core.people import Actor
from parley.core.queries import GameQueries, Missed
from parley.core.state import GameState

from ..journal import Kind
from ..models import Entry, Look, Seat
from ..state import StoryState


class StoryQueries(GameQueries):
    def missed(self, number: int, who: int, *, most: int) -> Missed:
        """Someone shut out of a private story is told of that, and of nothing since."""
        seats = Seat.objects.filter(game_id=number, character_id=who, playing=False, invited=False)
        if not seats.filter(game__private=True).exists():
            return super().missed(number, who, most=most)
        theirs = Entry.objects.filter(game_id=number, readers__contains=journal.address([who]))
        return Missed(1, self._latest(theirs, 1))

    def about_cards(self, number: int, who: int, *, most: int) -> tuple[journal.Event, ...]:
        """The latest questions, answers and proofs that this player was party to."""
        kinds = (Kind.ASKED, Kind.SHOWN)
        return self._latest(self._heard_by(who).filter(game_id=number, kind__in=kinds), most)

    def open_to_staff(self, state: GameState[Any, Any], staff: Actor) -> Q:
        """A question about a purse opens to whoever has made a logged look since it was asked."""
        own = people.character(staff.id) if staff.id else None
        account = people.account_key(people.account_of(own) or 0) if own else staff.player
        looks = Look.objects.filter(game_id=state.number, account=account)
        found = super().open_to_staff(state, staff) | Q(kind=Kind.DOOR)
        if latest := looks.order_by("at").last():
            return found | Q(kind=Kind.ASKED, at__lte=latest.at)
        return found


queries = StoryQueries(StoryState)
