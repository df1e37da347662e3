"""Resetting a password from outside the game."""

import getpass
import os
import sys

from .errors import LaunchError

VARIABLE = "PARLEY_PASSWORD"


def reset(name: str) -> str:
    """Returns the account's name as it is stored. Needs Evennia loaded."""
    from parley.account import credentials

    account = credentials.find(name)
    if not account:
        raise LaunchError(f"No account is called {name}. Give the name that it logs in with.")
    if faults := credentials.set_password(account, os.environ.get(VARIABLE) or _ask()):
        raise LaunchError("\n".join([*faults, "The password was not changed."]))
    return str(account.username)


def _ask() -> str:
    if not sys.stdin.isatty():
        raise LaunchError(f"There is no terminal to ask at. Put the new password in {VARIABLE}.")
    try:
        first, second = getpass.getpass("New password: "), getpass.getpass("The same again: ")
    except EOFError:
        raise LaunchError("\nThe password was not changed.") from None
    if first != second:
        raise LaunchError("The two differ, so the password was not changed.")
    return first
