"""Holidays: telling the others when a character will be back. No clock knows of one.

Each of the character's seats repeats its end, so that a move needs no query to show it. It is one
character's, since two who left together would be known for alts.
"""

from datetime import datetime

from django.utils import timezone

from .. import words
from ..record.models import Holiday


def until(character_id: int) -> datetime | None:
    """When their holiday ends, if they are on one."""
    current = Holiday.objects.filter(character_id=character_id, until__gt=timezone.now())
    return current.values_list("until", flat=True).first()


def notice(back: datetime, *, of: str = "") -> str:
    """Says that the character named `of` is away, or else that the reader is."""
    return f"{f'{of} is' if of else 'You are'} on holiday until {words.moment(back)}."
