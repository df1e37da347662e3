"""Keeping open pages cheap. The website shares a process with the game, and so its time."""

import time
from functools import wraps
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import condition

from .access import Opened
from .layout import View


def held_by_page(request: HttpRequest) -> str:
    """The tag of what an open page shows, or "" for any other client."""
    # A proxy that compresses a reply makes its tag a weak one.
    held = request.headers.get("If-None-Match", "").removeprefix("W/")
    return held if _from_open_page(request) else ""


def _from_open_page(request: HttpRequest) -> bool:
    return "changes" in request.GET


class Turns:
    """Hands the open pages of the whole site their turns to ask, so that a crowd asks slowly."""

    GAP = 0.08  # seconds between one turn and the next
    LONGEST = 30
    #: Drawing a page puts the next turn off by this many times as long as it took.
    REST = 10

    def __init__(self) -> None:
        self._last = 0.0

    def take(self) -> float:
        """Seconds until the next free turn. Two threads may get the same one, which is harmless."""
        now = time.monotonic()
        self._last = min(max(self._last + self.GAP, now), now + self.LONGEST)
        return self._last - now

    def rest(self, seconds: float) -> None:
        """A drawing took this long. So a busy game's pages are asked for less often."""
        self._last = max(self._last, time.monotonic()) + self.REST * seconds


turns = Turns()


def polled(view: View) -> View:
    """Answer 304 to a client that holds the game's tag, and tell an open page when to ask next."""
    conditional = condition(etag_func=lambda request, game, **route: game.tag)(view)

    @wraps(view)
    def answer(request: HttpRequest, game: Opened, **route: Any) -> HttpResponse:
        response = conditional(request, game, **route)
        if _from_open_page(request):
            response["Parley-Wait"] = f"{turns.take():.2f}"
        return response

    return answer
