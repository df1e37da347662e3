"""Faults of Evennia's accounts."""

from contextlib import suppress
from typing import Any

from django.contrib.auth.base_user import AbstractBaseUser
from django.db import connection
from django.utils.functional import SimpleLazyObject
from evennia.accounts.models import AccountDB

# Evennia 5 and 6 cache an account, so the Server misses a password that another process sets.
# It would go on taking the old password, and write that back at the next login.


def is_new(account: AbstractBaseUser) -> bool:
    """Has this process set a password that it has yet to save?"""
    # Django holds the typed password from `set_password` until the save is done.
    return account._password is not None or not account.has_usable_password()  # type: ignore[attr-defined]


def refresh(account: Any) -> None:
    if account._password is not None:  # A new one is about to be saved.
        return
    rows = AccountDB.objects.filter(pk=account.pk)
    if connection.in_atomic_block:  # Evennia saves in one, so no change can come in between.
        rows = rows.select_for_update()
    account.password = rows.values_list("password", flat=True).first() or account.password


def keep_stored(instance: Any, update_fields: Any, raw: bool, **_: Any) -> None:
    """Receives `pre_save`. A save of the whole account leaves the stored password as it is."""
    whole = isinstance(instance, AccountDB) and instance.pk and update_fields is None and not raw
    if whole and not is_new(instance):
        refresh(instance)


# Evennia 5 and 6 keep one instance of an account for good, and Django caches permissions on it.
# A permission given or taken in the admin would otherwise wait for a reload.


def refreshed(account: Any) -> Any:
    for cache in ("_perm_cache", "_user_perm_cache", "_group_perm_cache"):
        with suppress(AttributeError):
            delattr(account, cache)  # Unlike `vars`, this reaches through a lazy `request.user`.
    return account


# In Evennia 5 and 6, `account.characters.all()` saves the list again each time that it is read.


def character_ids(account: Any) -> set[int]:
    return {each.id for each in account.attributes.get("_playable_characters") or () if each}


# In Evennia 5 and 6 a character has no `account` while it is offline.
# So a lock such as `pperm(Approved)` passes a character at one hour and fails it at the next.


def as_played(character: Any, account: Any) -> Any:
    """The character as lock functions would see it, were `account` playing it. Nothing changes."""
    seen = SimpleLazyObject(lambda: character)
    vars(seen)["account"] = account
    return seen
