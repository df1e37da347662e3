"""The part that wars play when someone sets a block."""

from parley.core.people import Actor

from ..models import Gift, Member
from ..rules.vocabulary import Phase
from . import challenges


def departed(actor: Actor) -> list[tuple[str, str]]:
    """The deleted characters who gave the actor a token, as (name, player)."""
    gifts = Gift.objects.filter(taker__character_id=actor.id, giver__character=None)
    return list(gifts.order_by().values_list("giver__name", "player").distinct())


def blocked(*, actor: Actor, character_id: int | None, name: str) -> None:
    """Reject that character's waiting challenge. With no id, it is a deleted one of that name.

    A challenge from one of their alts must stay: its going would show whose alt that is.
    """
    mine = Member.objects.filter(character_id=actor.id, playing=True, side=1, live=True)
    theirs = Member.objects.filter(
        game_id__in=mine.values("game_id"),
        game__phase=Phase.CHALLENGED,
        character_id=character_id,
        computer=False,
        playing=True,
        side=0,
    )
    for seat in theirs.order_by("game_id"):
        if character_id or seat.name == name:
            challenges.reject(actor=actor, number=seat.game_id)
