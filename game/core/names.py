"""Finding the character that a player names. Import it only once Evennia is up."""

import re
from collections.abc import Callable, Mapping
from typing import Any

from django.conf import settings
from django.db.models import Q
from evennia.objects.models import ObjectDB
from evennia.objects.objects import DefaultCharacter

from . import limits, people, words
from .errors import Refusal

_BY_ID = re.compile(r"#([0-9]{1,9})$")
_MOST_CHOICES = 6

#: Given another name for the same person, the command as it should be typed again.
Retype = Callable[[str], str]


def find_character(typed: str, caller: Any, retype: Retype) -> Any:
    """The character of that name anywhere in the game, or else the one whose name begins so."""
    name = _name(typed)
    found = _exact(name, caller) or _characters(name, "db_key__istartswith")
    return people.character(_only(name, {obj.id: obj.key for obj in found}, retype))


def find_among(typed: str, among: Mapping[int, str], caller: Any, retype: Retype) -> int:
    """The id of one of `among`, unless the name is exactly some other character's."""
    name = _name(typed)
    wanted = words.fold(name)
    found = (
        {who: known for who, known in among.items() if words.fold(known) == wanted}
        or {obj.id: obj.key for obj in _exact(name, caller)}
        or {who: known for who, known in among.items() if words.fold(known).startswith(wanted)}
    )
    if not found and among:
        choices = words.listed(among.values(), "or")
        raise Refusal(f"Nobody here is called '{words.brief(name)}'. Choose {choices}.")
    return _only(name, found, retype)


def _name(typed: str) -> str:
    name = words.one_line(typed).strip('"\u201c\u201d').lstrip("*")
    if not name.strip():
        raise Refusal("Name the character.")
    return limits.name(name)


def _exact(name: str, caller: Any) -> list[Any]:
    if caller is not None and name.lower() in ("me", "self", "myself"):
        return [caller]
    if named := _characters(name, "db_key__iexact"):
        return named
    by_id = _BY_ID.search(name)
    return [obj for obj in [people.character(int(by_id[1]))] if _playable(obj)] if by_id else []


def _characters(name: str, lookup: str) -> list[Any]:
    # SQLite ignores case only in ASCII, so try the likely spellings of the rest.
    spellings = {name, name.lower(), name.title(), name.translate(words.PLAIN_PUNCTUATION)}
    query = Q(*((lookup, spelling) for spelling in spellings), _connector=Q.OR)
    rooms_and_exits = Q(db_destination__isnull=False) | Q(
        db_typeclass_path=settings.BASE_ROOM_TYPECLASS
    )
    found = ObjectDB.objects.filter(query).exclude(rooms_and_exits).order_by("pk")[:200]
    return [obj for obj in found if _playable(obj)]


def _playable(obj: Any) -> bool:
    return obj is not None and (
        isinstance(obj, DefaultCharacter) or obj.is_typeclass(settings.BASE_CHARACTER_TYPECLASS)
    )


def _only(name: str, found: Mapping[int, str], retype: Retype) -> int:
    if not found:
        raise Refusal(f"No character is called '{words.brief(name)}'. Check the spelling.")
    if len(found) == 1:
        return next(iter(found))
    folded = [words.fold(known) for known in found.values()]
    choices = [
        f"{known} #{who}" if folded.count(words.fold(known)) > 1 else known
        for who, known in list(found.items())[:_MOST_CHOICES]
    ]
    raise Refusal(
        f"'{words.brief(name)}' could be {words.listed(choices, 'or')}.", *map(retype, choices)
    )
