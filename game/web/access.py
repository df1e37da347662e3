"""Who may open a game's page and records: anyone, or only the members of a private game.

An opened game has an ETag, which changes with anything that its page, JSON or exports show.
"""

import hashlib
import secrets
from collections.abc import Callable
from dataclasses import dataclass
from functools import wraps
from typing import Any

from django.core.signals import setting_changed
from django.dispatch import receiver
from django.http import HttpRequest, HttpResponse
from django.urls import get_script_prefix
from django.utils import timezone, translation

from parley.core.errors import Refusal
from parley.core.people import Actor

from .adapter import WebGame
from .layout import View, guarded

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


@dataclass(frozen=True)
class Opened:
    """A game that the visitor may read. `member` is their character, if the game is private."""

    adapter: WebGame
    number: int
    tag: str
    member: Actor | None = None


def _opened(request: HttpRequest, adapter: WebGame, number: int) -> Opened | None:
    if tag := current(adapter, number):
        return Opened(adapter, number, tag)
    member = adapter.member(request.user, number)
    if member and (tag := current(adapter, number, member)):
        return Opened(adapter, number, tag, member)
    return None


def opens(missing: Callable[[HttpRequest, WebGame], HttpResponse]) -> Callable[[View], View]:
    """Give a view the game at its address, and answer with `missing` if the visitor has none.

    A game that is hidden from them and one that never existed take the same way out.
    """

    def decorate(view: View) -> View:
        @wraps(view)
        def open_game(
            request: HttpRequest, adapter: WebGame, number: int, **route: Any
        ) -> HttpResponse:
            try:
                game = _opened(request, adapter, number)
                response = view(request, game, **route) if game else missing(request, adapter)
            except Refusal:  # It was closed to them while it was being read.
                return missing(request, adapter)
            return unstored(response) if game and game.member else response

        return guarded(open_game)

    return decorate


def unstored(response: HttpResponse) -> HttpResponse:
    """Keep what tells of a private game out of every cache, the browser's included."""
    response["Cache-Control"] = "private, no-store"
    return response
