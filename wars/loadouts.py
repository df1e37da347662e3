"""What a captain brings to an attack, from Parley's own sheets or from a host's hook.

A practice war always uses Parley's own.
"""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, cast

from parley.core import limits, people, words
from parley.core.storage.texts import NOTHING, Said, ref
from parley.core.storage.work import read

from . import conf, models, stats
from .hooks import Abilities, Asset, Captain, Loadout
from .rules import roll


def abilities(sheet: models.Sheet | None, character_id: int | None) -> Abilities:
    """`sheet` is None for a character who has never had one."""
    hosted = conf.SHEET() and not (sheet and sheet.practice_id)
    if hosted and (character := people.character(character_id)):
        return conf.SHEET.call(_checked_abilities, character)
    if sheet is None:
        return Abilities(dict.fromkeys(stats.names().values(), conf.STAT_START()))
    held: dict[str, list[Asset]] = {models.Asset.GIFT: [], models.Asset.ITEM: []}
    for asset in read(models.Asset, sheet_id=sheet.pk):
        held[asset.kind].append(Asset(asset.name, asset.bonus, asset.text))
    return Abilities(sheet.stats, held[models.Asset.GIFT], held[models.Asset.ITEM])


def require_stats(war: models.War, member: models.Member) -> None:
    """A captain must be able to attack. A host's hook refuses a character who has no stats."""
    if conf.SHEET() and not war.practice and (who := people.character(member.character_id)):
        conf.SHEET.call(_checked_abilities, who)


def captain(sheet: models.Sheet | None, character_id: int | None) -> Captain:
    return Captain(people.character(character_id), abilities(sheet, character_id))


def edge(loadout: Loadout, *, close: bool = False, practice: bool = False) -> int:
    value, average, limit = loadout.value, conf.STAT_START(), conf.EDGE_LIMIT()
    if (scale := conf.SHEET_SCALE()) and not practice:
        value, average = roll.above_ordinary(value, *scale), 0
    return roll.edge(value, loadout.bonuses, average=average, limit=limit, close=close)


def store(turn: models.Turn, loadout: Loadout) -> None:
    """Its item and gift must have stored names. What they say of themselves stays private."""
    item, gift = loadout.item, loadout.gift
    turn.item, turn.gift = (cast(Said, each.name) if each else NOTHING for each in (item, gift))
    bonuses = {"item": item and item.bonus, "gift": gift and gift.bonus}
    turn.loadout = {"stat": loadout.stat, "value": loadout.value, **bonuses}


def of(turn: models.Turn) -> Loadout:
    held, names = turn.loadout, {"item": turn.item, "gift": turn.gift}
    assets = {kind: Asset(name, held[kind]) for kind, name in names.items() if name}
    return Loadout(held["stat"], held["value"], **assets)


def renamed(loadout: Loadout, name: Callable[[str, str], str]) -> Loadout:
    """`name` is given the kind and the name of its item, and of its gift."""
    assets = {"item": loadout.item, "gift": loadout.gift}
    named = {kind: replace(a, name=name(kind, a.name)) for kind, a in assets.items() if a}
    return Loadout(loadout.stat, loadout.value, **named)


def template(loadout: Loadout) -> str:
    """For a sentence of the record."""
    return str(renamed(loadout, lambda _, name: ref(name)))


def _checked_abilities(given: Any) -> Abilities:
    if not isinstance(given, Abilities) or not given.stats:
        raise TypeError(f"expected wars.hooks.Abilities with at least one stat, not {given!r}")
    gifts, items = (
        [Asset(limits.name(a.name), int(a.bonus), words.clean(a.text)) for a in assets]
        for assets in (given.gifts, given.items)
    )
    return Abilities({limits.name(n): int(v) for n, v in given.stats.items()}, gifts, items)
