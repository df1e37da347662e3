"""Telling cheaply whether anything in a war's public record has changed."""

from functools import cache
from typing import Any

from django.db.models import Exists, F, FilteredRelation, OuterRef, Q, Subquery

from ..models import Consequence, Contribution, Member, Text
from .listing import PUBLIC


def stamp(number: int, *, private: bool = False) -> object:
    """A value that changes whenever the document does, and with nothing that is secret.

    It is None if the war is not public, unless the caller has checked that it may be read in
    `private`. The latest entry's time tells apart two histories of one length, as after a restore.
    The rest is what can change with no public entry, such as a token that is hidden elsewhere.
    """
    return list(_named(private).filter(game_id=number)) or None


@cache
def _named(private: bool) -> Any:
    """Those whom the record may name: the members, and any who left their mark and went."""
    served, bears = (
        Exists(model.objects.filter(member=OuterRef("pk"))) for model in (Contribution, Consequence)
    )
    seats = Member.objects.filter(Q(playing=True) | served | bears)
    if not private:
        seats = seats.filter(**{f"game__{test}": value for test, value in PUBLIC.items()})
    latest = Q(game__entries__number=F("game__published"))
    on_sheets = Text.objects.filter(game=None, moderated_at__isnull=False).order_by("-moderated_at")
    return (
        seats.annotate(
            moderated=Subquery(on_sheets.values("moderated_at")[:1]),
            latest=FilteredRelation("game__entries", condition=latest),
            awaited=Q(awaited_since__isnull=False),
        )
        .order_by("pk")
        .values_list("game__published", "latest__at", "moderated", "name", "awaited")
    )
