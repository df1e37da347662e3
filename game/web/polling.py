"""Keeping open pages cheap. The website shares a process with the game, and so its time."""

import threading
import time
from collections import OrderedDict
from collections.abc import Callable
from dataclasses import dataclass

from django.http import HttpRequest, HttpResponse, HttpResponseNotModified
from django.urls import Resolver404, resolve
from django.utils.crypto import constant_time_compare, salted_hmac

from . import conf
from .subjects import Subject

_MARK = '"parley-'


def tag(subject: Subject, number: int, version: int) -> str:
    """The ETag of a game as it stands.

    Behind a login it is signed, so that holding it proves that this version was shown to you.
    """
    name = f"{subject.noun}-{number}-{version}"
    if conf.LOGIN_REQUIRED():
        name += "-" + salted_hmac(__name__, name, algorithm="sha256").hexdigest()[:32]
    return f'{_MARK}{name}"'


def _held(request: HttpRequest) -> str:
    # A proxy that compresses a reply makes its tag a weak one.
    return str(request.META.get("HTTP_IF_NONE_MATCH", "")).removeprefix("W/")


def tagged(request: HttpRequest, etag: str, respond: Callable[[], HttpResponse]) -> HttpResponse:
    """The response under `etag`, or a 304 for a client that holds it already."""
    held = constant_time_compare(_held(request), etag)
    response = HttpResponseNotModified() if held else respond()
    response["ETag"], response["Cache-Control"] = etag, "private, no-cache"
    return response


def answer_polls(
    get_response: Callable[[HttpRequest], HttpResponse],
) -> Callable[[HttpRequest], HttpResponse]:
    """Middleware that answers "nothing new" in one query, and passes all else on.

    It goes first because Evennia's own middleware reads or writes a session at every request.
    """

    def middleware(request: HttpRequest) -> HttpResponse:
        held = _held(request)
        if request.method == "GET" and held.startswith(_MARK):
            etag = _current_tag(request.path_info)
            if etag and constant_time_compare(held, etag):
                return tagged(request, etag, HttpResponseNotModified)
        return get_response(request)

    return middleware


def _current_tag(path: str) -> str | None:
    try:
        route = resolve(path).kwargs
    except Resolver404:
        return None
    subject, number = route.get("subject"), route.get("number")
    if not isinstance(subject, Subject) or number is None:
        return None
    version = subject.version(number)
    return None if version is None else tag(subject, number, version)


@dataclass(frozen=True)
class Drawing:
    version: int
    html: str
    made_at: float
    took: float


class Drawings:
    """The latest drawing of each watched game, shared by everyone who has its page open."""

    MOST = 64
    #: Seconds for which a drawing of the current version is used.
    LIFE = 60
    #: However fast play goes, a game is redrawn only after this many times its last drawing took.
    REST = 20

    def __init__(self) -> None:
        self._kept: OrderedDict[tuple[str, int], Drawing] = OrderedDict()
        self._lock = threading.Lock()

    def get(self, game: tuple[str, int], version: int, draw: Callable[[], str]) -> Drawing:
        """A drawing of `version`, or of one that was current a moment ago."""
        with self._lock:
            kept, now = self._kept.get(game), time.monotonic()
            if kept:
                life = self.LIFE if kept.version == version else 0
                if now - kept.made_at < max(life, self.REST * kept.took):
                    return kept
            began = time.thread_time()
            html = draw()
            drawing = Drawing(version, html, time.monotonic(), time.thread_time() - began)
            self._kept[game] = drawing
            self._kept.move_to_end(game)
            if len(self._kept) > self.MOST:
                self._kept.popitem(last=False)
            return drawing


drawings = Drawings()
