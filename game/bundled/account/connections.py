"""The Server's connections: which browser each belongs to, and ending them."""

from collections.abc import Iterable
from typing import Any

import evennia
from evennia.accounts.models import AccountDB

from parley.bundled.account.models import NewPassword
from parley.workarounds import accounts
from parley.workarounds.server import announce_close

#: In a connection's `server_data`: the key of its browser's session on the website.
BROWSER = "parley_browser"
#: How the reason begins that Evennia's `quit` closes a socket with. The webclient looks for it.
REASON = "quit"
SWEEP_SECONDS = 1


def logged_in() -> list[Any]:
    sessions: Any = evennia.SESSION_HANDLER
    return list(sessions.get_sessions())


def key_of(session: Any) -> str:
    return str(session.server_data.get(BROWSER, ""))


def of_browser(key: str) -> list[Any]:
    return [session for session in logged_in() if key_of(session) == key]


def tie(session: Any, key: str) -> None:
    """The Portal is told too, and keeps it across a reload."""
    session.server_data[BROWSER] = key
    session.sessionhandler.session_portal_partial_sync(
        {session.sessid: {"server_data": session.server_data}}
    )


def end(sessions: Iterable[Any], notice: str = "") -> None:
    """A webclient then clears its page."""
    for session in sessions:
        announce_close(session, REASON)
        if notice:
            session.msg(notice)
        session.sessionhandler.disconnect(session, REASON if BROWSER in session.server_data else "")


def sweep(*, but: Any = None) -> None:
    """End the connections of accounts that have a new password, or are no longer active.

    The Server does it often, because the admin and the launcher can't reach a connection.
    """
    changed = NewPassword.objects.filter(enforced=False)
    if affected := list(AccountDB.objects.filter(pk__in=changed.values("account"))):
        changed.filter(account__in=affected).update(enforced=True)
    for account in affected:
        accounts.refresh(account)  # Django then ends its sessions on the website.
        others = [each for each in logged_in() if each.uid == account.pk and each is not but]
        end(others, "The password was changed. Log in with the new one.")
    closed = [each for each in logged_in() if each.account and not each.account.is_active]
    end(closed, "This account has been closed.")
