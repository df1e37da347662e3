"""What falls due in wars with no player's move."""

from functools import partial

from django.utils import timezone

from parley.core.games.shared_moves import Deadline, Times

from ..models import Contest, Offer, War
from ..rules.moves import Ending
from ..state import WarState
from . import contests, endings, handshakes
from .base import shared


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
