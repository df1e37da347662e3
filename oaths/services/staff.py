"""The host's powers in the hands of staff. Each needs a reason, which enters the record.

`seen` is the story's `published` count when a form was opened. Hiding a text and closing an
appeal are `common.hide` and `common.answer_appeal`.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django.db import transaction

from parley.core import limits, people
from parley.core.errors import Refusal
from parley.core.people import Actor

from ..models import Look
from ..reads import inside, shelf
from ..rules.terms import Ending
from ..table import StoryTable
from . import away, board, gathering, pacing
from .base import carry_on, common, require_dealt

SECRETS_PERMISSION = "parley_oaths.view_secrets"


@contextmanager
def _stepping_in(
    actor: Actor, number: int, reason: str, seen: int | None
) -> Iterator[tuple[StoryTable, str]]:
    with common.intervene(actor=actor, number=number, reason=reason, seen=seen) as (table, why):
        table.require_open()
        yield table, why
        carry_on(table)


def start(*, actor: Actor, number: int, reason: str, seen: int | None = None) -> None:
    with _stepping_in(actor, number, reason, seen) as (table, why):
        common.record_staff(table, "starts the story", why)
        gathering.deal(table)


def set_host(
    *, actor: Actor, number: int, player: str, reason: str, seen: int | None = None
) -> None:
    with _stepping_in(actor, number, reason, seen) as (table, why):
        heir = table.named(player)
        common.record_staff(table, "changes the host", why)
        gathering.make_host(table, heir)


def skip(*, actor: Actor, number: int, player: str, reason: str, seen: int | None = None) -> None:
    """Staff need not wait for the clock."""
    with _stepping_in(actor, number, reason, seen) as (table, why):
        require_dealt(table)
        seat = table.named(player)
        away.require_awaited(table, seat)
        common.record_staff(table, f"skips {seat.name}", why)
        away.pass_over(table, seat)


def unseat(*, actor: Actor, number: int, player: str, reason: str, seen: int | None = None) -> None:
    """The player need not be away, but their conflict must be over."""
    with _stepping_in(actor, number, reason, seen) as (table, why):
        seat = table.named(player)
        common.record_staff(table, f"unseats {seat.name}", why)
        away.evict(table, seat)


def set_length(
    *, actor: Actor, number: int, conflicts: int | None, reason: str, seen: int | None = None
) -> None:
    with _stepping_in(actor, number, reason, seen) as (table, why):
        common.record_staff(table, "sets the length", why)
        gathering.pace(table, conflicts)


def end(*, actor: Actor, number: int, reason: str, seen: int | None = None) -> None:
    """End the story once its open conflicts finish."""
    with _stepping_in(actor, number, reason, seen) as (table, why):
        common.record_staff(table, "calls the end of the story", why)
        gathering.call_end(table)


def halt(*, actor: Actor, number: int, reason: str, seen: int | None = None) -> None:
    """End the story now. Open conflicts are voided, and betrayals still owed lapse."""
    with _stepping_in(actor, number, reason, seen) as (table, why):
        common.record_staff(table, "halts the story", why)
        table.game.ending = Ending.CALLED
        pacing.finish(table)


def remove_note(
    *, actor: Actor, number: int, note: int, reason: str, seen: int | None = None
) -> None:
    with common.intervene(actor=actor, number=number, reason=reason, seen=seen) as (table, why):
        found = board.find(table, note)
        common.record_staff(table, "takes a note down", why)
        board.take_down(table, found)


def may_look(account: Any) -> bool:
    """Does this account have the permission to see secrets?"""
    return bool(people.refreshed(account).has_perm(SECRETS_PERMISSION))


@transaction.atomic
def look(*, account: Any, number: int, reason: str) -> inside.Inside:
    """A story's secrets, for an account that has the permission and no seat. Logs the look."""
    if not may_look(account):
        raise Refusal(
            "Purses and sealed bids need a permission of their own, which a superuser can give "
            "you in the admin: 'Can see purses, sealed bids and spoils'."
        )
    reason = limits.statement(reason, "reason")
    actor = people.staff_actor(account)
    table = StoryTable.load(number, actor, lock=True)
    if number in shelf.seated(account):
        raise Refusal(f"You have a seat in {table.label}, so its secrets are closed to you.")
    Look.objects.create(game=table.game, by=actor.name, reason=reason, at=table.now)
    return inside.inside(table)
