"""Keeping open pages cheap: each is drawn once for all its readers, and polled by its tag."""

import json
import time
from collections.abc import Callable
from concurrent.futures import Future
from functools import wraps
from typing import Any, TypeVar

from django.core.serializers.json import DjangoJSONEncoder
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.views.decorators.http import condition

from parley.core.errors import Refusal
from parley.core.games.excerpts import Bookmark

from . import access, cache, exports
from .access import Opened
from .cache import Body
from .layout import View
from .writers import WRITERS

# A game's pages and records, each drawn once for everyone who may read it. Only an `Opened` game
# can be asked for, so the visitor's right to it is checked before the cache is read. A drawing is
# used only while the game has the tag that it was made under, and is made with no request in hand,
# so it holds nothing of its first visitor's.

T = TypeVar("T")

#: The two views of a game, as `?view=` names them.
STORY, MOVES = "story", "moves"

#: What is being drawn just now, by slot and tag. Whoever asks for it meanwhile waits for that.
_under_way: dict[tuple[str, str], Future[Any]] = {}


def has_ended(game: Opened) -> bool:
    return _kept(game, "ended", lambda _: game.adapter.has_ended(game.number))[1]


def body(game: Opened, view: str, at: Bookmark) -> tuple[str, Body]:
    """The part of a page that changes, after its tag."""

    def draw(before: Body | None) -> Body:
        began = time.thread_time()
        adapter = game.adapter
        context: dict[str, Any] = {"noun": adapter.noun, "view": view}
        if view == STORY:
            narrative = adapter.narrate(game.number, game.member, at)
            context |= {"game": narrative.game, "chapters": narrative.chapters}
        else:
            context["game"] = adapter.present(game.number, game.member, at)
        template = "narrative" if view == STORY else adapter.noun
        html = render_to_string(f"parley/{template}.html", context)
        turns.rest(time.thread_time() - began)
        return Body.of(context["game"].title, html, game.tag, before)

    return _kept(game, f"{view}-{at.by}-{at.number}", draw)


def record(game: Opened, form: str, view: str) -> tuple[str, bytes]:
    """The JSON or an export, after its tag."""

    def draw(_: bytes | None) -> bytes:
        if form == "json":
            whole = game.adapter.json(game.number, game.member)
            return json.dumps(whole, cls=DjangoJSONEncoder, ensure_ascii=False).encode()
        out = WRITERS[form]()
        if view == STORY:
            exports.of_narrative(game.adapter.narrate(game.number, game.member, None), out)
        else:
            game.adapter.export(game.number, out, game.member)
        return out.text().encode()

    return _kept(game, f"{view}-{form}", draw)


def _kept(game: Opened, part: str, draw: Callable[[T | None], T]) -> tuple[str, T]:
    """`draw` is given the drawing that it replaces, if that is still kept."""
    slot = f"{game.adapter.noun}:{game.number}:{part}"
    mine: Future[tuple[str, T]] = Future()
    if (shared := _under_way.setdefault((slot, game.tag), mine)) is mine:
        try:
            mine.set_result(_fetch(game, slot, draw))
        except Exception as error:
            mine.set_exception(error)
        finally:
            del _under_way[slot, game.tag]
    return shared.result()


def _fetch(game: Opened, slot: str, draw: Callable[[T | None], T]) -> tuple[str, T]:
    tag, before = cache.get(slot) or ("", None)
    if before is not None and tag == game.tag:
        return tag, before
    made = draw(before)
    if (now := access.current(game.adapter, game.number, game.member)) is None:
        raise Refusal("It was closed while it was being read.")
    if now != game.tag:  # A move was made meanwhile, and this may show part of it.
        return access.unmatched(), made
    cache.put(slot, (game.tag, made))
    return game.tag, made


# Polling. The website shares a process with the game, and so its time.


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
