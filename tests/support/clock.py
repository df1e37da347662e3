"""Moves `django.utils.timezone.now`."""

from datetime import datetime, timedelta

from django.utils import timezone

from .world import WORLD


class _StillADatetime(type):
    def __instancecheck__(cls, instance):
        return isinstance(instance, datetime)


class Clock:
    """Real time, plus however far the test has advanced it."""

    def __init__(self, monkeypatch):
        self.ahead = timedelta()
        clock = self

        class Shifted(datetime, metaclass=_StillADatetime):
            @classmethod
            def now(cls, tz=None):
                return datetime.now(tz) + clock.ahead

        # Replacing `now` itself would miss the fields that hold it as their default.
        monkeypatch.setattr(timezone, "datetime", Shifted)

    def advance(self, **span):
        WORLD.set_ups.stop()
        self.ahead += timedelta(**span)
