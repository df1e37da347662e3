"""Texts of awkward shapes, and how to bring one within whatever limit refuses it."""

import re
from random import Random
from string import ascii_lowercase
from typing import NamedTuple

_PAIRS = tuple(a + b for a in ascii_lowercase for b in ascii_lowercase)

#: Each shape's pieces, and whether it is broken into as many lines as it may have.
SHAPES = {
    "short lines": (tuple(f"{pair} " for pair in _PAIRS), True),
    "wide letters": (("李", "小", "龍 ", "🔥"), True),
    "punctuation": (("!", "?"), False),
    "markup": (("|", "{", "<", "&", "*", "[", "_", "'", "$", "%", "\\"), False),
    "one-letter words": (("a ", "b "), False),
    "accents": (("e\u0301", "a\u0308\u0301", "ß", "İ ", "👩\u200d🚀"), False),
    "lists and addresses": (("1, ", "2 a, ", "/", "#3 ", "http://a.b/c "), True),
    "small differences": (("!!!!?", "!!!!."), False),
    "one word": (("a",), False),
}

_OVER = re.compile(r"([\d,]+) (characters|lines)\b[^.]*?limit is ([\d,]+)")


class Size(NamedTuple):
    characters: int
    lines: int

    def within(self, refusal):
        """The size that would just pass the limit which `refusal` names, if it names one."""
        if not (found := _OVER.search(" ".join(refusal.split()))):
            return None
        had, limit = (int(found[at].replace(",", "")) for at in (1, 3))
        smaller = self._replace(**{found[2]: getattr(self, found[2]) - max(1, had - limit)})
        return smaller if min(smaller) > 0 else None

    def settled(self):
        """With no more lines than its characters can fill."""
        return self._replace(lines=max(1, min(self.lines, self.characters // 2)))


def text(shape, size, seed=0):
    """As it is typed. Two seeds give texts that differ throughout, which is a diff's worst case."""
    pieces, broken = SHAPES[shape]
    lines = size.settled().lines if broken else 1
    width = (size.characters + 1) // lines - 1
    letters = "".join(Random(seed).choices(pieces, k=size.characters))
    cut = (letters[at * width : (at + 1) * width] for at in range(lines))
    return "%r".join((line.strip() or "a").replace("%", "%%") for line in cut)
