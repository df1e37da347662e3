"""Blocks: whom a character has shut out. Nobody but the blocker may learn of one."""

from collections.abc import Iterable
from datetime import datetime
from typing import Any

from ..errors import Refusal
from ..storage.work import read, read_columns, unit_of_work
from . import Actor

#: The app that stores blocks puts its subclass of `models.Block` here.
model: Any = None


def block(*, actor: Actor, whom: Actor) -> None:
    with unit_of_work() as work:
        if not read(model, character_id=actor.id, target_id=whom.id):
            work.add(
                model(character_id=actor.id, target_id=whom.id, name=whom.name, player=whom.player)
            )


def unblock(*, actor: Actor, block_id: int) -> None:
    with unit_of_work() as work:
        for row in work.fetch(model, character_id=actor.id, id=block_id):
            work.remove(row)


def listed(actor: Actor) -> list[tuple[int, int | None, str]]:
    """The actor's blocks, oldest first, as (its id, the character's unless deleted, the name)."""
    return [(row.pk, row.target_id, row.name) for row in read(model, character_id=actor.id)]


def shielded(
    actor: Actor, characters: Iterable[int | None], *, since: datetime | None = None
) -> set[int]:
    """Those of these characters who have blocked any character of the actor's player."""
    return {
        row.character_id
        for row in read(model, character_id=list(filter(None, characters)))
        if (row.target_id == actor.id or row.player in actor.players)
        and (since is None or row.at >= since)
    }


def require_unblocked(actor: Actor, whom: Actor, *, since: datetime | None = None) -> None:
    if shielded(actor, [whom.id], since=since):
        raise Refusal(f"{whom.name} is not available for that.")


def muting(character_id: int | None) -> frozenset[int]:
    """Those who have blocked this very character, and so are sent none of its words."""
    rows = read_columns(model, "character_id", target_id=character_id) if character_id else []
    return frozenset(who for (who,) in rows)


def muted_by(who: int) -> Any:
    """A subquery for the characters whose talk this one doesn't hear."""
    return model.objects.filter(character_id=who, target__isnull=False).values("target_id")


def has_blocked(who: int) -> bool:
    return bool(read_columns(model, "id", character_id=who))
