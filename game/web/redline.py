"""A text with the words that were cut and added marked in it."""

import re
from collections.abc import Iterator, Sequence
from html import escape

from django.utils.safestring import SafeString

from parley.core.record.diff import changed

_TOKEN = re.compile(r"\w+(?:['’]\w+)* ?|\W ?")


def redline(old: str, new: str) -> SafeString:
    """As HTML, which is written here because a template is slow over thousands of changes."""
    parts = []
    for before, after in _lines(old.splitlines(True), new.splitlines(True)):
        if before == after:
            parts.append(escape(before))
        else:
            parts += _words(_TOKEN.findall(before), _TOKEN.findall(after))
    return SafeString("".join(parts))


def _lines(old: list[str], new: list[str]) -> Iterator[tuple[str, str]]:
    """Both texts from end to end, in the shortest pairs that answer to each other."""
    done = 0
    for cut, added in changed(old, new):
        same = "".join(old[done : cut.start])
        yield same, same
        if len(old[cut]) == len(new[added]):
            yield from zip(old[cut], new[added], strict=True)
        else:
            yield "".join(old[cut]), "".join(new[added])
        done = cut.stop
    rest = "".join(old[done:])
    yield rest, rest


def _by_chance(shared: Sequence[str]) -> bool:
    """A stop or a tiny word between two changes is marked with them, which reads better."""
    return len("".join(shared)) <= len("of ")


def _words(old: list[str], new: list[str]) -> Iterator[str]:
    done = 0
    for cut, added in changed(old, new, _by_chance):
        gone, come, space = "".join(old[cut]), "".join(new[added]), ""
        if gone.endswith(" ") and come.endswith(" "):
            gone, come, space = gone[:-1], come[:-1], " "
        yield escape("".join(old[done : cut.start]))
        if gone:
            yield f"<del>{escape(gone)}</del>"
        if come:
            yield f"<ins>{escape(come)}</ins>"
        yield space
        done = cut.stop
    yield escape("".join(old[done:]))
