"""Keeping open pages cheap. The website shares a process with the game, and so its time."""

import time
from collections.abc import Callable

from django.conf import settings
from django.http import HttpRequest, HttpResponse, HttpResponseNotModified
from django.urls import Resolver404, resolve
from django.utils.crypto import constant_time_compare

from . import host_middleware, tags
from .layout import View


def held(request: HttpRequest) -> str:
    # A proxy that compresses a reply makes its tag a weak one.
    return str(request.META.get("HTTP_IF_NONE_MATCH", "")).removeprefix("W/")


def from_open_page(request: HttpRequest) -> bool:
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


def tagged(request: HttpRequest, etag: str, respond: Callable[[], HttpResponse]) -> HttpResponse:
    """A 304 for a client that holds `etag`, or else the response, which may have its own tag."""
    response = (
        HttpResponseNotModified() if constant_time_compare(held(request), etag) else respond()
    )
    response.setdefault("ETag", etag)
    response["Cache-Control"] = "private, no-cache"
    if from_open_page(request):
        response["Parley-Wait"] = f"{turns.take():.2f}"
    return response


_POLLED: set[View] = set()


def polled(view: View) -> View:
    """Let `answer_polls` answer for this view. It won't if a host wraps it in a guard."""
    _POLLED.add(view)
    return view


def answer_polls(
    get_response: Callable[[HttpRequest], HttpResponse],
) -> Callable[[HttpRequest], HttpResponse]:
    """Middleware that answers "nothing new" in one query, and passes all else on.

    It is only a short cut: the views give the same answer. `host_middleware` says where it goes.
    """
    if host_middleware.guards_views(settings.MIDDLEWARE):
        return get_response

    def middleware(request: HttpRequest) -> HttpResponse:
        if request.method == "GET" and held(request).startswith(tags.MARK):
            etag = _current_tag(request)
            if etag and constant_time_compare(held(request), etag):
                return tagged(request, etag, HttpResponseNotModified)
        return get_response(request)

    return middleware


def _current_tag(request: HttpRequest) -> str | None:
    try:
        route = resolve(request.path_info, getattr(request, "urlconf", None))
    except Resolver404:
        return None
    if route.func not in _POLLED:
        return None
    return tags.current(route.kwargs["adapter"], route.kwargs["number"])
