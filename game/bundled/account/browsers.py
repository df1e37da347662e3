"""A browser has one login, which is Django's session. The website and the webclient share it.

The webclient's connection brings that session's cookie. If it logs in by a password instead, it is
given a ticket, which its page exchanges for a session. So nothing is stored for a mere visitor.
"""

import secrets
from collections.abc import Callable
from functools import partial
from importlib import import_module
from types import SimpleNamespace
from typing import Any, cast

from django.conf import settings
from django.contrib import auth
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.middleware.csrf import get_token
from django.views.decorators.cache import never_cache
from evennia.commands.default import account

from parley.bundled.account import bans, connections
from parley.core.record.notifier import on_game_thread

Responder = Callable[[HttpRequest], HttpResponse]


def store(key: str | None = None) -> Any:
    return import_module(settings.SESSION_ENGINE).SessionStore(key)


def account_of(key: str) -> Any:
    """Whom that session is logged in as, or None."""
    found = auth.get_user(cast(HttpRequest, SimpleNamespace(session=store(key))))
    return found if found.is_authenticated else None


def ticket_for(session: Any) -> str | None:
    """For a browser that the website doesn't know yet."""
    if session.server_data.get(connections.BROWSER) != "":
        return None
    return str(vars(session).setdefault("parley_ticket", secrets.token_urlsafe()))


@never_cache
def session_view(request: HttpRequest) -> JsonResponse:
    """Gives the webclient a CSRF token. A POST with a ticket logs the browser in."""
    if not settings.WEBCLIENT_ENABLED:
        raise Http404
    ticket = request.POST.get("ticket", "")
    for session in connections.logged_in():
        if ticket and vars(session).get("parley_ticket") == ticket:
            del session.parley_ticket
            auth.login(request, session.account, settings.AUTHENTICATION_BACKENDS[-1])
            request.session.save()
            on_game_thread(partial(connections.tie, session, request.session.session_key or ""))
    return JsonResponse({"token": get_token(request)})


def one_login(get_response: Responder) -> Responder:
    """Middleware. A ban ends a browser's session, and the end of that ends its connections."""

    def middleware(request: Any) -> HttpResponse:
        if request.user.is_authenticated and bans.shut_out(request.user, request.origin_ip):
            auth.logout(request)
        response = get_response(request)
        old = request.COOKIES.get(settings.SESSION_COOKIE_NAME)
        if old and old != request.session.session_key:
            on_game_thread(lambda: connections.end(connections.of_browser(old)))
        return response

    return middleware


class CmdQuit(account.CmdQuit):
    """
    Leave the game. In a browser, this logs you out of the website and your other tabs too.

    Usage: quit
           quit/all    also ends your connections from anywhere else
    """

    def func(self) -> None:
        leaving = self.account.sessions.all() if "all" in self.switches else [self.session]
        keys = set(filter(None, map(connections.key_of, leaving)))
        for key in keys:
            store().delete(key)
        connections.end(leaving, "Quitting. Come back soon.")
        connections.end(tab for key in keys for tab in connections.of_browser(key))
