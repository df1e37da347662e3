"""The facts of a turn as one text, in which each has a set form and any other line is colour."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import lru_cache

from parley.core import words
from parley.core.errors import Refusal
from parley.core.steps import Step

from .counters import Counters
from .moves import Move

_HEAD = re.compile(
    r"(?:[0-9]{1,3}[.)] ?)?(off|def)en[sc]e(?: ?> ?(.+)| cancels #?([0-9]{1,4}))?", re.IGNORECASE
)


#: Begins each further paragraph of the fact above it.
MORE = "... "
COLON = ": "


@dataclass(frozen=True)
class Fact:
    number: int
    attacking: bool
    text: str
    against: str = ""
    cancels: int | None = None

    def __str__(self) -> str:
        lead = head(attacking=self.attacking, against=self.against, cancels=self.cancels)
        return typed(lead, self.text)


#: A fact, or a line of colour.
Piece = Fact | str


def role(attacking: bool) -> str:
    return "offense" if attacking else "defense"


def head(*, attacking: bool, against: str = "", cancels: int | None = None) -> str:
    """What stands before a fact's colon."""
    target = f" > {against}" if against else "" if cancels is None else f" cancels {cancels}"
    return role(attacking) + target


def typed(lead: str, text: str) -> str:
    """A fact in its standard form, from its `head`. With none, it is a line of colour."""
    first, *more = text.split("\n")
    paragraphs = "\n".join([first, *(each and MORE + each for each in more)])
    return f"{written(lead)}{COLON}{paragraphs}" if lead else text


def line(*, attacking: bool, text: str, against: str = "", cancels: int | None = None) -> str:
    """The same, from words that may be untidy."""
    tidy = "\n".join(map(words.one_line, text.strip().split("\n")))
    return typed(head(attacking=attacking, against=against, cancels=cancels), tidy)


def _fact(given: str, number: int) -> Fact | None:
    lead, _, text = given.partition(":")
    found = _HEAD.fullmatch(" ".join(lead.split())) if text.strip() else None
    if found is None:
        return None
    cancels = int(found[3]) if found[3] else None
    return Fact(number, found[1].lower() == "off", text.strip(), found[2] or "", cancels)


def pieces(text: str) -> list[Piece]:
    return list(_pieces(text))


@lru_cache(maxsize=8)  # One move reads the draft, before and after, some thirty times.
def _pieces(text: str) -> tuple[Piece, ...]:
    found: list[Piece] = []
    so_far, last = 0, -1  # `last` is the place of the latest piece that is not a blank line.
    for given in text.split("\n"):
        above = found[last] if last >= 0 else ""
        if isinstance(above, Fact) and given.startswith(MORE) and given[len(MORE) :].strip():
            gap = "\n" * (len(found) - last)
            more = above.text + gap + given[len(MORE) :].strip()
            found[last:] = [replace(above, text=more)]
            continue
        fact = _fact(given, so_far + 1)
        so_far += fact is not None
        last = len(found) if given.strip() else last
        found.append(fact or (given if given.strip() else ""))
    return tuple(found)


def joined(parts: Iterable[object]) -> str:
    return "\n".join(map(str, parts)).strip("\n")


def parse(text: str) -> list[Fact]:
    return [piece for piece in pieces(text) if isinstance(piece, Fact)]


def colour(text: str) -> list[str]:
    """The lines that count as no fact."""
    return [piece.strip() for piece in pieces(text) if isinstance(piece, str) and piece.strip()]


def matched(old: list[Fact], new: list[Fact]) -> dict[int, int]:
    """The new number of each old fact that is still there, word for word."""

    def key(fact: Fact) -> tuple[bool, str, str, bool]:
        return fact.attacking, fact.against, fact.text, fact.cancels is None

    numbers = defaultdict(list)
    for fact in reversed(new):
        numbers[key(fact)].append(fact.number)
    return {fact.number: numbers[key(fact)].pop() for fact in old if numbers[key(fact)]}


def unused(facts: list[Fact], counters: Counters, *, attacking: bool) -> int:
    allowed = counters.seen_by(attacking=attacking)[1]
    return allowed - sum(fact.attacking == attacking for fact in facts)


def counted(text: str, old: str, counters: Counters, *, attacking: bool) -> str:
    """`text`, with each new plain line as a fact of its writer's side, while that has any left."""
    found, known = pieces(text), {"", *colour(old)}
    plain = [
        (at, piece)
        for at, piece in enumerate(found)
        if isinstance(piece, str) and piece.strip() not in known and not piece.startswith(MORE)
    ]
    for at, piece in plain[: max(unused(parse(text), counters, attacking=attacking), 0)]:
        found[at] = line(attacking=attacking, text=piece)
    return joined(found)


def may_cancel(fact: Fact, target: Fact) -> bool:
    return target.attacking != fact.attacking and target.cancels is None


def check(facts: list[Fact], counters: Counters) -> None:
    """Refuse more facts than counters, and a cancellation of nothing."""
    for attacking in (True, False):
        if (left := unused(facts, counters, attacking=attacking)) < 0:
            allowed = counters.seen_by(attacking=attacking)[1]
            raise Refusal(
                f"The {role(attacking)} may name {words.count(allowed, 'fact')} this turn, "
                f"and that makes {allowed - left}.",
                Step(Move.EDIT_FACTS),
            )
    cancelled: set[int] = set()
    for fact in facts:
        if fact.cancels is None:
            continue
        target = facts[fact.cancels - 1] if 1 <= fact.cancels <= len(facts) else None
        if target is None:
            raise Refusal(f"There is no fact {fact.cancels} to cancel.")
        if not may_cancel(fact, target):
            raise Refusal(
                f"Fact {target.number} can't be cancelled: name a plain fact or a consequence "
                "of the other side's."
            )
        if target.number in cancelled:
            raise Refusal(f"Fact {target.number} is cancelled already.")
        cancelled.add(target.number)


def victim(fact: Fact, names: Mapping[int, str], exposed: set[int]) -> int | None:
    """Whom a consequence falls on. `names` is everyone in the war; `exposed`, who may suffer it."""
    spelled = {key: written(name) for key, name in names.items()}
    found = words.matches(fact.against, dict.fromkeys(spelled.values()))
    hit = [key for key in exposed if spelled[key] in found]
    by_seat = [key for key in exposed if seated(spelled[key], key) == fact.against]
    return min(hit) if len(found) == 1 and hit else min(by_seat, default=None)


def naming(key: int, names: Mapping[int, str], exposed: set[int]) -> str:
    """What a line must call someone for `victim` to find them, and not a namesake."""
    plain = written(names[key])
    alone = victim(Fact(0, True, "", plain), names, exposed) in (key, None)
    return plain if alone or key not in exposed else seated(plain, key)


def seated(name: str, key: int) -> str:
    return f"{name} (seat {key})"


def written(name: str) -> str:
    """A name as it stands in a line, where a colon would end it."""
    return name.replace(":", ";")


def unexposed(name: str, exposed: Iterable[str], *, attacking: bool) -> Refusal:
    open_to = words.listed(sorted(exposed)) or "nobody"
    return Refusal(
        f"A consequence can't name '{words.brief(name)}'. It must fall on an opponent "
        f"who spent Focus this turn. Exposed to the {role(attacking)}: {open_to}."
    )


def standing(facts: list[Fact]) -> list[Fact]:
    """The consequences that nothing cancels."""
    cancelled = {fact.cancels for fact in facts}
    return [fact for fact in facts if fact.against and fact.number not in cancelled]
