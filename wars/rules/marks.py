"""Marks in a sentence of the record, which let its news fit each reader. No player can type one."""

import re
from collections.abc import Sequence

_SIDES, _DRAWN = "\x04\x05", "\x06"
_SIDE = re.compile(f"([{_SIDES}])(.*?)\\1('s side\\b|'s\\b)?")
_UNMARKED = dict.fromkeys(map(ord, _SIDES + _DRAWN))


def side(index: int, name: str) -> str:
    return f"{_SIDES[index]}{name}{_SIDES[index]}"


def drawn(words: str) -> str:
    """For what the terminal shows beneath the news, in the buckets or the prompt."""
    return f"{_DRAWN}{words}{_DRAWN}"


def held(sentence: str) -> bool:
    return any(mark in sentence for mark in _SIDES + _DRAWN)


def plain(sentence: str) -> str:
    return sentence.translate(_UNMARKED)


def as_news(sentence: str, titles: Sequence[str]) -> str:
    """Without what is drawn, and with each side that has a title going by it."""

    def titled(found: re.Match[str]) -> str:
        if not (title := titles[_SIDES.index(found[1])]):
            return plain(found[0])
        return possessive(title) if found[3] == "'s" else title

    return _SIDE.sub(titled, "".join(sentence.split(_DRAWN)[::2]))


def possessive(title: str) -> str:
    return f"{title}'" if title.endswith("s") else f"{title}'s"
