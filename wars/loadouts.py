"""What a captain brings to an attack, from Parley's own sheets or from a host's hook.

A practice war always uses Parley's own.
"""

from dataclasses import asdict
from typing import Any

from parley.core import limits, people, words
from parley.core.work import read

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


def captain(sheet: models.Sheet | None, character_id: int | None) -> Captain:
    return Captain(people.character(character_id), abilities(sheet, character_id))


def edge(loadout: Loadout, *, close: bool = False, practice: bool = False) -> int:
    value, average, limit = loadout.value, conf.STAT_START(), conf.EDGE_LIMIT()
    if (scale := conf.SHEET_SCALE()) and not practice:
        value, average = roll.above_ordinary(value, *scale), 0
    return roll.edge(value, loadout.bonuses, average=average, limit=limit, close=close)


def stored(loadout: Loadout) -> dict[str, Any]:
    """A loadout as JSON. What a gift or item says of itself stays private."""
    fields = asdict(loadout)
    for kind in ("item", "gift"):
        if fields[kind]:
            del fields[kind]["text"]
    return fields


def restored(fields: dict[str, Any]) -> Loadout:
    item, gift = (Asset(**fields[kind]) if fields[kind] else None for kind in ("item", "gift"))
    return Loadout(fields["stat"], fields["value"], item, gift)


def _checked_abilities(given: Any) -> Abilities:
    if not isinstance(given, Abilities) or not given.stats:
        raise TypeError(f"expected wars.hooks.Abilities with at least one stat, not {given!r}")
    gifts, items = (
        [Asset(limits.name(a.name), int(a.bonus), words.clean(a.text)) for a in assets]
        for assets in (given.gifts, given.items)
    )
    return Abilities({limits.name(n): int(v) for n, v in given.stats.items()}, gifts, items)
