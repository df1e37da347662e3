"""Finding the character that a player names. Import it only once Evennia is up.

A name spelled in full wins, then a number such as `Bram #12`, then a beginning.
"""

import re
from collections.abc import Callable, Collection, Mapping
from functools import cache
from typing import Any

from django.conf import settings
from django.db.models import Q
from evennia.objects.models import ObjectDB
from evennia.objects.objects import DefaultCharacter
from evennia.utils.utils import class_from_module, inherits_from

from . import conf, limits, people, words
from .errors import Refusal

_NUMBERED = re.compile(r"#(-?0*[0-9]{1,9})$")
#: Keys that the database can't compare as `words` does.
_UNUSUAL = r'[^ -~]|  |^[ "*]'
_MOST_CHOICES = 6

#: Given another name for the same person, the command as it should be typed again.
Retype = Callable[[str], str]


class UnknownNameError(Refusal):
    """No character has the name."""


def find_character(typed: str, caller: Any, retype: Retype) -> Any:
    """The character of that name anywhere in the game, or else the one whose name begins so."""
    return people.character(find_anywhere(typed, {}, caller, retype))


def find_anywhere(typed: str, gone: Mapping[int, str], caller: Any, retype: Retype) -> int:
    """The id of any character, or of one of `gone`: deleted ones, under negative numbers."""
    name = _name(typed)
    world = _characters(name)
    known = {**world, **gone}
    found = (
        _myself(name, caller) | _picked(words.same, name, world)
        or _picked(words.same, name, gone)
        or _numbered(name, known)
        or _picked(words.begun, name, world)
        or _picked(words.begun, name, gone)
    )
    return _only(name, found, known, retype)


def find_among(
    typed: str, among: Mapping[int, str], caller: Any, retype: Retype, *, where: str = "here"
) -> int:
    """The id of one of `among`, unless the name is exactly some other character's."""
    name = _name(typed)
    found = _picked(words.same, name, among) or _numbered(name, among) or _myself(name, caller)
    if not found:
        world = _characters(name)
        found = _picked(words.same, name, world) or _numbered(name, world)
    found = found or _picked(words.begun, name, among)
    if not found and among:
        choices = words.listed(words.handles(among).values(), "or")
        raise Refusal(f"Nobody {where} is called '{words.brief(name)}'. Choose {choices}.")
    return _only(name, found, among, retype)


def is_name(typed: str) -> bool:
    """Is this some character's name in full? For a command that must see where a name ends."""
    name = words.one_line(typed)
    return 0 < len(name) <= conf.NAME_LENGTH and bool(_picked(words.same, name, _characters(name)))


def beginning(typed: str) -> dict[int, str]:
    """The characters whose names begin so, by id. With nothing typed, that is all of them."""
    name = words.one_line(typed)[: conf.NAME_LENGTH]
    return _picked(words.begun, name, _characters(name)) if name else _characters("")


def _name(typed: str) -> str:
    name = words.one_line(typed)
    if not name:
        raise Refusal("Name the character.")
    # The longest name may still be quoted or numbered.
    limits.name(_NUMBERED.sub("", name).strip('" ') or name)
    return name


def _picked(
    match: Callable[[str, Collection[str]], list[str]], name: str, known: Mapping[int, str]
) -> dict[int, str]:
    meant = set(match(name, set(known.values())))
    return {who: each for who, each in known.items() if each in meant}


def _myself(name: str, caller: Any) -> dict[int, str]:
    named = caller is not None and words.unwrapped(name) in words.MYSELF
    return {caller.id: people.name_of(caller)} if named else {}


def _number(name: str) -> int:
    found = _NUMBERED.search(words.unwrapped(name))
    return int(found[1]) if found else 0


def _numbered(name: str, known: Mapping[int, str]) -> dict[int, str]:
    who = _number(name)
    return {who: known[who]} if who in known else {}


def _characters(name: str) -> dict[int, str]:
    """The names by id of all the characters that `name` might mean, and of some others."""
    typeclasses = ObjectDB.objects.order_by().values_list("db_typeclass_path", flat=True).distinct()
    start = words.unaccented(words.unwrapped(name)).removesuffix(".")
    rows = ObjectDB.objects.filter(
        Q(db_key__istartswith=start) | Q(db_key__regex=_UNUSUAL) | Q(pk=_number(name)),
        db_typeclass_path__in=[path for path in typeclasses if _playable(path)],
    )
    return {
        who: words.one_line(key)[: conf.NAME_LENGTH]
        for who, key in rows.order_by("pk").values_list("pk", "db_key")
    }


@cache
def _playable(typeclass: str | None) -> bool:
    try:
        found = class_from_module(typeclass or "", defaultpaths=settings.TYPECLASS_PATHS)
    except Exception:  # A typeclass that the game has since removed or broken.
        return False
    bases = (DefaultCharacter, settings.BASE_CHARACTER_TYPECLASS)
    return any(inherits_from(found, base) for base in bases)


def _only(name: str, found: Mapping[int, str], known: Mapping[int, str], retype: Retype) -> int:
    if not found:
        raise UnknownNameError(f"No character is called '{words.brief(name)}'. Check the spelling.")
    if len(found) == 1:
        return next(iter(found))
    handles = words.handles({**known, **found})
    choices = [handles[who] for who in list(found)[:_MOST_CHOICES]]
    raise Refusal(
        f"'{words.brief(name)}' could be {words.listed(choices, 'or')}.", *map(retype, choices)
    )
