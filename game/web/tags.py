"""The ETag of a game, which changes with anything that its page, JSON or exports are made from."""

import hashlib
import secrets
from typing import Any

from django.core.signals import setting_changed
from django.dispatch import receiver
from django.urls import get_script_prefix
from django.utils import timezone, translation

from parley.core.people import Actor

from .adapters.base import WebGame

# Code, templates and settings change only at a start, so a key made then stands for them all.
_key = bytearray(secrets.token_bytes(32))


@receiver(setting_changed)
def _renew(**_: Any) -> None:
    _key[:] = secrets.token_bytes(32)


def current(adapter: WebGame, number: int, member: Actor | None = None) -> str | None:
    """None if the game isn't public, unless a member asks."""
    if (stamp := adapter.stamp(number, member)) is None:
        return None
    # A host's middleware may set these for each visitor.
    locale = timezone.get_current_timezone_name(), translation.get_language(), get_script_prefix()
    made_from = repr((adapter.noun, number, stamp, locale)).encode()
    return f'"{hashlib.blake2b(made_from, key=_key, digest_size=16).hexdigest()}"'


def unmatched() -> str:
    """A tag that no game ever has."""
    return f'"{secrets.token_hex(16)}"'
