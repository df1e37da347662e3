"""The titles by which one viewer may name tokens."""

from django.db.models import Q

from parley.core.people import Actor

from ..models import Showing, Token


def held(viewer: Actor, *, war: int | None = None) -> dict[int, str]:
    """Their titles by number. With `war`, only those that could be used in it."""
    tokens = Token.objects.filter(holder__character_id=viewer.id, destroyed_at=None).order_by("pk")
    rows = list(tokens.values_list("pk", "title", "holder__practice_id"))
    practice = war if any(row[2] == war for row in rows) else None
    return {pk: title for pk, title, its in rows if war is None or its == practice}


def seen(viewer: Actor) -> dict[int, str]:
    """Those that they have been shown, or have destroyed."""
    shown = Showing.objects.filter(character_id=viewer.id).values("token_id")
    known = Token.objects.filter(Q(holder__character_id=viewer.id) | Q(pk__in=shown))
    return dict(known.order_by("pk").values_list("pk", "title"))
