"""Characters as they appear to one another in a room, where a host may hide or disguise them."""

import re
from typing import Any

from django.utils.text import capfirst
from evennia.utils.ansi import strip_ansi

from .. import people, words

UNSEEN = "Someone"

_WORD = re.compile(r"\w+")
#: Which of several is meant, as `2-tall` in the rpsystem contrib and `tall-2` in Evennia.
_ORDINAL = re.compile(r"^[0-9]{1,3}(?=-)|(?<=-)[0-9]{1,3}$")


def present(viewer: Any) -> list[Any]:
    """Everyone who is being played in the viewer's room, seen or not."""
    room = viewer.location.contents if viewer.location else []
    return [each for each in room if people.online(each.id)]


def together(character: Any, viewer: Any) -> bool:
    """`character` is None if it has been deleted."""
    return bool(character and character.location and character.location == viewer.location)


def others(viewer: Any) -> list[Any]:
    """Those of `present` whom the viewer can see, oldest first."""
    seen = (each for each in present(viewer) if each != viewer and visible(each, viewer))
    return sorted(seen, key=lambda each: each.id)


def searchable(character: Any, viewer: Any) -> bool:
    return character == viewer or bool(character.access(viewer, "search", default=True))


def visible(character: Any, viewer: Any) -> bool:
    seen = character == viewer or character.access(viewer, "view", default=True)
    return bool(seen) and searchable(character, viewer)


def label(character: Any, viewer: Any) -> str:
    """The viewer's name for someone in their room."""
    return _plain(character.get_display_name(viewer)) if visible(character, viewer) else UNSEEN


def speaker(character: Any, hearer: Any) -> str:
    """What begins a sentence about the character. From another room it is their name in games."""
    name = people.name_of(character)
    shown = label(character, hearer) if together(character, hearer) else name
    return shown if shows(shown, name) else str(capfirst(shown))


def shows(shown: str, name: str) -> bool:
    """Does a label give this name away? A host may add a title to it."""
    return bool(re.search(rf"(?<!\w){re.escape(words.fold(name))}(?!\w)", words.fold(shown)))


def disguised(viewer: Any) -> list[Any]:
    """Those in the room whose names the viewer can't see."""
    return [each for each in others(viewer) if not shows(label(each, viewer), people.name_of(each))]


def described(typed: str, among: list[Any], viewer: Any) -> list[Any]:
    """Those whom `typed` describes, as the viewer sees them."""
    description = words.unwrapped(typed)
    ordinal, wanted = _ORDINAL.search(description), _WORD.findall(_ORDINAL.sub("", description))
    looks = {
        each: [_WORD.findall(words.fold(look)) for look in _looks(each, viewer)] for each in among
    }
    found = [each for each, own in looks.items() if wanted in own] or [
        each for each, own in looks.items() if any(_describes(wanted, look) for look in own)
    ]
    which = int(ordinal[0]) if ordinal else 0
    return (found[which - 1 : which] if which else found) if wanted else []


def _looks(character: Any, viewer: Any) -> list[str]:
    """With the rpsystem contrib, an sdesc still names someone who is shown under a recog."""
    sdesc = getattr(getattr(character, "sdesc", None), "get", None)
    return [label(character, viewer), *([_plain(sdesc())] if sdesc else [])]


def _describes(wanted: list[str], look: list[str]) -> bool:
    """Does each word begin one of the look's, in order?"""
    rest = iter(look)
    return all(any(each.startswith(word) for each in rest) for word in wanted)


def _plain(shown: Any) -> str:
    return people.as_name(strip_ansi(str(shown)))
