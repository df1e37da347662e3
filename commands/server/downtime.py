"""Keeping stored times fair when the Server or its database was down, or the clock was set back."""

from datetime import datetime, timedelta

from django.db import transaction
from django.db.models import DateTimeField, F
from django.utils import timezone

from parley.core.apps import parley_apps

from ..models import Heartbeat, Practice
from ..output.adapter import terminal_games

#: The columns that only say when something happened. The record is not rewritten.
HISTORY = {"at", "created_at", "begun_at", "ended_at", "opened_at", "closed_at", "written_at"}
HISTORY |= {"destroyed_at", "moderated_at", "resolved_at"}

_down = False
#: How far the clock was last set back. If that was the mistake, undoing it must cost nobody time.
_set_back = timedelta()


def begin() -> None:
    """The time from the last beat to the next is downtime."""
    global _down
    _down = True


def pending() -> bool:
    """Until the next beat, no time that has run out may be held against anyone."""
    return _down


def beat() -> None:
    """Note that the Server is up. If that fails it is not, as far as players can tell."""
    global _down, _set_back
    was_down, _down, now = _down, True, timezone.now()
    with transaction.atomic():
        last = Heartbeat.objects.first()
        span = now - last.at if last else timedelta()
        undone = timedelta() < _set_back <= span
        if span < timedelta():
            _bring_back(now, span)
        elif was_down or undone:
            _put_off(span if was_down else _set_back)
        Heartbeat(pk=1, at=now).save()
    if undone or span < timedelta():
        _set_back = max(-span, timedelta())
    _down = False


def _put_off(span: timedelta) -> None:
    times = [each for game in terminal_games().values() for each in game.upkeep.running()]
    for rows, columns in (*times, (Practice.objects.all(), ("touched_at",))):
        rows.update(**{column: F(column) + span for column in columns})


def _bring_back(now: datetime, span: timedelta) -> None:
    """Every time that now lies ahead moves with the clock, so no wait grows longer."""
    for model in (each for app in parley_apps() for each in app.get_models()):
        for field in model._meta.local_fields:
            if isinstance(field, DateTimeField) and (column := field.name) not in HISTORY:
                ahead = model._base_manager.filter(**{f"{column}__gt": now})
                ahead.update(**{column: F(column) + span})
