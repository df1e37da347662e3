"""One line from the login screen into the game."""

import re
from collections.abc import Generator
from typing import Any, NamedTuple

from django.conf import settings
from evennia.commands.command import Command
from evennia.commands.default import unloggedin

from parley.workarounds.markup import typed_args

from .account import connections, credentials, reset

_NAME_AND_PASSWORD = re.compile(r'(?:"([^"]+)"|([^\s"]+))\s+(?:"(.+)"|(.+))')
_SHORTEST_PASSWORD = 8
_USAGE = f"Type {{}}, a name, and a password of {_SHORTEST_PASSWORD} or more characters."
_NEW = "|wnew <username> <password>|n      Make an account, and start playing"
_HELP = """\
|wconnect <username> <password>|n  Log in
|wscreenreader|n                   Suit the game to a screen reader
|wencoding|n                       Match your client's text encoding
|wlook|n                           Show the login screen again
|wquit|n                           Leave

If a password begins or ends with a space or a double quote, put double quotes
around the whole of it."""


class _Typed(NamedTuple):
    name: str
    password: str
    quoted: bool


def _read(command: Any) -> _Typed | None:
    """The password is the rest of the line, less one pair of double quotes around it."""
    found = _NAME_AND_PASSWORD.fullmatch(typed_args(command).strip())
    return found and _Typed((found[1] or found[2]).strip(), found[3] or found[4], bool(found[3]))


def _begins_with_name(password: str) -> bool:
    """Is the start of this unquoted password more likely the rest of a name?

    It is if it has a capital, or if the last word would be a password by itself.
    """
    *before, last = password.split() or [""]
    return bool(before) and (before[0].istitle() or len(last) >= _SHORTEST_PASSWORD)


class CmdNew(Command):
    """
    Make an account and a character of the same name, and start playing.

    Usage:   new <username> <password>
    Example: new Mira salt-road-ferry
    """

    caller: Any  # a session, at the login screen

    key = "new"
    locks = "cmd:all()"
    arg_regex = r"\s|$"

    def func(self) -> None:
        session, typed = self.caller, _read(self)
        if not settings.NEW_ACCOUNT_REGISTRATION_ENABLED:
            session.msg(f"{credentials.CLOSED} If you have one, type |wconnect|n.")
            return
        if not typed:
            session.msg(_USAGE.format("new"))
            return
        if not typed.quoted and _begins_with_name(typed.password):
            session.msg(
                "An account's name is one word, so nothing was made. Type |wnew <username> "
                "<password>|n, and then |wcharcreate <name>|n for a character with a longer name. "
                "If the spaces are in your password, put it in double quotes."
            )
            return
        account, errors = credentials.register(session, typed.name, typed.password)
        if errors:
            session.msg("\n".join(errors))
        if account:
            session.msg(f"Welcome. Next time, type: |wconnect {account.key} <password>|n")
            session.sessionhandler.login(session, account)
        else:
            session.msg("Try |wnew|n again, or |wconnect|n if the account is yours.")


class CmdCreate(unloggedin.CmdUnconnectedCreate):
    """
    Make an account without logging in. To do both, use new.

    Usage: create <username> <password>
    """

    def parse(self) -> None:
        """Evennia's parser has nothing to find in a password."""

    def func(self) -> Generator[str, str, None]:
        """Evennia's asks the same question, with the password in it."""
        session, typed = self.caller, _read(self)
        if not typed:
            session.msg(_USAGE.format("create"))
            return
        answer = yield f"Make an account called '{typed.name}'? [Y]/N"
        if answer.strip().lower() in ("n", "no"):
            session.msg("Nothing was made.")
            return
        account, errors = credentials.register(session, typed.name, typed.password)
        if errors:
            session.msg("\n".join(errors))
        if account:
            session.msg(f"The account was created. Type: |wconnect {account.key} <password>|n")


class CmdConnect(unloggedin.CmdUnconnectedConnect):
    """
    Log in.

    Usage: connect <username> <password>
    """

    def parse(self) -> None:
        """Evennia's parser has nothing to find in a password."""

    def func(self) -> None:
        session, typed = self.caller, _read(self)
        if not (typed and credentials.is_taken(typed.name)):
            super().func()  # It knows guests, and names of several words.
            return
        account, errors = credentials.authenticate(session, typed.name, typed.password)
        if account:
            session.sessionhandler.login(session, account)
        else:
            session.msg("|R{}|n\n{}".format("\n".join(errors), reset.advice()))


class CmdInfo(unloggedin.CmdUnconnectedInfo):
    """
    Describe the game, for the lists of MUDs and for the launcher.

    Usage: info
    """

    def func(self) -> None:
        """Evennia's counts accounts, which beside `who` would show that there are alts."""
        playing = len({each.puppet for each in connections.logged_in()} - {None})
        name = settings.SERVERNAME
        self.msg(f"## BEGIN INFO 1.1\nName: {name}\nConnected: {playing}\n## END INFO")


class CmdHelp(unloggedin.CmdUnconnectedHelp):
    """
    List what can be typed at the login screen.

    Usage: help
    """

    def func(self) -> None:
        new = _NEW if settings.NEW_ACCOUNT_REGISTRATION_ENABLED else credentials.CLOSED
        self.msg(f"{new}\n{_HELP}\n\n{reset.advice()}")
