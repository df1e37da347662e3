"""What falls due in wars with no player's move."""

from functools import partial

from django.utils import timezone

from parley.core.shared_moves import Deadline

from ..models import War
from . import challenges, claims
from .base import shared


def due() -> list[Deadline]:
    lapsed = War.objects.filter(lapses_at__lte=timezone.now()).values_list("pk", flat=True)
    lapses: list[Deadline] = [(n, partial(challenges.lapse, number=n)) for n in sorted(lapsed)]
    seats: list[Deadline] = [
        (n, partial(claims.confirm, number=n)) for n in claims.confirmations_due()
    ]
    return lapses + seats + shared.due()
