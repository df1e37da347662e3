"""Noting, in a move's own transaction, that a form's command was carried out."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from datetime import timedelta

from django.utils import timezone

from ..models import Receipt
from .reply import Reply

KEPT_FOR = timedelta(days=30)


@dataclass
class Delivery:
    """`reply` is set once one of Parley's commands has taken the line."""

    key: str
    reply: Reply | None = None


_expected: ContextVar[Delivery | None] = ContextVar("delivery", default=None)


@contextmanager
def expecting(key: str) -> Iterator[Delivery]:
    delivery = Delivery(key)
    token = _expected.set(delivery)
    try:
        yield delivery
    finally:
        _expected.reset(token)


def claim(reply: Reply) -> bool:
    """Is this a form's command? Only the first is. Any other was run by a host's hook."""
    if (delivery := _expected.get()) and delivery.reply is None:
        delivery.reply = reply
    return delivery is not None and delivery.reply is reply


def sign(reply: Reply) -> None:
    if (delivery := _expected.get()) and delivery.reply is reply and not reply.refusal:
        who, now = reply.character.id, timezone.now()
        Receipt.objects.filter(character_id=who, at__lt=now - KEPT_FOR).delete()
        Receipt.objects.create(character_id=who, key=delivery.key, at=now)


def signed(who: int, key: str) -> bool:
    return Receipt.objects.filter(character_id=who, key=key).exists()
