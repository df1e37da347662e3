"""The queries that wars share with stories, and where wars differ."""

from datetime import datetime
from typing import Any

from django.db.models import Q

from parley.core.people import Actor
from parley.core.queries import GameQueries
from parley.core.state import GameState

from ..journal import Kind
from ..models import Member, War
from ..state import WarState


class WarQueries(GameQueries):
    def last_played(self, who: int) -> int | None:
        """Or a war that they are queued for and may not read yet, so that they are told so."""
        queued = Member.objects.filter(
            character_id=who, joining__isnull=False, game__begun_at=None, game__ended_at=None
        )
        return queued.values_list("game_id", flat=True).last() or super().last_played(who)

    def open_to_staff(self, state: GameState[Any, Any], staff: Actor) -> Q:
        kinds = [Kind.EDITED, Kind.STRUCK, Kind.SHOWN, Kind.QUEUED, Kind.INVITED]
        return super().open_to_staff(state, staff) | Q(kind__in=kinds)

    def flagged(self) -> dict[int, tuple[datetime, str]]:
        disputed = War.objects.filter(disputed_at__isnull=False).values_list("pk", "disputed_at")
        return {number: (since, "declarations denied") for number, since in disputed if since}


queries = WarQueries(WarState)
