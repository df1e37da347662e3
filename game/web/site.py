"""The bundled game's front door. A host game keeps its own, and never includes these."""

from typing import Any

from django.conf import settings
from django.contrib.auth.views import LoginView, LogoutView
from django.http import HttpRequest, HttpResponse
from django.http.request import split_domain_port
from django.urls import path

from .adapters.base import web_games
from .layout import guarded, show, surroundings

SHOWN = 5


def _telnet(request: HttpRequest) -> dict[str, Any] | None:
    """Telnet is at whatever name the visitor reached the website by."""
    if not settings.TELNET_ENABLED:
        return None
    host, _ = split_domain_port(request.get_host())
    return {"host": host.strip("[]"), "port": settings.TELNET_PORTS[0]}


@guarded
def home(request: HttpRequest) -> HttpResponse:
    return show(
        request,
        "home",
        slogan=settings.GAME_SLOGAN,
        telnet=_telnet(request),
        listings={game.plural: game.listing(ended=False, size=SHOWN) for game in web_games()},
    )


class Login(LoginView):
    template_name = "parley/login.html"

    def get_context_data(self, **given: Any) -> dict[str, Any]:
        context = super().get_context_data(**given)
        frame = {**surroundings(self.request), "login_url": ""}
        return {**context, **frame, "telnet": _telnet(self.request)}


def missing(request: HttpRequest, exception: Exception) -> HttpResponse:
    return show(request, "missing", status=404)


# These are the addresses of Evennia's own pages, which load their styles from other sites.
urlpatterns = [
    path("", home),
    path("auth/login/", Login.as_view()),
    path("auth/logout/", LogoutView.as_view(next_page="/")),
]
