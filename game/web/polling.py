"""Keeping open pages cheap. The website shares a process with the game, and so its time."""

import re
import time
from collections.abc import Callable

from django.conf import settings
from django.http import HttpRequest, HttpResponse, HttpResponseNotModified
from django.urls import Resolver404, resolve
from django.utils.crypto import constant_time_compare, salted_hmac

from . import conf, host_middleware
from .adapters.base import WebGame
from .layout import View

_MARK = '"parley-'


def tag(adapter: WebGame, number: int, version: int) -> str:
    """The ETag of a game as it stands.

    Behind a login it is signed, so that holding it proves that this version was shown to you.
    """
    name = f"{adapter.noun}-{number}-{version}"
    if conf.LOGIN_REQUIRED():
        name += "-" + salted_hmac(__name__, name, algorithm="sha256").hexdigest()[:32]
    return f'{_MARK}{name}"'


def _held(request: HttpRequest) -> str:
    # A proxy that compresses a reply makes its tag a weak one.
    return str(request.META.get("HTTP_IF_NONE_MATCH", "")).removeprefix("W/")


def held_version(request: HttpRequest, adapter: WebGame, number: int) -> int:
    """The version of this game that the client says it is showing, or else 0."""
    found = re.match(rf"{_MARK}{adapter.noun}-{number}-([0-9]{{1,12}})\b", _held(request))
    return int(found[1]) if found else 0


def from_open_page(request: HttpRequest) -> bool:
    return "changes" in request.GET


class Turns:
    """Hands the open pages of the whole site their turns to ask, so that a crowd asks slowly."""

    GAP = 0.08  # seconds between one turn and the next
    LONGEST = 30

    def __init__(self) -> None:
        self._last = 0.0

    def take(self) -> float:
        """Seconds until the next free turn. Two threads may get the same one, which is harmless."""
        now = time.monotonic()
        self._last = min(max(self._last + self.GAP, now), now + self.LONGEST)
        return self._last - now


turns = Turns()


def tagged(request: HttpRequest, etag: str, respond: Callable[[], HttpResponse]) -> HttpResponse:
    """The response under `etag`, or a 304 for a client that holds it already."""
    held = constant_time_compare(_held(request), etag)
    response = HttpResponseNotModified() if held else respond()
    response["ETag"], response["Cache-Control"] = etag, "private, no-cache"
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
        held = _held(request)
        if request.method == "GET" and held.startswith(_MARK):
            etag = _current_tag(request)
            if etag and constant_time_compare(held, etag):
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
    adapter, number = route.kwargs["adapter"], route.kwargs["number"]
    version = adapter.version(number)
    return None if version is None else tag(adapter, number, version)
