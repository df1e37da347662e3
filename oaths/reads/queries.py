"""The queries that stories share with wars."""

from collections.abc import Sequence
from typing import Any

from django.db.models import Q

from parley.core import people
from parley.core.games.queries import GameQueries, Missed
from parley.core.games.state import GameState
from parley.core.people import Actor
from parley.core.record import journal
from parley.core.storage.work import read_columns

from ..journal import Kind
from ..models import Entry, Look, Seat, Story
from ..state import StoryState


class StoryQueries(GameQueries):
    def missed_in(
        self, numbers: Sequence[int], who: int, *, most: int, games: int | None = None
    ) -> dict[int, Missed]:
        """Someone shut out of a private story is told of that, and of nothing since."""
        seatless = read_columns(
            Seat, "game_id", character_id=who, game_id=list(numbers), playing=False, invited=False
        )
        private = read_columns(Story, "id", id=[number for (number,) in seatless], private=True)
        shut = {number for (number,) in private}
        others = [number for number in numbers if number not in shut]
        found = super().missed_in(others, who, most=most, games=games)
        for number in shut:
            theirs = Entry.objects.filter(game_id=number, readers__contains=journal.address([who]))
            found[number] = Missed(1, self._latest(theirs, 1))
        return {number: found[number] for number in numbers if number in found}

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
