"""Pages, records and lists, the same for wars and for stories."""

from functools import partial
from typing import Any
from urllib.parse import urlencode

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.text import slugify

from parley.core import words
from parley.core.conf import NAME_LENGTH
from parley.core.listing import PAGE_SIZE, Listing

from . import drawing, polling
from .access import Opened, opens, unstored
from .adapters.base import WebGame
from .exports.writers import WRITERS
from .layout import guarded, show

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


@opens(_no_page)
def page(request: HttpRequest, game: Opened) -> HttpResponse:
    adapter, number = game.adapter, game.number
    presented = adapter.present(number, game.member)
    return show(
        request,
        "game",
        subject=adapter,
        game=presented,
        body=f"parley/{adapter.noun}.html",
        stylesheet=f"parley/{adapter.noun}.css",
        etag=polling.tag(adapter, number, game.version),
        file_name=_file_name(adapter, number, presented.title),
        links={
            form: reverse(f"parley:{adapter.noun}-{form}", args=[number])
            for form in ("live", "json", *WRITERS)
        },
    )


@polling.polled
@opens(_no_record)
def live(request: HttpRequest, game: Opened) -> HttpResponse:
    """The part of a page that changes. With `?changes`, less the chapters that the client has."""
    adapter, number, version = game.adapter, game.number, game.version

    def draw() -> tuple[str, int]:
        presented = adapter.present(number, game.member)
        latest = adapter.version(number, game.member) or version
        return render_to_string(f"parley/{adapter.noun}.html", {"game": presented}), latest

    kept = drawing.private_drawings if game.member else drawing.drawings
    drawn = kept.get((adapter.noun, number), version, draw)
    held = polling.held_version(request, adapter, number)
    # A page opened since the last drawing is ahead of it, and must not be sent back in time.
    etag = polling.tag(adapter, number, held if drawn.version < held <= version else drawn.version)
    known = held if polling.from_open_page(request) else 0
    return polling.tagged(request, etag, lambda: HttpResponse(drawn.html(known)))


@polling.polled
@opens(_no_record)
def record(request: HttpRequest, game: Opened, form: str) -> HttpResponse:
    adapter, number = game.adapter, game.number

    def respond() -> HttpResponse:
        if form == "json":
            return _json(adapter.json(number, game.member))
        out = WRITERS[form]()
        adapter.export(number, out, game.member)
        return HttpResponse(out.text(), content_type=f"{out.media_type}; charset=utf-8")

    return polling.tagged(request, polling.tag(adapter, number, game.version), respond)


@guarded
def list_page(request: HttpRequest, adapter: WebGame) -> HttpResponse:
    found, asked = _search(request, adapter)
    around = _neighbours(request, found, asked)
    own = adapter.private_games(request.user) if found.page == 1 and not asked else {}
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
