"""Holidays: telling the others when a character will be back. No clock knows of one.

Each of the character's seats repeats its end, so that a move needs no query to show it. It is one
character's, since two who left together would be known for alts.
"""

from datetime import datetime, timedelta

from django.db import transaction
from django.utils import timezone

from .. import words
from ..apps import games
from ..errors import Refusal
from ..people import Actor
from ..record.models import Holiday

MOST_DAYS = 365


def until(character_id: int) -> datetime | None:
    """When their holiday ends, if they are on one."""
    current = Holiday.objects.filter(character_id=character_id, until__gt=timezone.now())
    return current.values_list("until", flat=True).first()


def notice(back: datetime, *, of: str = "") -> str:
    """Says that the character named `of` is away, or else that the reader is."""
    return f"{f'{of} is' if of else 'You are'} on holiday until {words.moment(back)}."


def begin(*, actor: Actor, days: int) -> datetime:
    """Returns when it ends. It replaces a holiday that they are on."""
    if days > MOST_DAYS:
        raise Refusal(f"A holiday lasts {MOST_DAYS} days at most.")
    back = timezone.now() + timedelta(days=days)
    _set(actor, back)
    return back


def end(*, actor: Actor) -> None:
    if until(actor.id) is None:
        raise Refusal("You are not on holiday.")
    _set(actor, None)


@transaction.atomic
def _set(actor: Actor, back: datetime | None) -> None:
    Holiday.objects.filter(character_id=actor.id).delete()
    if back:
        Holiday.objects.create(character_id=actor.id, until=back)
    for app in games():
        app.part("services.base").shared.set_holiday(who=actor.id, until=back)
