"""Bans hold at every door. Evennia checks them only against the name typed with a password."""

from collections.abc import Callable, Generator
from typing import Any

import evennia
from django.contrib.auth import logout
from django.http import HttpRequest, HttpResponse
from evennia.accounts.models import AccountDB
from evennia.commands.default import admin
from evennia.server.sessionhandler import ServerSessionHandler

from parley.workarounds.spaced_ban import tightened

from . import browsers, credentials

NOTICE = "You have been banned from this game."

Responder = Callable[[HttpRequest], HttpResponse]


def _shut_out(account_id: int, address: Any) -> bool:
    """Is the account banned or deleted, or the address banned?"""
    account = AccountDB.objects.get_account_from_uid(account_id)
    return not account or credentials.is_banned(account, address)


def end_banned_sessions(get_response: Responder) -> Responder:
    """Middleware. It goes before Evennia's, which logs a webclient's browser in to the website."""

    def middleware(request: Any) -> HttpResponse:
        logged_in = browsers.account_ids(request.session)
        if any(_shut_out(each, request.origin_ip) for each in logged_in):
            logout(request)
        return get_response(request)

    return middleware


class GuardedSessions(ServerSessionHandler):
    """The Server's session handler.

    The Portal logs a browser in on the word of its website session, and hands it over logged in.
    """

    def portal_connect(self, portalsessiondata: dict[str, Any]) -> None:
        super().portal_connect(self._vetted(portalsessiondata))

    def portal_sessions_sync(self, portalsessionsdata: dict[int, dict[str, Any]]) -> None:
        """A browser that connects during a reload arrives by this way instead."""
        vetted = {sessid: self._vetted(data) for sessid, data in portalsessionsdata.items()}
        super().portal_sessions_sync(vetted)

    def _vetted(self, data: dict[str, Any]) -> dict[str, Any]:
        if not (data.get("uid") and _shut_out(data["uid"], data.get("address"))):
            return data
        nobody = {"logged_in": False, "uid": None, "uname": None, "puid": None}
        self.session_portal_partial_sync({data["sessid"]: nobody})
        return data | nobody

    def login(self, session: Any, account: Any, *args: Any, **kwargs: Any) -> None:
        """PostgreSQL finds an account by spellings of its name that a ban doesn't match."""
        if credentials.is_banned(account, session.address):
            session.msg(NOTICE)
        else:
            super().login(session, account, *args, **kwargs)


class CmdBan(admin.CmdBan):
    """
    Shut an account or an address out of the game and the website, and disconnect it.

    Usage:   ban <account or address> [: <reason>]
             ban    lists the bans, with the numbers that unban takes
    Example: ban Tomas : harassment
    Example: ban 203.0.113.*

    Give the account's name, as `who` shows it. It may differ from the character's.
    """

    def parse(self) -> None:
        super().parse()
        self.args: str = tightened(self.args)

    def func(self) -> Generator[str, str, None]:
        yield from super().func()
        sessions: Any = evennia.SESSION_HANDLER
        for session in sessions.get_sessions():
            if session is not self.session and _shut_out(session.uid, session.address):
                session.msg(NOTICE)
                sessions.disconnect(session, NOTICE)
