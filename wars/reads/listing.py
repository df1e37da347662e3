"""The list of wars, and whether one takes joiners."""

from collections import defaultdict
from dataclasses import dataclass
from typing import Any

from django.db.models import Q, QuerySet

from parley.core.games.queries import Listing, paged
from parley.core.people import Actor

from ..models import Member, Side, War
from ..rules import result
from ..rules.moves import Move, Phase
from ..rules.phases import PHASES
from ..rules.result import Result
from ..rules.terms import turn_name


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
