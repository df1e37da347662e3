"""The Server's session handler, through which every login to the game passes."""

from typing import Any

from evennia.server.sessionhandler import ServerSessionHandler

from parley.bundled.account import bans, browsers, connections, passwords
from parley.bundled.account.models import NewPassword
from parley.commands.output.client import Client
from parley.commands.output.screen import Screen

#: Each costs the Portal a socket, and a browser's login takes no password.
MOST_CONNECTIONS = 30


class GuardedSessions(ServerSessionHandler):
    def portal_connect(self, portalsessiondata: dict[str, Any]) -> None:
        super().portal_connect(portalsessiondata)
        self._resume(self.get(portalsessiondata["sessid"]))

    def portal_sessions_sync(self, portalsessionsdata: dict[int, dict[str, Any]]) -> None:
        """A browser that connects during a reload arrives by this way instead."""
        super().portal_sessions_sync(portalsessionsdata)
        for sessid in portalsessionsdata:
            self._resume(self.get(sessid))

    def _resume(self, session: Any) -> None:
        """Log a browser in to the game, if it is logged in to the website."""
        if session and not session.logged_in and (key := connections.key_of(session)):
            connections.sweep()
            account = browsers.account_of(key)
            if account and not bans.shut_out(account, session.address):
                self.login(session, account)
            else:
                connections.tie(session, "")

    def login(self, session: Any, account: Any, *args: Any, **kwargs: Any) -> None:
        if bans.shut_out(account, session.address):
            session.logged_in = False  # SSH arrives as logged in.
            connections.end([session], bans.NOTICE)
            return
        connections.sweep(but=session)
        earlier = sorted(self.sessions_from_account(account), key=lambda each: -each.cmd_last)
        for idle in earlier[MOST_CONNECTIONS - 1 :]:
            self.disconnect(idle, f"An account has {MOST_CONNECTIONS} connections at most.")
        super().login(session, account, *args, **kwargs)
        if NewPassword.objects.filter(account_id=account.pk).delete()[0]:
            notice = f"Your password was changed. {passwords.where_mail_goes(account)}"
            session.msg(Screen().line(notice, colour="w").render(Client.of(session)))
