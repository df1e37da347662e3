"""The queries across many stories: their list, and those that both games share."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from django.db.models import Q

from parley.core import people
from parley.core.games.queries import GameQueries, Listing, Missed, paged
from parley.core.games.state import AnyState
from parley.core.people import Actor
from parley.core.record import journal
from parley.core.storage.work import read_columns

from .. import conf
from ..journal import Kind
from ..models import Entry, Look, Seat, Story
from ..rules.moves import Move
from ..rules.phases import PHASES
from ..rules.vocabulary import Phase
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

    def open_to_staff(self, state: AnyState, staff: Actor) -> Q:
        """A question about a purse opens to whoever has made a logged look since it was asked."""
        own = people.character(staff.id) if staff.id else None
        account = people.account_key(people.account_of(own) or 0) if own else staff.player
        looks = Look.objects.filter(game_id=state.number, account=account)
        found = super().open_to_staff(state, staff) | Q(kind=Kind.DOOR)
        if latest := looks.order_by("at").last():
            return found | Q(kind=Kind.ASKED, at__lte=latest.at)
        return found


queries = StoryQueries(StoryState)


def joinable(story: Story, *, players: int) -> bool:
    """May anyone who finds it take a seat, or ask to? Their own join may still be refused."""
    vacant = players < conf.MAX_PLAYERS() and PHASES.allows(Phase(story.phase), Move.JOIN)
    return vacant and not (story.practice or story.private or story.sample)


@dataclass(frozen=True)
class Summary:
    number: int
    title: str
    rules: str
    phase: str
    private: bool
    sample: bool
    joinable: bool
    host: str | None
    players: tuple[str, ...]
    finished: int
    created_at: datetime
    ended_at: datetime | None


def listing(
    *, viewer: Actor | None = None, own_only: bool = False, **wanted: Any
) -> Listing[Summary]:
    """The public stories, and the viewer's own. `paged` says what may be `wanted`."""
    readable = Q(pk=None) if own_only else Q(private=False)
    if viewer:
        own = Seat.objects.filter(Q(playing=True) | Q(invited=True), character_id=viewer.id)
        readable |= Q(pk__in=own.values("game_id"))
    stories = Story.objects.filter(readable, practice=False)
    stories = stories.exclude(phase=Phase.ENDED, begun_at=None)
    return paged(stories, Seat.objects.filter(place__gt=0), _summaries, **wanted)


def _summaries(shown: list[Story]) -> list[Summary]:
    seats = Seat.objects.filter(game__in=shown, playing=True).order_by("place")
    names: dict[int, list[str]] = {}
    hosts: dict[int, str] = {}
    for number, name, host in seats.values_list("game_id", "name", "host"):
        names.setdefault(number, []).append(name)
        if host:
            hosts[number] = name
    return [
        Summary(
            number=game.pk,
            title=game.title,
            rules=game.rules,
            phase=game.phase,
            private=game.private,
            sample=game.sample,
            joinable=joinable(game, players=len(names.get(game.pk, ()))),
            host=hosts.get(game.pk),
            players=tuple(names.get(game.pk, ())),
            finished=game.finished,
            created_at=game.created_at,
            ended_at=game.ended_at,
        )
        for game in shown
    ]
