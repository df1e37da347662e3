"""Who is acting, and which player stands behind a character."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from datetime import UTC, tzinfo
from functools import cached_property
from typing import Any

from django.conf import settings

from .. import words
from ..errors import Refusal
from ..settings import conf

_PUPPET_ACCOUNT = re.compile(r"\bpid\((\d+)\)")
_ACCOUNT_KEY = re.compile(r"account:(\d+)")

#: Each gives the other player keys that staff have linked to one. The app that stores links
#: adds itself here, so the other app honours them without importing it.
link_sources: list[Callable[[str], Iterable[str]]] = []


@dataclass(frozen=True)
class Actor:
    """Someone who makes a move, or is named in one.

    `id` is a character's id, 0 for staff in the admin, or a computer seat's negative `who`.
    `player` is a secret key that all of one player's characters share.
    """

    id: int
    name: str
    player: str
    staff: bool = False
    #: Where the command that they are running collects the news of its moves, for its reply.
    news: list[Any] | None = field(default=None, compare=False, repr=False)

    @cached_property
    def players(self) -> frozenset[str]:
        return identities(self.player)


def identities(player: str) -> frozenset[str]:
    """Every key under which this player is known."""
    return frozenset({player}.union(*(source(player) for source in link_sources)))


def account_key(account_id: int) -> str:
    return f"account:{account_id}"


def actor_of(character: Any, *, staff: bool = False) -> Actor:
    return Actor(character.id, name_of(character), player_of(character), staff)


def staff_actor(account: Any) -> Actor:
    """A member of staff who acts through the admin, with no character."""
    return Actor(0, as_name(account.key), account_key(account.id), staff=True)


def name_of(character: Any) -> str:
    """The name that games and records use."""
    hosted = conf.NAME_OF() and conf.NAME_OF.call(_hosted_name, character)
    return hosted or as_name(character.key)


def as_name(text: str) -> str:
    return words.one_line(text)[: conf.NAME_LENGTH]


def _hosted_name(given: Any) -> str:
    from evennia.utils.ansi import strip_ansi

    if not isinstance(given, str | None):
        raise TypeError(f"expected a string or None, not {type(given)}")
    return as_name(strip_ansi(given or ""))


def player_of(character: Any) -> str:
    """The key of the player behind a character, online or not."""
    if conf.PLAYER_OF():
        key = conf.PLAYER_OF.call(_as_key, character)
    else:
        account_id = account_of(character)
        key = account_key(account_id) if account_id else None
    return key or f"character:{character.id}"


def account_of(character: Any, last_player: str = "") -> int | None:
    """The id of the account behind a character, online or not.

    One that nobody owns, such as a builder's NPC, belongs to its `last_player`.
    """
    # Evennia clears `account` at logout, but leaves the owner in the puppet lock.
    owner = _PUPPET_ACCOUNT.search(character.locks.get("puppet") or "")
    found = character.db_account_id or (owner and int(owner[1])) or _listing_account(character)
    last = _ACCOUNT_KEY.fullmatch(last_player)
    return found or (int(last[1]) if last else None)


def _listing_account(character: Any) -> int | None:
    creator = character.attributes.get("creator_id")
    return creator if isinstance(creator, int) else None


def _as_key(player: Any) -> str | None:
    from evennia.accounts.models import AccountDB

    if player is None:
        return None
    if isinstance(player, AccountDB):
        return account_key(player.id)
    if not isinstance(player, str | int):
        raise TypeError(f"expected an account, a string, a number or None, not {type(player)}")
    return f"host:{player}"[: conf.NAME_LENGTH]


def character(character_id: int | None) -> Any | None:
    from evennia.objects.models import ObjectDB

    cached = ObjectDB.get_cached_instance(character_id)
    return cached or ObjectDB.objects.filter(pk=character_id or 0).first()


def online(character_id: int | None) -> Any | None:
    """The character, if someone is playing it now. Costs no query: a puppet is always cached."""
    from evennia.objects.models import ObjectDB

    cached = ObjectDB.get_cached_instance(character_id)
    return cached if cached is not None and cached.sessions.count() else None


def zone_of(account: Any) -> tzinfo:
    """The time zone that they have set with Evennia's `style`. It is as secret as an address."""
    return (account and account.options.get("timezone")) or UTC


def is_banned(account: Any) -> bool:
    """By name, or by unticking Active."""
    from evennia.utils.utils import class_from_module

    listed = class_from_module(settings.BASE_ACCOUNT_TYPECLASS).is_banned
    return not account.is_active or bool(listed(username=account.username))


def locked_out(character_id: int | None, last_player: str) -> bool:
    """Is the character deleted, or the account behind it deleted or banned?"""
    from evennia.accounts.models import AccountDB

    if online(character_id):
        return False
    if (found := character(character_id)) is None:
        return True
    if (owner := account_of(found, last_player)) is None:
        return False
    account = AccountDB.get_cached_instance(owner) or AccountDB.objects.filter(pk=owner).first()
    return account is None or is_banned(account)


def is_staff(character: Any) -> bool:
    from evennia.locks.lockfuncs import perm

    return bool(character.locks.lock_bypass or perm(character, character, conf.STAFF_PERMISSION()))


def require_staff(actor: Actor) -> None:
    if not actor.staff:
        raise Refusal("Only staff can do that.")
