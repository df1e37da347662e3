"""Sample games: those that `parley_demo` adds, which anyone may read and nobody plays."""

from .. import words
from ..apps import games


def casting(name: str) -> str:
    """A sample whose cast has this name, as "War 2", or else ""."""
    for app in games():
        seats = app.part("reads").queries.state.seat_model.objects.order_by("pk")
        numbers = dict(
            seats.filter(game__sample=True, computer=True).values_list("name", "game_id")
        )
        if found := words.same(name, numbers):
            return f"{app.noun.capitalize()} {numbers[found[0]]}"
    return ""


def marked(label: object, sample: bool) -> str:
    """A game's number or label, as lists and headings give it."""
    return f"{label} (sample)" if sample else str(label)


def notice(noun: str) -> str:
    return f"This is a sample {noun}, here to be read. Nobody plays it, and it can't be joined."
