"""Finding the character that a player names. Import it only once Evennia is up.

A name spelled in full wins, then a number such as `Bram #12`, then a description of someone in
the room, then a beginning. A character whom locks hide from the caller is never guessed at.
"""

import re
from collections.abc import Callable, Collection, Mapping
from dataclasses import replace
from functools import cache
from itertools import islice
from typing import Any

from django.conf import settings
from django.db.models import Q
from evennia.objects.models import ObjectDB
from evennia.objects.objects import DefaultCharacter
from evennia.utils.utils import class_from_module, inherits_from

from .. import limits, people, words
from ..errors import Refusal
from ..settings import conf
from . import Actor, rooms

_NUMBERED = re.compile(r"#(-?0*[0-9]{1,9})$")
_LISTED = re.compile(r'(?i)\s*(?:and )?(["\u201c].+?["\u201d]|.*?) ?(?:,| and | & |$)')
#: Keys that the database can't compare as `words` does.
_UNUSUAL = r'[^ -~]|  |^[ "*]'
_MOST_CHOICES = 6
_MOST_BEGUN = 40
MOST_NAMED = 20

#: Given another name for the same person, the command as it should be typed again.
Retype = Callable[[str], str]


class UnknownNameError(Refusal):
    """No character has the name."""


class DisguisedError(Refusal):
    """The character is in the room, and the caller can't see their name. `actor` bears a label."""

    def __init__(self, character: Any, caller: Any) -> None:
        self.character = character
        self.actor = replace(people.actor_of(character), name=rooms.label(character, caller))
        super().__init__(
            f"You know {self.actor.name} only by sight. This needs the name that they use in "
            "wars and stories, so ask them for it."
        )


def find_character(typed: str, caller: Any, retype: Retype) -> Any:
    """The character of that name anywhere in the game, or else the one whose name begins so."""
    found = people.character(find_anywhere(typed, {}, caller, retype))
    if _heeds_locks(caller) and not rooms.searchable(found, caller):
        raise _unknown(_name(typed))
    return found


def find_or_point(typed: str, caller: Any, retype: Retype) -> tuple[Any, Actor]:
    """The same, or someone in disguise. The actor bears only the name that the caller knows."""
    try:
        found = find_character(typed, caller, retype)
    except DisguisedError as disguised:
        return disguised.character, disguised.actor
    return found, people.actor_of(found)


def find_anywhere(typed: str, gone: Mapping[int, str], caller: Any, retype: Retype) -> int:
    """The id of any character, or of one of `gone`: deleted ones, under negative numbers."""
    name = _name(typed)
    world = _characters(name)
    known = {**world, **gone}
    found = (
        _myself(name, caller) | _picked(words.same, name, world)
        or _picked(words.same, name, gone)
        or _seen(_numbered(name, known), caller)
    )
    if not found and caller is not None:
        masked = rooms.described(name, rooms.disguised(caller), caller)
        if masked:
            raise DisguisedError(_one_present(name, masked, caller, retype), caller)
    found = found or _seen(_picked(words.begun, name, world), caller)
    return _only(name, found or _picked(words.begun, name, gone), known, retype)


def _heeds_locks(caller: Any) -> bool:
    return caller is not None and not people.is_staff(caller)


def _seen(found: dict[int, str], caller: Any) -> dict[int, str]:
    """As many of them as a refusal lists, less those whom locks hide."""
    if not (found and _heeds_locks(caller)):
        return found
    seen = (who for who in found if who < 0 or rooms.visible(people.character(who), caller))
    return {who: found[who] for who in islice(seen, _MOST_CHOICES)}


def find_present(typed: str, caller: Any, retype: Retype) -> Any:
    """Someone in the room, by what the caller sees alone: a name behind a mask finds nobody."""
    name, others = _name(typed), rooms.others(caller)
    labels = {each.id: rooms.label(each, caller) for each in others}
    same, begun = (
        [each for each in others if each.id in picked]
        for picked in (_picked(words.same, name, labels), _picked(words.begun, name, labels))
    )
    found = same if len(same) == 1 else rooms.described(name, others, caller) or begun
    if found:
        return _one_present(name, found, caller, retype)
    if _myself(name, caller) or words.same(name, [rooms.label(caller, caller)]):
        return caller
    raise Refusal(f"You see nobody here called '{words.brief(name)}'.", "look")


def handles_present(caller: Any) -> dict[str, str]:
    """The labels of the others in the room, by what `find_present` takes for each."""
    labels = [rooms.label(each, caller) for each in rooms.others(caller)]
    handles = {}
    for at, label in enumerate(labels, 1):
        ordinal = f"-{labels[:at].count(label)}" if labels.count(label) > 1 else ""
        handles[f'"{label}{ordinal}"'] = label
    return handles


def _one_present(name: str, found: list[Any], caller: Any, retype: Retype) -> Any:
    if len(found) == 1:
        return found[0]
    listed = enumerate(found[:_MOST_CHOICES], 1)
    labels = {at: f"{rooms.label(each, caller)} ({at})" for at, each in listed}
    raise Refusal(
        f"'{words.brief(name)}' could be {words.listed(labels.values(), 'or')}.",
        *(retype(f"{name}-{at}") for at in labels),
    )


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


def each_in(typed: str) -> list[str]:
    """Read `A, B and "C, the Bold"`. A lone name needs no quotes, unless it lists two others."""
    typed = words.one_line(typed[:4000])
    listed = [*dict.fromkeys(filter(None, _LISTED.findall(typed)))]
    if listed != [typed] and is_name(typed):
        return listed if len(listed) > 1 and all(map(is_name, listed)) else [typed]
    if len(listed) > MOST_NAMED:
        raise Refusal(f"Name {MOST_NAMED} characters at most.")
    return listed


def beginning(typed: str, *, online: Collection[int]) -> dict[int, str]:
    """Some characters whose names begin so, by id, among them any of those `online` who do."""
    name = words.one_line(typed)[: conf.NAME_LENGTH]
    found = _characters(name, also=online)
    return _picked(words.begun, name, found) if name else found


def all_characters() -> Any:
    """A queryset."""
    typeclasses = ObjectDB.objects.order_by().values_list("db_typeclass_path", flat=True).distinct()
    return ObjectDB.objects.filter(db_typeclass_path__in=list(filter(_playable, typeclasses)))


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


def _characters(name: str, *, also: Collection[int] = ()) -> dict[int, str]:
    """The names by id of the characters that `name` might mean, and of some others.

    Of the many that it may only begin, these are the newest.
    """
    rows = all_characters().order_by("pk")
    if conf.NAME_OF():
        ids = rows.values_list("pk", flat=True)
        return {who: people.name_of(people.character(who)) for who in ids}
    start = words.unaccented(words.unwrapped(name)).removesuffix(".")
    begun = rows.filter(db_key__istartswith=start).order_by("-pk").values("pk")[:_MOST_BEGUN]
    whole = Q(db_key__iexact=start) | Q(db_key__iexact=f"{start}.") | Q(db_key__regex=_UNUSUAL)
    rows = rows.filter(whole | Q(pk__in=begun) | Q(pk__in=[_number(name), *also]))
    return {who: people.as_name(key) for who, key in rows.values_list("pk", "db_key")}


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
        raise _unknown(name)
    if len(found) == 1:
        return next(iter(found))
    handles = words.handles({**known, **found})
    choices = [handles[who] for who in list(found)[:_MOST_CHOICES]]
    raise Refusal(
        f"'{words.brief(name)}' could be {words.listed(choices, 'or')}.", *map(retype, choices)
    )


def _unknown(name: str) -> UnknownNameError:
    return UnknownNameError(f"No character is called '{words.brief(name)}'. Check the spelling.")
