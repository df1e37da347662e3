"""A browser logs out whole: of the website, and of the game in each of its tabs."""

from collections.abc import Callable
from functools import partial
from importlib import import_module
from typing import Any

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from evennia.commands.default import account

from parley.commands.output.notices import on_game_thread
from parley.workarounds import renewed_key
from parley.workarounds.silent_ajax_close import announce_close

#: How the reason begins that Evennia's `quit` closes a socket with. The webclient looks for it.
REASON = "quit"

Responder = Callable[[HttpRequest], HttpResponse]


class CmdQuit(account.CmdQuit):
    """
    Leave the game. In a browser, this logs you out of the website and your other tabs too.

    Usage: quit
           quit/all    also ends your connections from anywhere else
    """

    def func(self) -> None:
        leaving = self.account.sessions.all() if "all" in self.switches else [self.session]
        for key in filter(None, {renewed_key.key_of(session) for session in leaving}):
            import_module(settings.SESSION_ENGINE).SessionStore().delete(key)
            _disconnect(key, but=self.session)
        super().func()


def follow_website(get_response: Responder) -> Responder:
    """Middleware that takes a browser's connections along when its session is renewed or ended."""

    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        old, new = request.COOKIES.get(settings.SESSION_COOKIE_NAME), request.session.session_key
        if old and not new:
            on_game_thread(partial(_disconnect, old))
        elif old and new and old != new:
            on_game_thread(partial(renewed_key.follow, old, new))
        return response

    return middleware


def _disconnect(key: str, *, but: Any = None) -> None:
    connections = renewed_key.connections(key)
    for session in connections:
        announce_close(session, REASON)
    for session in connections:
        if session is not but:
            session.sessionhandler.disconnect(session, REASON)
