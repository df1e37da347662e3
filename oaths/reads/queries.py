"""The queries that stories share with wars."""

from parley.core import journal
from parley.core.queries import GameQueries, Missed

from ..models import Entry, Seat
from ..state import StoryState


class StoryQueries(GameQueries):
    def missed(self, number: int, who: int, *, most: int) -> Missed:
        """Someone shut out of a private story is told of that, and of nothing since."""
        seats = Seat.objects.filter(game_id=number, character_id=who, playing=False, invited=False)
        if not seats.filter(game__private=True).exists():
            return super().missed(number, who, most=most)
        theirs = Entry.objects.filter(game_id=number, readers__contains=journal.address([who]))
        return Missed(1, self._latest(theirs, 1))


queries = StoryQueries(StoryState)
