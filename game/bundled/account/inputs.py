"""The input functions behind the webclient's forms. No command line parses what they are sent."""

from typing import Any

from django.conf import settings
from evennia.utils.ansi import strip_ansi

from parley.bundled.account import browsers, credentials
from parley.commands.dispatch import database
from parley.commands.panel.settings_page import tell
from parley.core.log import log_failure

FAILED = "Something went wrong on the server. Try again, and tell staff if it goes on."


def parley_sign_in(
    session: Any, *_: Any, name: Any = "", password: Any = "", new: Any = False, **__: Any
) -> None:
    """Log in, making the account first if `new`.

    A refusal comes back under the same name: its `reason`, and the control that it is `about`.
    """
    if session.logged_in or not all(isinstance(each, str) for each in (name, password)):
        return
    try:
        about, reason = _sign_in(session, name, password, new=bool(new))
    except Exception as error:
        log_failure("a login failed", error, secret=True)
        database.drop_if_dead()
        about, reason = "", FAILED
    if reason:
        session.data_out(parley_sign_in={"about": about, "reason": reason}, options={"raw": True})


def _sign_in(session: Any, name: str, password: str, *, new: bool) -> tuple[str, str]:
    name = credentials.account_class().normalize_username(name)
    about, reason = _fault_of_new(name, password) if new else _fault_of_known(name)
    if not reason:
        enter = credentials.register if new else credentials.authenticate
        account, errors = enter(session, name, password)
        about, reason = "password", strip_ansi(" ".join(errors))
        if account:
            if reason:
                session.msg(reason)
            session.sessionhandler.login(session, account)
            return "", ""
        if settings.NEW_ACCOUNT_REGISTRATION_ENABLED and not new:
            reason += " If you are new here, that name is taken."
    return about, reason


def parley_account(session: Any, *_: Any, **__: Any) -> None:
    """Add the ticket by which this browser logs in to the website."""
    if session.account:
        tell(session, ticket=browsers.ticket_for(session))


def _fault_of_new(name: str, password: str) -> tuple[str, str]:
    if faults := credentials.faults_of_name(name):
        return "username", " ".join(["Choose another name.", *faults])
    if len(password) > credentials.LONGEST_PASSWORD:
        return "password", credentials.TOO_LONG
    return "", ""


def _fault_of_known(name: str) -> tuple[str, str]:
    if credentials.is_taken(name):
        return "", ""
    if not settings.NEW_ACCOUNT_REGISTRATION_ENABLED:
        return "username", f"Nobody here is called {name}. {credentials.CLOSED}"
    return "new", f"Nobody here is called {name} yet. Press New player to begin with that name."
