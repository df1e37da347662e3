"""What changed between two versions of a text. Standard library only."""

from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher

_CONTEXT = 5
_MOST = 250  # difflib is worse than quadratic, so a longer stretch is shown as replaced whole.
_SHORT = 200  # A line of up to this many characters is shown whole.


def changes(old: str, new: str) -> str:
    """Each line that went, came or changed, after a word that says which."""
    before, after = old.split("\n"), new.split("\n")
    found: list[str] = []
    hunks = list(changed(before, after))
    for cut, added in hunks:
        gone, come = ([*filter(str.strip, lines)] for lines in (before[cut], after[added]))
        if len(gone) == len(come):
            most = _MOST // (len(hunks) * len(gone) or 1)
            found += [line for pair in zip(gone, come, strict=True) for line in _line(*pair, most)]
        else:
            found += [f"Removed: {line}" for line in gone] + [f"Added: {line}" for line in come]
    return "\n".join(found) or "Only the spacing changed."


def _line(old: str, new: str, most: int) -> Iterator[str]:
    """Of a long line, only the words around each change."""
    before, after = old.split(), new.split()
    whole = [(slice(0, len(before)), slice(0, len(after)))] * (before != after)
    long = whole and max(len(old), len(new)) > _SHORT
    for cut, added in changed(before, after, most) if long else whole:
        yield f"Was: {_around(before, cut)}"
        yield f"Now: {_around(after, added)}"


def _around(words: list[str], part: slice) -> str:
    start, stop = max(0, part.start - _CONTEXT), part.stop + _CONTEXT
    return " ".join([*["..."] * (start > 0), *words[start:stop], *["..."] * (stop < len(words))])


def changed(a: Sequence[str], b: Sequence[str], most: int = _MOST) -> Iterator[tuple[slice, slice]]:
    start = _shared(a, b)
    tail = _shared(a[start:][::-1], b[start:][::-1])
    a, b = a[start : len(a) - tail], b[start : len(b) - tail]
    if max(len(a), len(b)) > most:
        yield slice(start, start + len(a)), slice(start, start + len(b))
        return
    for tag, a1, a2, b1, b2 in SequenceMatcher(None, a, b).get_opcodes():
        if tag != "equal":
            yield slice(start + a1, start + a2), slice(start + b1, start + b2)


def _shared(a: Sequence[str], b: Sequence[str]) -> int:
    pairs = enumerate(zip(a, b, strict=False))
    return next((at for at, (x, y) in pairs if x != y), min(len(a), len(b)))
