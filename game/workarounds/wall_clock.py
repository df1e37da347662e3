"""Twisted and the Portal of Evennia 5 and 6 time their waits by a clock that can be set back.

Every timer would then stand still, and nobody could connect, until the clock had caught up.
"""

import time
from typing import Any

from twisted.internet import reactor


def steady_the_timers() -> None:
    offset = time.time() - time.monotonic()
    vars(reactor)["seconds"] = lambda: time.monotonic() + offset


def release_throttles(sessions: Any) -> None:
    now = time.time()
    sessions.connection_last = min(sessions.connection_last, now)
    for session in sessions.values():
        if getattr(session, "command_counter_reset", 0) > now:
            session.command_counter_reset = now
