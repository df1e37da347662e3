"""The queries that wars share with stories, and where wars differ."""

from datetime import datetime
from typing import Any

from django.db.models import Q

from parley.core.games.queries import GameQueries
from parley.core.games.state import GameState
from parley.core.people import Actor
from parley.core.record.journal import APPEALED

from ..journal import Kind
from ..models import Entry, War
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
