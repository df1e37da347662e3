"""A clock that moves only when told, so that a seed always plays the same war."""

from datetime import UTC, datetime

from django.utils import timezone

from tests.support.world import WORLD


class _StillADatetime(type):
    def __instancecheck__(cls, instance):
        return isinstance(instance, datetime)


class StoppedClock:
    def __init__(self, monkeypatch):
        self.now = datetime.now(UTC)
        clock = self

        class Stopped(datetime, metaclass=_StillADatetime):
            @classmethod
            def now(cls, tz=None):
                return clock.now

        monkeypatch.setattr(timezone, "datetime", Stopped)
        WORLD.set_ups.stop()
