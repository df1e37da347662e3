"""Changing a password in the game. Evennia's commands cut one at a comma, or print it."""

from typing import Any

from django.conf import settings
from evennia.commands.default import account, admin
from evennia.utils import logger

from parley.bundled.account import connections, credentials
from parley.bundled.account.models import NewPassword
from parley.commands.output.client import Client
from parley.post import addresses
from parley.workarounds.markup import typed_args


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


def where_mail_goes(account: Any) -> str:
    """An intruder may have put their own address there."""
    row = addresses.of(account.id)
    if not (known := " and ".join(filter(None, [row.confirmed, row.pending]))):
        return "The account has no mail address."
    return f"The account's mail goes to {known}. If that is not yours, type +parley/email off."


def _is_staff(account: Any) -> bool:
    """Has it any power, in the game or the admin, that a new player lacks?"""
    held = {name for each in (account, *account.characters) for name in each.permissions.all()}
    usual = {settings.PERMISSION_ACCOUNT_DEFAULT.lower(), "page_banned", "channel_banned"}
    return bool(account.is_superuser or account.is_staff or held - usual)


def _change(command: Any, whose: Any, password: str) -> bool:
    if faults := credentials.set_password(whose, password):
        command.msg("\n".join([*faults, "The password was not changed."]))
        return False
    connections.sweep(but=command.session)
    if whose == command.account and connections.key_of(command.session):
        connections.tie(command.session, "")  # That session of the website has ended.
    by = f"Caller: {command.account}, IP: {command.session.address}"
    logger.log_sec(f"Password Changed: {whose} ({by}).")
    return True


class CmdPassword(account.CmdPassword):
    """
    Change your password, and end your other connections.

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
        known, errors = credentials.check(self.account.username, old, self.session.address)
        if not known:
            cause = credentials.reason(errors, "That is not your old password.")
            self.msg(f"{cause} Nothing was changed.")
        elif _change(self, self.account, new):
            self.msg(Client().showable(f"Password changed. {where_mail_goes(self.account)}"))
            NewPassword.objects.filter(account_id=self.account.pk).update(address_shown=True)

    def parse(self) -> None:
        """Evennia's parser has nothing to find in a password."""


class CmdUserPassword(admin.CmdNewPassword):
    """
    Set an account's password, and end its connections.

    Usage: userpassword <account> = <new password>

    Only the superuser may set one for a member of staff.
    """

    def func(self) -> None:
        name, _, password = typed_args(self).partition("=")
        if not password.strip():
            self.msg("Type |wuserpassword <account> = <new password>|n.")
            return
        whose = self.caller.search_account(name.strip())
        if whose and _is_staff(whose) and not self.account.is_superuser:
            self.msg(f"{whose.key} is staff, so only the superuser can set that password.")
        elif whose and _change(self, whose, _unquoted(password)):
            self.msg(f"The password of {whose.key} is changed.")

    def parse(self) -> None:
        """Evennia's parser has nothing to find in a password."""
