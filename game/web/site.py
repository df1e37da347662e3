"""The bundled game's front door. A host game keeps its own, and never includes these."""

from typing import Any

from django.conf import settings
from django.contrib.auth.views import LoginView
from django.http import HttpRequest, HttpResponse
from django.http.request import split_domain_port
from django.shortcuts import redirect
from django.templatetags.static import static
from django.views.generic.base import ContextMixin

from . import conf
from .adapter import web_games
from .layout import guarded, show, surroundings

SHOWN = 5


def _is_loopback(address: str) -> bool:
    return address.startswith("127.") or address in ("::1", "localhost")


def _telnet(request: HttpRequest) -> dict[str, Any] | None:
    """Telnet is at whatever name the visitor reached the website by, if they can reach it."""
    host = split_domain_port(request.get_host())[0].strip("[]")
    if port := conf.TLS_TELNET_PORT():
        return {"host": host, "port": port, "tls": True}
    local_only = all(map(_is_loopback, settings.TELNET_INTERFACES))
    visitor = request.origin_ip  # type: ignore[attr-defined]
    if not settings.TELNET_ENABLED or (local_only and not _is_loopback(visitor)):
        return None
    return {"host": host, "port": settings.TELNET_PORTS[0]}


@guarded
def home(request: HttpRequest) -> HttpResponse:
    return show(
        request,
        "home",
        slogan=settings.GAME_SLOGAN,
        telnet=_telnet(request),
        listings={game.plural: game.listing(ended=False, size=SHOWN) for game in web_games()},
    )


class Framed(ContextMixin):
    """Gives one of Django's own views the website's frame."""

    request: HttpRequest

    def get_context_data(self, **given: Any) -> dict[str, Any]:
        context = super().get_context_data(**given)
        frame = {**surroundings(self.request), "login_url": ""}
        return {**context, **frame, "telnet": _telnet(self.request)}


class Login(Framed, LoginView):
    template_name = "parley/login.html"


def missing(request: HttpRequest, exception: Exception) -> HttpResponse:
    return show(request, "missing", status=404)


def favicon(request: HttpRequest) -> HttpResponse:
    """For the admin and the exports, which name no icon of their own."""
    return redirect(static("parley/seal.svg"))
