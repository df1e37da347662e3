"""Changing a password in the game. Evennia's commands cut one at a comma, or print it."""

from typing import Any

from evennia.commands.default import account, admin
from evennia.utils import logger

from parley.workarounds import cached_password
from parley.workarounds.stripped_links import typed_args

from . import credentials


def _unquoted(typed: str) -> str:
    text = typed.strip()
    return text[1:-1] if len(text) > 2 and text[0] == text[-1] == '"' else text


def _old_and_new(typed: str) -> tuple[str, str] | None:
    """Split at the one `=` that follows a quoted password, or has spaces round it, or is alone."""
    cuts = [(typed[:at], typed[at + 1 :]) for at, char in enumerate(typed) if char == "="]
    quoted = [(old, new) for old, new in cuts if _unquoted(old) != old.strip()]
    spaced = [(old, new) for old, new in cuts if old.endswith(" ") and new.startswith(" ")]
    likeliest = quoted or spaced or cuts
    return (_unquoted(likeliest[0][0]), _unquoted(likeliest[0][1])) if len(likeliest) == 1 else None


def _change(command: Any, whose: Any, password: str) -> bool:
    if faults := credentials.set_password(whose, password):
        command.msg("\n".join([*faults, "The password was not changed."]))
        return False
    by = f"Caller: {command.account}, IP: {command.session.address}"
    logger.log_sec(f"Password Changed: {whose} ({by}).")
    return True


class CmdPassword(account.CmdPassword):
    """
    Change your password. Each of your browsers will ask for the new one.

    Usage: password <old> = <new>

    Put double quotes around a password that holds an = sign, or that begins or
    ends with a space or a double quote.
    """

    def func(self) -> None:
        passwords = _old_and_new(typed_args(self))
        if not passwords:
            self.msg(
                "Type |wpassword <old> = <new>|n, with double quotes around a password that holds "
                "an = sign."
            )
            return
        old, new = passwords
        cached_password.refresh(self.account)
        if not self.account.check_password(old):
            self.msg("That is not your old password, so nothing was changed.")
        elif _change(self, self.account, new):
            self.msg("Password changed.")

    def parse(self) -> None:
        """Evennia's parser has nothing to find in a password."""


class CmdUserPassword(admin.CmdNewPassword):
    """
    Set an account's password, and log its browsers out.

    Usage: userpassword <account> = <new password>
    """

    def func(self) -> None:
        name, _, password = typed_args(self).partition("=")
        if not password.strip():
            self.msg("Type |wuserpassword <account> = <new password>|n.")
            return
        whose = self.caller.search_account(name.strip())
        if whose and _change(self, whose, _unquoted(password)):
            self.msg(f"The password of {whose.key} is changed.")
            if whose != self.account:
                whose.msg(f"{self.caller.key} has changed your password.")

    def parse(self) -> None:
        """Evennia's parser has nothing to find in a password."""
