"""Handfuls of cards: adding them up, writing them down and reading them as typed."""

import re
from collections import Counter
from collections.abc import Callable, Collection, Iterator, Mapping

from parley.core import words
from parley.core.errors import Refusal

#: How many cards of each Aspect, by its name. No count is zero.
Cards = Mapping[str, int]

NONE = frozenset({"none", "nothing", "0"})
LONGEST = 1000  # Characters in a typed list of cards.

_COUNT = re.compile(r"[x×]?([0-9]{1,3})[x×]?", re.IGNORECASE)
_JOINERS = frozenset({"and", "&", "+"})
_SYNTAX = ",=/#;"


def size(cards: Cards) -> int:
    return sum(cards.values())


def plus(cards: Cards, more: Cards) -> dict[str, int]:
    return dict(Counter(cards) + Counter(more))


def minus(cards: Cards, fewer: Cards) -> dict[str, int]:
    return dict(Counter(cards) - Counter(fewer))


def ordered(cards: Cards) -> list[tuple[str, int]]:
    """Largest holding first, so that the order never tells how the cards arrived."""
    return sorted(cards.items(), key=lambda holding: (-holding[1], holding[0]))


def spread(cards: Cards) -> list[str]:
    """One name for each card."""
    return [aspect for aspect, count in ordered(cards) for _ in range(count)]


def written(cards: Cards, name: Callable[[str], str] = str) -> str:
    """The standard form, which `read` accepts. `name` gives what stands for each Aspect."""
    return ", ".join(f"{count} {name(aspect)}" for aspect, count in ordered(cards)) or "none"


def check_name(name: str) -> None:
    """Refuse an Aspect name that could not be told from the rest of a bid."""
    parts = name.split()
    if any(mark in name for mark in _SYNTAX):
        raise Refusal(f"An Aspect's name can't hold any of {' '.join(_SYNTAX)}")
    if any(_is_number(part) for part in parts):
        raise Refusal("An Aspect's name can't hold a bare number, which would read as a count.")
    if not any(char.isalpha() for char in name):
        raise Refusal("An Aspect's name needs at least one letter.")
    if words.fold(name).strip('"') in NONE or _JOINERS & {parts[0].lower(), parts[-1].lower()}:
        raise Refusal(f"'{words.brief(name)}' would be misread in a bid. Choose another name.")


def read(typed: str, aspects: Collection[str]) -> dict[str, int]:
    """The cards that `typed` lists, in any of the ways that people write them."""
    if len(typed) > LONGEST:
        raise Refusal(f"A list of cards has {LONGEST:,} characters at most.")
    typed = words.one_line(typed)
    if typed.lower() in NONE:
        return {}
    names = {name: name for name in aspects}
    found: Counter[str] = Counter()
    for piece in typed.split(","):
        for holding in _holdings(piece.split(), names):
            count, name = _count_and_name(holding)
            found[_aspect(name, names)] += count
    if not found:
        raise Refusal("Name the cards, each with its count and its Aspect.")
    return dict(+found)


def _is_number(word: str) -> bool:
    digits = word.strip("xX×+-−.")
    return any(char.isnumeric() for char in digits) and not any(c.isalpha() for c in digits)


def _holdings(parts: list[str], names: Mapping[str, str]) -> Iterator[list[str]]:
    """Split at each joining word that is not inside a name, then between counts."""
    run: list[str] = []
    for part, following in zip(parts, [*parts[1:], ""], strict=False):
        if part.lower() in _JOINERS and not _continues(run, f"{part} {following}", names):
            yield from _between_counts(run)
            run = []
        else:
            run.append(part)
    yield from _between_counts(run)


def _continues(run: list[str], more: str, names: Mapping[str, str]) -> bool:
    start = max((at + 1 for at, part in enumerate(run) if _is_number(part)), default=0)
    return bool(run[start:] and words.matches(" ".join([*run[start:], more]), names))


def _between_counts(run: list[str]) -> Iterator[list[str]]:
    counts_lead = bool(run) and _is_number(run[0])
    holding: list[str] = []
    for part in run:
        if holding and (_is_number(part) if counts_lead else _is_number(holding[-1])):
            yield holding
            holding = []
        holding.append(part)
    if holding:
        yield holding


def _count_and_name(holding: list[str]) -> tuple[int, str]:
    if _is_number(holding[0]):
        number, name, times = holding[0], holding[1:], 0
    elif _is_number(holding[-1]):
        number, name, times = holding[-1], holding[:-1], -1
    else:
        return 1, " ".join(holding)
    if len(name) > 1 and name[times].lower() in ("x", "×"):
        del name[times]
    count = _COUNT.fullmatch(number)
    if count is None:
        raise Refusal(f"'{words.brief(number, 12)}' is not a count of cards. Use a whole number.")
    return int(count[1]), " ".join(name)


def _aspect(typed: str, names: Mapping[str, str]) -> str:
    singular = typed.removesuffix("s")
    if not words.matches(typed, names) and words.fold(singular) in map(words.fold, names):
        typed = singular
    return words.choose(typed, names, "Aspect")
