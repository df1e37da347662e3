"""The editor's changes to a text. Pure."""

from itertools import accumulate

from parley.core import limits, words
from parley.core.errors import Refusal

from ..dispatch.outline import Outline


def add(text: str, typed: str, outline: Outline | None) -> str:
    if outline:
        return outline.add(text, typed)
    return f"{text}\n{typed}" if text else typed


def advance(text: str, outline: Outline) -> str:
    """Go on to the next part."""
    if not outline.upcoming(text):
        raise Refusal("There is no further part to write. :wq sends the text.")
    return outline.advance(text)


def delete(text: str, first: str, last: str) -> str:
    lines = text.split("\n")
    ends = [_index(lines, int(end or first or len(lines))) for end in (first, last)]
    return "\n".join(lines[: min(ends)] + lines[max(ends) + 1 :])


def insert(text: str, before: str, typed: str) -> str:
    lines = text.split("\n") if text else []
    lines.insert(_index([*lines, ""], int(before)), typed)
    return "\n".join(lines)


def substitute(text: str, old: str, new: str, *, most: int) -> str:
    if not old or old not in text:
        raise Refusal(f"The draft has no '{words.brief(old)}'.", ":show")
    if text.count(old) * (len(new) - len(old)) > most:
        raise Refusal(f"That would add too much, since the limit is {most:,} characters.")
    return text.replace(old, new)


def left_over(text: str, most: int, was: str = "") -> list[str]:
    """The lines from the first that doesn't fit. A text may be as long as it `was`."""
    lines, room = text.rstrip().split("\n"), max(most, len(was))
    fit = sum(end <= room + 1 for end in accumulate(len(line) + 1 for line in lines))
    return lines[min(fit, max(limits.most_lines(most), limits.lines(was))) :]


def _index(lines: list[str], number: int) -> int:
    if not 1 <= number <= len(lines):
        raise Refusal(f"The draft has no line {number}.", ":show")
    return number - 1
