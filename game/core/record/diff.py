"""What changed between two versions of a text."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator, Sequence
from itertools import count
from typing import TypeVar

from rapidfuzz.distance import Indel

T = TypeVar("T", bound=Hashable)

_CONTEXT = 5
_SHORT = 200  # A line of up to this many characters is shown whole.


def changes(old: str, new: str) -> str:
    """Each line that went, came or changed, after a word that says which."""
    before, after = old.split("\n"), new.split("\n")
    found: list[str] = []
    for cut, added in changed(before, after):
        gone, come = ([*filter(str.strip, lines)] for lines in (before[cut], after[added]))
        if len(gone) == len(come):
            found += [line for pair in zip(gone, come, strict=True) for line in _line(*pair)]
        else:
            found += [f"Removed: {line}" for line in gone] + [f"Added: {line}" for line in come]
    return "\n".join(found) or "Only the spacing changed."


def _line(old: str, new: str) -> Iterator[str]:
    """Of a long line, only the words around each change. No word is shown twice."""
    before, after = old.split(), new.split()
    whole = [(slice(0, len(before)), slice(0, len(after)))] if before != after else []
    long = whole and max(len(old), len(new)) > _SHORT
    for cut, added in changed(before, after, _within_context) if long else whole:
        yield f"Was: {_around(before, cut)}"
        yield f"Now: {_around(after, added)}"


def _within_context(words: Sequence[str]) -> bool:
    return len(words) <= 2 * _CONTEXT


def _around(words: list[str], part: slice) -> str:
    start, stop = max(0, part.start - _CONTEXT), part.stop + _CONTEXT
    return " ".join(
        [
            *(["..."] if start > 0 else []),
            *words[start:stop],
            *(["..."] if stop < len(words) else []),
        ]
    )


def kept(old: Sequence[Hashable], new: Sequence[Hashable]) -> dict[int, int]:
    """The place in `old` of each line that `new` has kept or moved, by its place in `new`.

    Lines that read alike, as hidden ones do, are told apart by their neighbours.
    """
    parts = changed(old, new)
    gone = dict.fromkeys(at for cut, _ in parts for at in range(cut.start, cut.stop))
    come = dict.fromkeys(at for _, added in parts for at in range(added.start, added.stop))
    stayed = (at for at in range(len(old)) if at not in gone)
    found = {at: next(stayed) for at in range(len(new)) if at not in come}
    loose = defaultdict(list)
    for at in reversed(gone):
        loose[old[at]].append(at)
    return found | {at: loose[new[at]].pop() for at in come if loose[new[at]]}


def changed(
    a: Sequence[T], b: Sequence[T], slight: Callable[[Sequence[T]], bool] = lambda _: False
) -> list[tuple[slice, slice]]:
    """Each part of `a` that differs, with what `b` has in its place.

    Two changes count as one if nothing lies between them, or if what does is `slight`.
    """
    # rapidfuzz would compare the strings' hashes. Small numbers are exact, and quicker.
    number = dict(zip(dict.fromkeys([*a, *b]), count())).__getitem__
    found: list[list[int]] = []
    for tag, a1, a2, b1, b2 in Indel.opcodes([*map(number, a)], [*map(number, b)]).as_list():
        if tag == "equal":
            continue
        if found and (not (between := a[found[-1][1] : a1]) or slight(between)):
            found[-1][1], found[-1][3] = a2, b2
        else:
            found.append([a1, a2, b1, b2])
    return [(slice(a1, a2), slice(b1, b2)) for a1, a2, b1, b2 in found]
