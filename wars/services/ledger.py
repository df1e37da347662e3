"""Changing a sheet's Focus, and staking it for a side. For use inside another service."""

from collections.abc import Iterable
from typing import Any

from parley.core import people
from parley.core.errors import Refusal
from parley.core.people import Actor, play_lock
from parley.core.record import notifier
from parley.core.steps import Step
from parley.core.storage.work import UnitOfWork

from .. import conf
from ..models import LedgerLine, Member, Sheet, Stake
from ..rules.moves import Move
from ..rules.sheet import STATS
from ..state import WarState
from . import alts

MOST_FOCUS = 10**6


def create(work: UnitOfWork, name: str, focus: int, **columns: Any) -> Sheet:
    stats = {stat.lower(): conf.STAT_START() for stat in STATS}
    sheet = work.add(Sheet(name=name, focus_since=work.now, **{**stats, **columns}))
    change(work, sheet, focus, "To begin with")
    return sheet


def sheet_id(work: UnitOfWork, actor: Actor) -> int:
    """The id of a character's real sheet, which is made on first use."""
    from evennia.objects.models import ObjectDB

    sheets = Sheet.objects.filter(character_id=actor.id, practice=None).values_list("pk", flat=True)
    if found := sheets.first():
        return found
    # Two first moves at once must not make two sheets.
    if not list(ObjectDB.objects.filter(pk=actor.id).select_for_update(no_key=True).values("pk")):
        raise Refusal(f"{actor.name} no longer exists.")
    name = people.name_of(people.character(actor.id))  # The actor may bear a disguise's.
    return sheets.first() or create(work, name, conf.FOCUS_START(), character_id=actor.id).pk


def own(work: UnitOfWork, actor: Actor) -> Sheet:
    """A character's real sheet, locked."""
    sheet = lock(work, sheet_id(work, actor))
    sheet.name = actor.name
    return sheet


def in_play(work: UnitOfWork, actor: Actor) -> Sheet:
    """The same, for what a player does with it outside a war."""
    play_lock.require(actor, Step(Move.PRACTICE), Step(Move.LIST))
    return own(work, actor)


def lock(work: UnitOfWork, pk: int | None) -> Sheet:
    return lock_all(work, [pk])[pk or 0]


def of_member(war: WarState, member: Member) -> Sheet:
    """A member's sheet, locked. The others' come in the same statement, as their prompts need."""
    ids = [seat.sheet_id for seat in war.seats if seat.sheet_id]
    war.sheets = {sheet.pk: sheet for sheet in war.fetch(Sheet, id=ids, lock=True)}
    return _accrued(war, war.sheet_of(member))


def lock_all(work: UnitOfWork, pks: Iterable[int | None]) -> dict[int, Sheet]:
    """These sheets, locked in order, with the Focus that time has brought written in."""
    sheets = work.fetch(Sheet, id=list(filter(None, pks)), lock=True)
    return {sheet.pk: _accrued(work, sheet) for sheet in sheets}


def _accrued(work: UnitOfWork, sheet: Sheet) -> Sheet:
    sheet.focus_since = min(sheet.focus_since, work.now)  # The clock may have been set back.
    change(work, sheet, sheet.accrual(work.now)[0], "Time passing")
    return sheet


def change(work: UnitOfWork, sheet: Sheet, amount: int, reason: str) -> None:
    """Add to a locked sheet's Focus, or take from it."""
    if not amount:
        return
    if sheet.focus + amount < 0:
        raise Refusal(f"That takes {-amount:,} Focus, and you have {sheet.focus:,}.")
    if amount > MOST_FOCUS or sheet.focus + amount > 1000 * MOST_FOCUS:
        raise Refusal(f"That is too much Focus. The most at a time is {MOST_FOCUS:,}.")
    _, sheet.focus_since = sheet.accrual(work.now)
    sheet.focus += amount
    work.append([LedgerLine(sheet_id=sheet.pk, amount=amount, reason=reason, at=work.now)])
    notifier.after_commit(notifier.current.outdated, sheet.character_id, WarState.noun)


def stake(war: WarState, member: Member, **columns: Any) -> None:
    """An act has a `bucket`, and a cash-out has `points`."""
    side = war.sides[member.side]
    made = Stake(
        turn_id=war.turn.pk, member_id=member.pk, side=side.index, ally=not member.led, **columns
    )
    war.append([made])
    alts.contribute(war, member)
    side.moves += bool(made.bucket)
    side.cashed += made.points
    if made.ally and member.pk not in side.allies:
        side.allies = [*side.allies, member.pk]
