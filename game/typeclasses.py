"""The bundled game's accounts and characters. An owner's own typeclasses build on these."""

from typing import Any

from evennia.accounts.accounts import DefaultAccount
from evennia.objects.objects import DefaultCharacter

from .bundled.account import bans, credentials
from .bundled.talk import mail
from .commands.output.client import Client
from .core import words
from .core.errors import Refusal
from .workarounds import accounts


class ParleyAccount(DefaultAccount):
    @classmethod
    def is_banned(cls, **kwargs: Any) -> bool:
        return bans.listed(kwargs.get("username", ""), kwargs.get("ip", ""))

    @classmethod
    def authenticate(cls, username: str, password: str, ip: Any = "", **kwargs: Any) -> Any:
        """Every typed password is checked here, and each check holds up the whole game.

        A wrong one doesn't count against the account, or a stranger could lock its owner out.
        """
        named = credentials.find(username)
        whose = str(named and named.id)
        try:
            credentials.BY_ACCOUNT.require(whose)
            credentials.BY_ADDRESS.require(str(ip))
        except Refusal as refusal:
            return None, [refusal.reason]
        credentials.BY_ADDRESS.count(str(ip))
        account, errors = super().authenticate(username, password, ip, **kwargs)
        if not account:
            return None, errors
        credentials.BY_ACCOUNT.count(whose)
        return (None, [bans.NOTICE]) if bans.shut_out(account, ip) else (account, errors)

    def check_password(self, raw_password: Any) -> bool:
        accounts.refresh(self)
        return bool(super().check_password(raw_password))

    def channel_msg(self, message: str, channel: Any, senders: Any = None, **kwargs: Any) -> None:
        """A player's line comes with a function that draws it."""
        if show := kwargs.get("show"):
            show(self)
        else:
            super().channel_msg(message, channel, senders, **kwargs)


class ParleyCharacter(DefaultCharacter):
    """Nobody is told when one comes or goes, which would show who is whose alt."""

    @classmethod
    def validate_name(cls, name: str, account: Any = None) -> str | None:
        return credentials.fault_of_character(name, account) if account else None

    def get_display_name(self, looker: Any = None, **kwargs: Any) -> str:
        return Client().showable(words.one_line(self.key))

    def at_post_puppet(self, **kwargs: Any) -> None:
        self.msg(f"\nYou become |c{self.get_display_name()}|n.\n")
        self.msg((self.at_look(self.location), {"type": "look"}))
        mail.tell_of_unread(self)

    def at_post_unpuppet(self, account: Any = None, session: Any = None, **kwargs: Any) -> None:
        if self.location and not self.sessions.count():
            self.db.prelogout_location, self.location = self.location, None
