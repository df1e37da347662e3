"""What befalls a war with no move of its own: deadlines, downtime and blocks."""

from functools import partial

from django.utils import timezone

from parley.core.games.shared_moves import Deadline, Times
from parley.core.people import Actor

from ..models import Contest, Gift, Member, Offer, War
from ..rules.moves import Ending, Phase
from ..state import WarState
from . import challenges, contests, endings, handshakes, members
from .base import shared

# Deadlines


def due() -> list[Deadline]:
    challenges = War.objects.filter(lapses_at__lte=timezone.now()).values_list("pk", flat=True)
    offers = Offer.objects.filter(lapses_at__lte=timezone.now()).values_list("game_id", flat=True)
    lapses: list[Deadline] = [(n, partial(lapse, number=n)) for n in sorted({*challenges, *offers})]
    overdue = Contest.objects.filter(due_at__lte=timezone.now()).values_list("pk", flat=True)
    lapses += [(n, partial(contests.expire, number=n)) for n in overdue]
    return lapses + shared.due()


def lapse(*, number: int) -> None:
    with WarState.move(number, None) as war:
        handshakes.lapse(war)
        if war.game.lapses_at and war.game.lapses_at <= war.now:
            endings.close(war, Ending.LAPSED, "The challenge lapses, unanswered.")


def running() -> list[Times]:
    """What downtime puts off."""
    lapsing = [model.objects.exclude(lapses_at=None) for model in (War, Offer)]
    contest: Times = Contest.objects.all(), ("due_at",)
    return [shared.running(), contest, *((rows, ("lapses_at",)) for rows in lapsing)]


# The part that wars play when someone sets a block. A stand-in's block turns nobody away, since a
# stand-in can't dismiss. The reply to team talk still names a teammate who has blocked the speaker,
# as leaving them out would reveal the block. Showing a token to a shared war reaches a blocker,
# because there it is a move. Someone who has left is not told of a later dismissal: they may have
# blocked its captain, or may no longer read the war.


def departed(actor: Actor) -> list[tuple[str, str]]:
    """The deleted characters who gave the actor a token, as (name, player)."""
    gifts = Gift.objects.filter(taker__character_id=actor.id, giver__character=None)
    return list(gifts.order_by().values_list("giver__name", "player").distinct())


def blocked(*, actor: Actor, character_id: int | None, name: str) -> None:
    """Say no to whatever that character has asked. With no id, it is a deleted one of that name.

    What one of their alts has asked must stay: its going would show whose alt that is.
    """
    mine = Member.objects.filter(character_id=actor.id, live=True, game__practice=False)
    theirs = Member.objects.filter(game_id__in=mine.values("game_id"), character_id=character_id)
    for seat in theirs.order_by("game_id"):
        if character_id or seat.name == name:
            _turn_down(actor, seat)
    contests.blocked(actor=actor, character_id=character_id)


def _turn_down(actor: Actor, other: Member) -> None:
    """Their challenge, their invitation, or their wish to join the actor's side."""
    number = other.game_id
    war = WarState.load(number, lock=True)
    me, them = war.sit(actor), war.seat(other.pk)
    if war.phase is Phase.CHALLENGED:
        if war.captains == [them, me]:
            challenges.reject(actor=actor, number=number)
    elif me in war.captains:
        if them.joining == me.side and not war.stand_in(me.side):
            members.dismiss(actor=actor, number=number, who=them.who)
    elif them in war.captains and me.invited_to == them.side and not me.playing:
        members.leave(actor=actor, number=number)
