"""Sample games: those that `parley_demo` adds, which anyone may read and nobody plays.

Outside practice, only they have computer seats.
"""

from collections.abc import Iterable
from typing import Any

from django.db.models import Exists, OuterRef

from . import words
from .apps import games
from .models import Game, Seat


def is_sample(game: Game, seats: Iterable[Seat]) -> bool:
    return not game.practice and any(seat.computer for seat in seats)


def of_sample(seat_model: Any) -> Exists:
    """An annotation for rows that have a `game`: whether it is a sample."""
    return Exists(_cast(seat_model).filter(game_id=OuterRef("game_id")))


def casting(name: str) -> str:
    """A sample whose cast has this name, as "War 2", or else ""."""
    for app in games():
        seats = _cast(app.part("reads").queries.state.seat_model).order_by("pk")
        numbers = dict(seats.values_list("name", "game_id"))
        if found := words.same(name, numbers):
            return f"{app.noun.capitalize()} {numbers[found[0]]}"
    return ""


def marked(label: object, sample: bool) -> str:
    """A game's number or label, as lists and headings give it."""
    return f"{label} (sample)" if sample else str(label)


def notice(noun: str) -> str:
    return f"This is a sample {noun}, here to be read. Nobody plays it, and it can't be joined."


def _cast(seat_model: Any) -> Any:
    return seat_model.objects.filter(computer=True, game__practice=False)
