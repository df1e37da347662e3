"""A character's abilities, and reading a loadout against them."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations

from parley.core import words
from parley.core.errors import Refusal
from parley.core.steps import Step

from .moves import Move

STATS = ("Force", "Grace", "Wits", "Resolve")
#: What a game may call one of them.
STAT_NAME = r"[^\W\d]{1,20}"

_JOINER = re.compile(r"(?:, ?| )(and|with|&) |(,) ?", re.IGNORECASE)
_LONGEST_LOADOUT = 400
_MOST_JOINERS = 10


@dataclass(frozen=True)
class Asset:
    """A gift or an item."""

    name: str
    bonus: int = 1
    text: str = ""


@dataclass(frozen=True)
class Abilities:
    stats: Mapping[str, int]
    gifts: Sequence[Asset] = ()
    items: Sequence[Asset] = ()


@dataclass(frozen=True)
class Loadout:
    """What a captain brings to one action."""

    stat: str
    value: int
    item: Asset | None = None
    gift: Asset | None = None

    @property
    def bonuses(self) -> list[int]:
        return [asset.bonus for asset in (self.item, self.gift) if asset]

    @property
    def names(self) -> str:
        """Without its numbers."""
        item = f" and {self.item.name}" if self.item else ""
        gift = f" with {self.gift.name}" if self.gift else ""
        return f"{self.stat}{item}{gift}"

    def __str__(self) -> str:
        item = f" and {self.item.name} ({self.item.bonus:+})" if self.item else ""
        gift = f" with {self.gift.name} ({self.gift.bonus:+})" if self.gift else ""
        return f"{self.stat} {self.value}{item}{gift}"


def check_stats(stats: Mapping[str, int], *, least: int, most: int, total: int) -> None:
    for name, value in stats.items():
        if not least <= value <= most:
            raise Refusal(f"{name} must be from {least} to {most}, not {value}.")
    if sum(stats.values()) > total:
        raise Refusal(
            f"That makes {sum(stats.values())} in all, and the most is {total}. "
            "Lower another stat in the same command."
        )


def loadout(typed: str, abilities: Abilities) -> Loadout:
    """Read `<stat> [and <item>] [with <gift>]`, where a name may itself hold "and" or "with"."""
    typed = words.one_line(typed)
    joiners = list(_JOINER.finditer(typed[:_LONGEST_LOADOUT]))
    if len(typed) > _LONGEST_LOADOUT or len(joiners) > _MOST_JOINERS:
        raise Refusal("Name one stat, and at most one item and one gift.")
    for cuts in _ways_to_cut(joiners):
        try:
            return _loadout(typed, cuts, abilities)
        except Refusal:
            continue
    return _loadout(typed, joiners[:2], abilities)  # Refuses, naming the part that is wrong.


def _ways_to_cut(joiners: list[re.Match[str]]) -> Iterator[Sequence[re.Match[str]]]:
    for cuts in range(3):
        yield from combinations(joiners, cuts)


def _loadout(typed: str, cuts: Sequence[re.Match[str]], abilities: Abilities) -> Loadout:
    ends = [*(cut.start() for cut in cuts), len(typed)]
    stat = words.choose(typed[: ends[0]], {name: name for name in abilities.stats}, "stat")
    held = {
        "item": {asset.name: asset for asset in abilities.items},
        "gift": {asset.name: asset for asset in abilities.gifts},
    }
    chosen: dict[str, Asset] = {}
    for cut, end in zip(cuts, ends[1:], strict=True):
        name = typed[cut.end() : end]
        kinds = ["gift", "item"] if (cut[1] or "").lower() == "with" else ["item", "gift"]
        kind = next((kind for kind in kinds if words.matches(name, held[kind])), kinds[0])
        if kind in chosen:
            raise Refusal(f"Only one {kind} counts in an action.")
        chosen[kind] = words.choose(name, held[kind], f"{kind} of yours", Step(Move.SHEET))
    return Loadout(stat, abilities.stats[stat], chosen.get("item"), chosen.get("gift"))
