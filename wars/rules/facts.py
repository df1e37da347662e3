"""The facts of a turn: one text, in which lines of a set form are counted."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from parley.core import words
from parley.core.errors import Refusal
from parley.core.steps import Step

from .counters import Counters
from .moves import Move

_HEAD = re.compile(
    r"(?:[0-9]{1,3}[.)] ?)?(off|def)en[sc]e(?: ?> ?(.+)| cancels #?([0-9]{1,4}))?", re.IGNORECASE
)


@dataclass(frozen=True)
class Fact:
    number: int
    attacking: bool
    text: str
    against: str = ""
    cancels: int | None = None


def role(attacking: bool) -> str:
    return "offense" if attacking else "defense"


def line(*, attacking: bool, text: str, against: str = "", cancels: int | None = None) -> str:
    target = (
        f" > {_written(against)}" if against else "" if cancels is None else f" cancels {cancels}"
    )
    return f"{role(attacking)}{target}: {words.one_line(text)}"


def _fact(typed: str, number: int) -> Fact | None:
    head, _, text = typed.partition(":")
    found = _HEAD.fullmatch(" ".join(head.split())) if text.strip() else None
    if found is None:
        return None
    cancels = int(found[3]) if found[3] else None
    return Fact(number, found[1].lower() == "off", text.strip(), found[2] or "", cancels)


def _lines(text: str) -> list[tuple[str, Fact | None]]:
    lines, so_far = [], 0
    for typed in text.split("\n"):
        fact = _fact(typed, so_far + 1)
        so_far += fact is not None
        lines.append((typed, fact))
    return lines


def parse(text: str) -> list[Fact]:
    return [fact for _, fact in _lines(text) if fact]


def numbered(text: str) -> str:
    """The text with each fact in its standard form after its number. Colour is left alone."""
    return "\n".join(
        f"{fact.number}. "
        + line(attacking=fact.attacking, text=fact.text, against=fact.against, cancels=fact.cancels)
        if fact
        else typed
        for typed, fact in _lines(text)
    )


def unused(facts: list[Fact], counters: Counters, *, attacking: bool) -> int:
    allowed = counters.seen_by(attacking=attacking)[1]
    return allowed - sum(fact.attacking == attacking for fact in facts)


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
        if target.attacking == fact.attacking or target.cancels is not None:
            raise Refusal(
                f"Fact {target.number} can't be cancelled: name a plain fact or a consequence "
                "of the other side's."
            )
        if target.number in cancelled:
            raise Refusal(f"Fact {target.number} is cancelled already.")
        cancelled.add(target.number)


def victim(fact: Fact, names: Mapping[int, str], exposed: set[int]) -> int | None:
    """Whom a consequence falls on. `names` is everyone in the war; `exposed`, who may suffer it."""
    written = {key: _written(name) for key, name in names.items()}
    found = words.matches(fact.against, dict.fromkeys(written.values()))
    hit = [key for key in exposed if written[key] in found]
    seated = [key for key in exposed if _seated(written[key], key) == fact.against]
    return min(hit) if len(found) == 1 and hit else min(seated, default=None)


def naming(key: int, names: Mapping[int, str], exposed: set[int]) -> str:
    """What a line must call someone for `victim` to find them, and not a namesake."""
    plain = _written(names[key])
    alone = victim(Fact(0, True, "", plain), names, exposed) in (key, None)
    return plain if alone or key not in exposed else _seated(plain, key)


def _seated(name: str, key: int) -> str:
    return f"{name} (seat {key})"


def _written(name: str) -> str:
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
