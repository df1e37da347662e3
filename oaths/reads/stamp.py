"""Telling cheaply whether anything in a story's public record has changed."""

from functools import cache
from typing import Any

from django.db.models import F, FilteredRelation, Q

from ..models import Story
from .document import PUBLIC


def stamp(number: int, *, private: bool = False) -> object:
    """A value that changes whenever the document does, and with nothing that is secret.

    It is None if the story is not public, unless the caller has checked that it may be read in
    `private`. The latest entry's time tells apart two histories of one length, as after a restore.
    The rest is what can change with no public entry.
    """
    return list(_cast(private).filter(pk=number)) or None


@cache
def _cast(private: bool) -> Any:
    return (
        Story.objects.filter(**({} if private else PUBLIC))
        .annotate(
            latest=FilteredRelation("entries", condition=Q(entries__number=F("published"))),
            placed=FilteredRelation("seats", condition=Q(seats__place__gt=0)),
        )
        .annotate(away=Q(placed__away_since__isnull=False))
        .order_by("placed__place")
        .values_list("published", "latest__at", "placed__name", "away", "placed__character")
    )
