"""Locking a sheet and changing its Focus. For use inside another service's transaction."""

from collections.abc import Iterable
from typing import Any

from django.db import transaction
from django.utils import timezone

from parley.core import quick
from parley.core.errors import Refusal
from parley.core.people import Actor

from .. import conf
from ..journal import focus_changed
from ..models import LedgerLine, Sheet
from ..rules.sheet import STATS

MOST_FOCUS = 10**6


def create(name: str, focus: int, **columns: Any) -> Sheet:
    stats = {stat.lower(): conf.STAT_START() for stat in STATS}
    sheet = Sheet.objects.create(name=name, focus_since=timezone.now(), **{**stats, **columns})
    change(sheet, focus, "To begin with")
    return sheet


def sheet_id(actor: Actor) -> int:
    """The id of a character's real sheet, which is made on first use."""
    from evennia.objects.models import ObjectDB

    sheets = Sheet.objects.filter(character_id=actor.id, practice=None).values_list("pk", flat=True)
    if found := sheets.first():
        return found
    # Two first moves at once must not make two sheets.
    if not list(ObjectDB.objects.filter(pk=actor.id).select_for_update(no_key=True).values("pk")):
        raise Refusal(f"{actor.name} no longer exists.")
    return sheets.first() or create(actor.name, conf.FOCUS_START(), character_id=actor.id).pk


def own(actor: Actor) -> Sheet:
    """A character's real sheet, locked."""
    sheet = lock(sheet_id(actor))
    if sheet.name != actor.name:
        sheet.name = actor.name
        sheet.save(update_fields=["name"])
    return sheet


def lock(pk: int | None) -> Sheet:
    return lock_all([pk])[pk or 0]


def lock_all(pks: Iterable[int | None]) -> dict[int, Sheet]:
    """These sheets, locked in order, with the Focus that time has brought written in."""
    now = timezone.now()
    sheets = quick.select(Sheet, id=list(filter(None, pks)), lock=True)
    for sheet in sheets:
        gained, sheet.focus_since = sheet.accrual(now)
        change(sheet, gained, "Time passing")
    return {sheet.pk: sheet for sheet in sheets}


def change(sheet: Sheet, amount: int, reason: str) -> None:
    """Add to a locked sheet's Focus, or take from it."""
    if not amount:
        return
    if sheet.focus + amount < 0:
        raise Refusal(f"That takes {-amount:,} Focus, and you have {sheet.focus:,}.")
    if amount > MOST_FOCUS or sheet.focus + amount > 1000 * MOST_FOCUS:
        raise Refusal(f"That is too much Focus. The most at a time is {MOST_FOCUS:,}.")
    sheet.focus += amount
    quick.update(sheet, "focus", "focus_since")
    quick.append([LedgerLine(sheet=sheet, amount=amount, reason=reason, at=timezone.now())])
    transaction.on_commit(lambda: focus_changed.send_robust(Sheet, who=sheet.character_id))
