"""Changing a sheet: a player's own, or anyone's as staff."""

from collections.abc import Mapping

from parley.core import limits, people, words
from parley.core.errors import Refusal
from parley.core.people import Actor
from parley.core.record import journal
from parley.core.steps import Step
from parley.core.storage.texts import Said
from parley.core.storage.work import UnitOfWork, unit_of_work

from .. import conf
from ..journal import Kind
from ..models import Asset, Entry, Member, Sheet, StaffNote, Text
from ..rules import sheet as rules
from ..rules.moves import Move
from ..stats import names as stat_names
from . import ledger

STAFF_STAT_LIMIT = 99


def set_stats(
    *, actor: Actor, stats: Mapping[str, int], owner: Actor | None = None, reason: str = ""
) -> None:
    """With `owner`, staff set that character's stats, free of the players' limits."""
    with unit_of_work() as work:
        sheet = _editable(work, actor, owner)
        whole = {**sheet.stats, **stats}
        if owner:
            rules.check_stats(whole, least=0, most=STAFF_STAT_LIMIT, total=4 * STAFF_STAT_LIMIT)
            set_to = words.listed(f"{stat} to {value}" for stat, value in stats.items())
            _note(work, actor, owner, f"sets {owner.name}'s {set_to}", reason)
        else:
            rules.check_stats(
                whole, least=conf.STAT_MIN(), most=conf.STAT_MAX(), total=conf.STAT_TOTAL()
            )
        for column, name in stat_names().items():
            setattr(sheet, column, whole[name])


def set_asset(
    *,
    actor: Actor,
    kind: str,
    name: str,
    text: str,
    owner: Actor | None = None,
    bonus: int | None = None,
    reason: str = "",
) -> None:
    """Add a gift or an item, or describe one afresh. Only staff give an `owner` or a `bonus`."""
    with unit_of_work() as work:
        sheet = _editable(work, actor, owner)
        name = limits.name(name, f"{kind}'s name")
        assets = work.fetch(Asset, sheet_id=sheet.pk)
        asset = next((a for a in assets if words.fold(a.name) == words.fold(name)), None)
        if asset and asset.kind != kind:
            raise Refusal(
                f"{asset.name} is on the sheet already, among the {asset.kind}s.", Step(Move.SHEET)
            )
        if asset is None and sum(a.kind == kind for a in assets) >= conf.ASSETS():
            raise Refusal(
                f"A sheet holds {words.count(conf.ASSETS(), kind)} at most. Drop one first.",
                Step(Move.DROP),
            )
        asset = asset or add_asset(work, sheet, kind, name, conf.BONUS())
        if (text or not owner) and (text := limits.statement(text, "description")) != asset.text:
            _discard(work, sheet, asset.text)
            asset.text = Text.on_sheet(work, sheet, text)
        if bonus is not None:
            people.require_staff(actor)
            if not 0 <= bonus <= conf.BONUS_MAX():
                raise Refusal(f"A bonus is from 0 to {conf.BONUS_MAX()}.")
            asset.bonus = bonus
        if owner:
            _note(
                work, actor, owner, f"sets {owner.name}'s {kind} {name} at {asset.bonus:+}", reason
            )


def add_asset(work: UnitOfWork, sheet: Sheet, kind: str, name: str, bonus: int) -> Asset:
    said = Text.on_sheet(work, sheet, name, kind)
    return work.add(Asset(sheet=sheet, kind=kind, name=said, bonus=bonus))


def _discard(work: UnitOfWork, sheet: Sheet, description: Said) -> None:
    """Delete it, unless a war's record shows it."""
    shown = Entry.objects.filter(seat__sheet=sheet, kind=Kind.SHOWN)
    if description and not shown.filter(text__contains=description.ref).exists():
        work.remove(*work.fetch(Text, id=description.id))


def drop_asset(*, actor: Actor, name: str, owner: Actor | None = None, reason: str = "") -> str:
    with unit_of_work() as work:
        sheet = _editable(work, actor, owner)
        assets = {asset.name: asset for asset in work.fetch(Asset, sheet_id=sheet.pk)}
        asset = words.choose(name, assets, "gift or item", Step(Move.SHEET))
        work.remove(asset)
        _discard(work, sheet, asset.text)
        if owner:
            _note(work, actor, owner, f"takes {asset.name} from {owner.name}", reason)
        return asset.name


def settle_focus(*, actor: Actor, owner: Actor | None = None) -> None:
    """Write in the Focus that time has brought, so that the ledger as shown is whole."""
    with unit_of_work() as work:
        if owner:
            people.require_staff(actor)
        ledger.own(work, owner or actor)


def grant_focus(*, actor: Actor, owner: Actor, amount: int, reason: str) -> int:
    """Staff give or take Focus. Returns the change, which stops at a balance of 0."""
    with unit_of_work() as work:
        people.require_staff(actor)
        reason = limits.statement(reason, "reason")
        sheet = ledger.own(work, owner)
        change = max(amount, -sheet.focus)
        if not change:
            raise Refusal(f"That changes nothing: {owner.name} has {sheet.focus} Focus.")
        ledger.change(work, sheet, change, f"{actor.name} (staff): {reason}")
        _note(
            work,
            actor,
            owner,
            f"changes {owner.name}'s Focus by {change:+}, to {sheet.focus}",
            reason,
        )
        return change


def mark_npc(*, actor: Actor, owner: Actor, npc: bool, reason: str) -> None:
    with unit_of_work() as work:
        people.require_staff(actor)
        ledger.own(work, owner).npc = npc
        deed = f"marks {owner.name} as {'an NPC' if npc else 'a player character'}"
        _note(work, actor, owner, deed, limits.statement(reason, "reason"))


def require_own_sheets() -> None:
    if conf.SHEET():
        raise Refusal(
            "This game keeps its own sheets, so they can't be changed here.", Step(Move.SHEET)
        )


def _editable(work: UnitOfWork, actor: Actor, owner: Actor | None) -> Sheet:
    require_own_sheets()
    if owner:
        people.require_staff(actor)
        return ledger.own(work, owner)
    sheet = ledger.in_play(work, actor)
    if number := Member.fixing(sheet, actor.id):
        raise Refusal(f"Your sheet is fixed while you are in War {number}.", Step(Move.SHEET))
    return sheet


def _note(work: UnitOfWork, actor: Actor, owner: Actor, deed: str, reason: str) -> None:
    reason = limits.statement(reason, "reason") if reason else ""
    work.add(StaffNote(at=work.now, by=actor.name, deed=deed, reason=reason))
    for tell in (journal.tell, journal.keep):
        tell(owner.id, f"{actor.name} (staff) {deed}.", reason)
