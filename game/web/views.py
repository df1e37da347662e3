"""Pages, records and lists, the same for wars and for stories."""

from functools import partial
from urllib.parse import urlencode

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.template.loader import render_to_string
from django.urls import reverse

from ..core import words
from ..core.conf import NAME_LENGTH
from . import drawing, polling
from .exports.writers import WRITERS
from .frame import guarded, show
from .subjects import Found, Subject

PAGE_SIZE = 20
_STATES = {"open": False, "ended": True}
_json = partial(JsonResponse, json_dumps_params={"ensure_ascii": False})


@guarded
def page(request: HttpRequest, subject: Subject, number: int) -> HttpResponse:
    version = subject.version(number)
    if version is None:
        return show(request, "missing", status=404, subject=subject)
    return show(
        request,
        "game",
        subject=subject,
        game=subject.account(number),
        body=f"parley/{subject.noun}.html",
        stylesheet=f"parley/{subject.noun}.css",
        etag=polling.tag(subject, number, version),
        links={
            form: reverse(f"parley:{subject.noun}-{form}", args=[number])
            for form in ("live", "json", *WRITERS)
        },
    )


@guarded
def live(request: HttpRequest, subject: Subject, number: int) -> HttpResponse:
    """The part of a page that changes. With `?changes`, less the chapters that the client has."""
    version = subject.version(number)
    if version is None:
        return _missing(subject)

    def draw() -> tuple[str, int]:
        game, latest = subject.account(number), subject.version(number) or version
        return render_to_string(f"parley/{subject.noun}.html", {"game": game}), latest

    drawn = drawing.drawings.get((subject.noun, number), version, draw)
    held = polling.held_version(request, subject, number)
    # A page opened since the last drawing is ahead of it, and must not be sent back in time.
    etag = polling.tag(subject, number, held if drawn.version < held <= version else drawn.version)
    known = held if polling.from_open_page(request) else 0
    return polling.tagged(request, etag, lambda: HttpResponse(drawn.html(known)))


@guarded
def record(request: HttpRequest, subject: Subject, number: int, form: str) -> HttpResponse:
    version = subject.version(number)
    if version is None:
        return _missing(subject)

    def respond() -> HttpResponse:
        if form == "json":
            return _json(subject.json(number))
        out = WRITERS[form]()
        subject.export(number, out)
        return HttpResponse(out.text(), content_type=f"{out.media_type}; charset=utf-8")

    return polling.tagged(request, polling.tag(subject, number, version), respond)


def _missing(subject: Subject) -> HttpResponse:
    return _json({"detail": f"There is no such {subject.noun}."}, status=404)


@guarded
def list_page(request: HttpRequest, subject: Subject) -> HttpResponse:
    found, asked = _search(request, subject)
    around = _neighbours(request, found, asked)
    return show(request, "list", subject=subject, found=found, asked=asked, around=around)


@guarded
def list_json(request: HttpRequest, subject: Subject) -> HttpResponse:
    found, asked = _search(request, subject)
    return _json(
        {
            "count": found.total,
            "page": found.page,
            "pages": found.pages,
            **_neighbours(request, found, asked),
            "results": [subject.listed(game) for game in found.games],
        }
    )


def _search(request: HttpRequest, subject: Subject) -> tuple[Found, dict[str, str]]:
    """The page of games that was asked for, and the filters that were understood."""
    search = words.one_line(request.GET.get("q", "")[:NAME_LENGTH])
    state = request.GET.get("state", "")
    try:
        number = max(int(request.GET.get("page", "")), 1)
    except ValueError:
        number = 1
    found = subject.find(search=search, ended=_STATES.get(state), page=number, size=PAGE_SIZE)
    asked = {"q": search, "state": state if state in _STATES else ""}
    return found, {name: value for name, value in asked.items() if value}


def _neighbours(request: HttpRequest, found: Found, asked: dict[str, str]) -> dict[str, str | None]:
    def address(number: int) -> str | None:
        exists = 1 <= number <= found.pages
        return f"{request.path}?{urlencode({**asked, 'page': number})}" if exists else None

    return {"previous": address(found.page - 1), "next": address(found.page + 1)}
