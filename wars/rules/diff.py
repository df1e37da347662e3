"""What changed between two versions of a text, word by word."""

from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher

_CONTEXT = 5
_MOST = 250  # difflib is worse than quadratic, so a longer stretch is shown as replaced whole.


def changes(old: str, new: str) -> str:
    """One line for each change, with the words around it."""
    before, after = old.split("\n"), new.split("\n")
    hunks = list(changed(before, after))
    found = [
        line
        for old_lines, new_lines in hunks
        for line in _word_changes(
            " ".join(before[old_lines]).split(),
            " ".join(after[new_lines]).split(),
            _MOST // len(hunks),
        )
    ]
    return "\n".join(found) or "[only spacing changed]"


def _word_changes(before: list[str], after: list[str], most: int) -> Iterator[str]:
    for cut, added in changed(before, after, most):
        parts = [
            "..." if added.start > _CONTEXT else "",
            *after[max(0, added.start - _CONTEXT) : added.start],
            f"[cut: {' '.join(before[cut])}]" if before[cut] else "",
            f"[added: {' '.join(after[added])}]" if after[added] else "",
            *after[added.stop : added.stop + _CONTEXT],
            "..." if added.stop + _CONTEXT < len(after) else "",
        ]
        yield " ".join(filter(None, parts))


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
