"""Evennia 5 and 6 know a connection's browser only by the session key that it was opened with.

Django replaces that key when the website logs in, as it does at the first page that a player
opens from the webclient. The connection could then neither find that session nor be found from it.
"""

from importlib import import_module
from typing import Any

import evennia
from django.conf import settings

_KEPT_AS = "parley_browser"
_KEY_LENGTH = 32  # The Ajax client puts its page's id after the key.


def key_of(session: Any) -> str:
    """The key of the website's session in this connection's browser, or "" if it has none."""
    return str(session.server_data.get(_KEPT_AS) or (session.csessid or "")[:_KEY_LENGTH])


def connections(key: str) -> list[Any]:
    sessions: Any = evennia.SESSION_HANDLER
    return [session for session in sessions.values() if key_of(session) == key]


def tie(session: Any, key: str) -> None:
    """The Portal is told too, and keeps it across a reload."""
    session.server_data[_KEPT_AS] = key[:_KEY_LENGTH]
    session.sessionhandler.session_portal_partial_sync(
        {session.sessid: {"server_data": session.server_data}}
    )


def follow(old: str, new: str) -> None:
    for session in connections(old):
        tie(session, new)


class CurrentKey:
    """Put it first among a websocket protocol's bases, so that a login is noted where it counts."""

    def get_client_session(self: Any) -> Any:
        if key := self.server_data.get(_KEPT_AS):
            self.csessid = key
            return import_module(settings.SESSION_ENGINE).SessionStore(key)
        return super().get_client_session()  # type: ignore[misc]
