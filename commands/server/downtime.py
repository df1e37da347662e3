"""Giving back the time for which nobody could move, as the Server or its database was down."""

from django.db import transaction
from django.db.models import F
from django.utils import timezone

from parley.core.apps import games

from ..models import Heartbeat, Practice

_down = False


def begin() -> None:
    """The time from the last beat to the next is downtime."""
    global _down
    _down = True


def pending() -> bool:
    """Until the next beat, no time that has run out may be held against anyone."""
    return _down


def beat() -> None:
    """Note that the Server is up. If that fails it is not, as far as players can tell."""
    global _down
    was_down, _down, now = _down, True, timezone.now()
    with transaction.atomic():
        last = Heartbeat.objects.first() if was_down else None
        if last and (span := now - last.at).total_seconds() > 0:
            times = [each for app in games() for each in app.part("services.deadlines").running()]
            for rows, columns in (*times, (Practice.objects.all(), ("touched_at",))):
                rows.update(**{column: F(column) + span for column in columns})
        Heartbeat(pk=1, at=now).save()
    _down = False
