"""One line from the login screen into the game."""

import re
from typing import Any

from django.conf import settings
from evennia.commands.command import Command
from evennia.utils.utils import class_from_module

_NAME_AND_PASSWORD = re.compile(r'(?:"([^"]+)"|([^\s"]+))\s+(?:"([^"]+)"|([^"]+))')
_SHORTEST_PASSWORD = 8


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
    args: str

    key = "new"
    locks = "cmd:all()"
    arg_regex = r"\s|$"

    def func(self) -> None:
        session = self.caller
        if not settings.NEW_ACCOUNT_REGISTRATION_ENABLED:
            session.msg("This game is not taking new accounts.")
            return
        typed = _NAME_AND_PASSWORD.fullmatch(self.args.strip())
        if not typed:
            session.msg("Type new, a name, and a password of 8 or more characters.")
            return
        if _begins_with_name(typed[4] or ""):
            session.msg(
                "An account's name is one word, so nothing was made. Type |wnew <username> "
                "<password>|n, and then |wcharcreate <name>|n for a character with a longer name. "
                "If the spaces are in your password, put it in double quotes."
            )
            return
        name, password = (part.strip() for part in typed.groups() if part)
        account, errors = class_from_module(settings.BASE_ACCOUNT_TYPECLASS).create(
            username=name, password=password, ip=session.address, session=session
        )
        if errors:
            session.msg("\n".join(errors))
        if account:
            session.msg(f"Welcome. Next time, type: |wconnect {account.key} <password>|n")
            session.sessionhandler.login(session, account)
        else:
            session.msg("Try |wnew|n again, or |wconnect|n if the account is yours.")
