"""Bans, which hold at every door. They are stored in Evennia's form, for its `unban`."""

import re
import time
from collections.abc import Generator
from ipaddress import ip_address
from typing import Any

from evennia.commands.default import admin
from evennia.server.models import ServerConfig
from evennia.utils import logger

from parley.bundled.account import connections, credentials
from parley.commands.dispatch import parsing
from parley.commands.output.client import Client
from parley.core import people
from parley.core.errors import Refusal
from parley.core.people import names

NOTICE = "You have been banned from this game."

_STORED_AS = "server_bans"
_ADDRESSES = re.compile(r"(?:(?:[0-9]{1,3}|\*)\.){3}(?:[0-9]{1,3}|\*)")


def _all() -> list[Any]:
    return list(ServerConfig.objects.conf(_STORED_AS) or ())


def listed(username: str, address: Any) -> bool:
    """Evennia's own test takes 127.0.0.25 for 127.0.0.2."""
    address = address[0] if isinstance(address, tuple | list) else address or ""
    return any(
        pattern.fullmatch(address) if pattern else name == username.lower().strip()
        for name, _, pattern, *_ in _all()
    )


def shut_out(account: Any, address: Any) -> bool:
    return not account.is_active or listed(account.username, address)


def _account(typed: str) -> Any:
    """The account of that name, or else the one behind the character of that name."""
    if found := credentials.find(typed):
        return found
    if not names.is_name(typed):
        raise Refusal(f"No account or character is called {typed}, and it is no address.")
    owner = people.account_of(names.find_character(typed, None, str))
    if not (found := credentials.account_class().objects.get_account_from_uid(owner)):
        raise Refusal(f"{typed} belongs to no account.")
    return found


def _read(typed: str) -> tuple[str, str, str]:
    """An account's name or else an address, and the reason."""
    first, _, rest = typed.partition(" ")
    try:
        return "", str(ip_address(first)), rest.strip(" :")  # IPv6 has colons of its own.
    except ValueError:
        whom, _, reason = map(str.strip, typed.partition(":"))
    if _ADDRESSES.fullmatch(whom):
        return "", whom, reason
    return _account(whom).username.lower(), "", reason


class CmdBan(admin.CmdBan):
    """
    Shut a player or an address out of the game and the website, and disconnect them.

    Usage:   ban <character, account or address> [: <reason>]
             ban    lists the bans, with the numbers that unban takes
    Example: ban Tomas : harassment
    Example: ban 203.0.113.*

    Banning a character bans its account, and so all of its characters.
    """

    def func(self) -> Generator[str, str, None]:
        if not self.args:
            self.msg(admin.list_bans(self, _all()))
            return
        try:
            name, address, reason = _read(self.args)
            if name == self.account.username.lower():
                raise Refusal("That is your own account.")
        except Refusal as refusal:
            self.msg(Client().showable(f"{refusal} Nobody was banned."))
            return
        whom = f"the account {name}" if name else f"the address {address}"
        if not parsing.agrees((yield f"Ban {whom}? [Y]/N")):
            self.msg("Nobody was banned.")
            return
        pattern = address and re.compile(re.escape(address).replace(r"\*", "[0-9]{1,3}"))
        ServerConfig.objects.conf(
            _STORED_AS, [*_all(), (name, address, pattern, time.ctime(), reason)]
        )
        logger.log_sec(f"Banned {whom} (Caller: {self.account}).")
        self.msg(f"A ban on {whom} was added. To lift it, type ban and then unban <number>.")
        others = [each for each in connections.logged_in() if each is not self.session]
        connections.end([each for each in others if shut_out(each.account, each.address)], NOTICE)
