"""The list of stories, and whether one takes joiners."""

from dataclasses import dataclass
from datetime import datetime
from typing import Any

from django.db.models import Q

from parley.core.games.queries import Listing, paged
from parley.core.people import Actor

from .. import conf
from ..models import Seat, Story
from ..rules.moves import Move
from ..rules.phases import PHASES
from ..rules.vocabulary import Phase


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
