"""The titles by which one viewer may name tokens."""

from parley.core.people import Actor

from ..models import Token
from .sheets import known_to


def held(viewer: Actor, *, war: int | None = None) -> dict[int, str]:
    """The titles, by number, of the tokens that they hold. With `war`, only those usable in it."""
    tokens = Token.objects.filter(holder__character_id=viewer.id, destroyed_at=None).order_by("pk")
    rows = list(tokens.values_list("pk", "title", "holder__practice_id"))
    practice = war if any(row[2] == war for row in rows) else None
    return {pk: title for pk, title, its in rows if war is None or its == practice}


def seen(viewer: Actor) -> dict[int, str]:
    """The titles, by number, of the tokens that they may read."""
    known = Token.objects.filter(known_to(viewer))
    return dict(known.order_by("pk").values_list("pk", "title"))
