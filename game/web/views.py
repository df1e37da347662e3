"""Pages, records and lists, the same for wars and for stories.

The page that stops a player's mail is here too. It needs no login.
"""

import re
from functools import partial
from typing import Any
from urllib.parse import urlencode

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.urls import reverse
from django.utils.safestring import SafeString
from django.utils.text import slugify
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_http_methods

from parley.core import words
from parley.core.games.excerpts import FROM, TO, Bookmark
from parley.core.games.queries import PAGE_SIZE, Listing
from parley.core.settings.conf import NAME_LENGTH
from parley.core.settings.renaming import renamed
from parley.post import addresses

from . import drawn
from .access import Opened, opens, unstored
from .adapter import WebGame
from .drawn import MOVES, STORY
from .layout import guarded, show
from .writers import WRITERS

_STATES = {"open": False, "ended": True}
_TITLE_IN_FILE_NAME = 50  # At four bytes a letter, the name still fits in 255.
_json = partial(JsonResponse, json_dumps_params={"ensure_ascii": False})


def _no_page(request: HttpRequest, adapter: WebGame) -> HttpResponse:
    return show(request, "missing", status=404, subject=adapter)


def _no_record(request: HttpRequest, adapter: WebGame) -> HttpResponse:
    return _json({"detail": f"There is no such {adapter.noun}."}, status=404)


def _file_name(adapter: WebGame, number: int, title: str) -> str:
    """What a browser saves an export as, less its extension."""
    return slugify(f"{adapter.noun} {number} {title[:_TITLE_IN_FILE_NAME]}", allow_unicode=True)


def _bookmark(request: HttpRequest, adapter: WebGame) -> Bookmark:
    for by in (FROM, TO, *adapter.bookmarks):
        if re.fullmatch("[0-9]{1,9}", number := request.GET.get(by, "")):
            return Bookmark(by, int(number))
    return Bookmark()


def _view_asked(request: HttpRequest) -> str:
    """Or "", if the address names no view that there is."""
    view = request.GET.get("view", "").lower()
    return view if view in (STORY, MOVES) else ""


def _place(request: HttpRequest, game: Opened) -> tuple[str, Bookmark]:
    """A finished game's bare address opens its story, and a story opens at its beginning."""
    view, at = _view_asked(request), _bookmark(request, game.adapter)
    if not view:
        view = STORY if not at.by and drawn.has_ended(game) else MOVES
    return view, Bookmark(FROM, 1) if view == STORY and not at.by else at


@opens(_no_page)
def page(request: HttpRequest, game: Opened) -> HttpResponse:
    adapter, number = game.adapter, game.number
    view, at = _place(request, game)
    etag, body = drawn.body(game, view, at)
    return show(
        request,
        "game",
        subject=adapter,
        game={"title": body.title, "number": number},
        body=SafeString(body.html()),
        stylesheet=f"parley/{adapter.noun}.css",
        etag=etag,
        view=view,
        bookmark=f"&{at.by}={at.number}" if at.by else "",
        file_name=_file_name(adapter, number, body.title),
        links={
            form: reverse(f"parley:{adapter.noun}-{form}", args=[number])
            for form in ("live", "json", *WRITERS)
        },
    )


@opens(_no_record)
@drawn.polled
def live(request: HttpRequest, game: Opened) -> HttpResponse:
    """The part of a page that changes. With `?changes`, less the chapters that the client has."""
    etag, body = drawn.body(game, *_place(request, game))
    return HttpResponse(body.html(drawn.held_by_page(request)), headers={"ETag": etag})


@opens(_no_record)
@drawn.polled
def record(request: HttpRequest, game: Opened, form: str) -> HttpResponse:
    writer = WRITERS.get(form)
    etag, content = drawn.record(game, form, (writer and _view_asked(request)) or MOVES)
    media_type = f"{writer.media_type}; charset=utf-8" if writer else "application/json"
    return HttpResponse(content, content_type=media_type, headers={"ETag": etag})


@guarded
def list_page(request: HttpRequest, adapter: WebGame) -> HttpResponse:
    found, asked = _search(request, adapter)
    around = _neighbours(request, found, asked)
    filters = {"search": asked.get("q", ""), "ended": _STATES.get(asked.get("state", ""))}
    own = adapter.private_games(request.user, **filters) if found.page == 1 else []
    response = show(
        request, "list", subject=adapter, found=found, asked=asked, around=around, own=own
    )
    return unstored(response) if own else response


@guarded
def list_json(request: HttpRequest, adapter: WebGame) -> HttpResponse:
    found, asked = _search(request, adapter)
    return _json(
        {
            "count": found.total,
            "page": found.page,
            "pages": found.pages,
            **_neighbours(request, found, asked),
            "results": [adapter.listed(game) for game in found.games],
        }
    )


def _search(request: HttpRequest, adapter: WebGame) -> tuple[Listing[Any], dict[str, str]]:
    """The page of games that was asked for, and the filters that were understood."""
    search = words.one_line(request.GET.get("q", "")[:NAME_LENGTH])
    state = request.GET.get("state", "")
    try:
        number = max(int(request.GET.get("page", "")), 1)
    except ValueError:
        number = 1
    found = adapter.listing(search=search, ended=_STATES.get(state), page=number, size=PAGE_SIZE)
    asked = {"q": search, "state": state if state in _STATES else ""}
    return found, {name: value for name, value in asked.items() if value}


def _neighbours(
    request: HttpRequest, found: Listing[Any], asked: dict[str, str]
) -> dict[str, str | None]:
    def address(number: int) -> str | None:
        exists = 1 <= number <= found.pages
        return f"{request.path}?{urlencode({**asked, 'page': number})}" if exists else None

    return {"previous": address(found.page - 1), "next": address(found.page + 1)}


@csrf_exempt  # The signed link is the proof, and a mail program's own button sends no cookie.
@require_http_methods(["GET", "HEAD", "POST"])
def unsubscribe(request: HttpRequest, token: str) -> HttpResponse:
    """Only a POST stops mail, since mail scanners follow links."""
    signed, asked = addresses.read_token(token), request.method == "POST"
    if signed and asked:
        addresses.unsubscribe(*signed)
    response = show(
        request,
        "unsubscribe",
        status=200 if signed else 404,
        known=bool(signed),
        done=asked,
        command=renamed("+parley/email"),
        login_url="",
    )
    response["Referrer-Policy"] = "no-referrer"
    return unstored(response)
