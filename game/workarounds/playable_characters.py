"""In Evennia 5 and 6, `account.characters.all()` saves the list again each time that it is read."""

from typing import Any


def character_ids(account: Any) -> set[int]:
    return {each.id for each in account.attributes.get("_playable_characters") or () if each}
