"""Checking stored cards against the record. A fault names its row, and never a holding."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import Any

from parley.core.errors import Refusal

from ..models import Conflict, Entry, Story
from ..rules import cards
from ..rules.terms import Step
from ..table import StoryTable


def check() -> list[str]:
    """One line for each row that disagrees with the journal or the rules.

    It takes no lock. During play, call it inside one snapshot, as `parley_audit` does.
    """
    faults: list[str] = []
    for number in Story.objects.order_by("pk").values_list("pk", flat=True):
        faults += check_story(number)
    return faults


def check_story(number: int) -> list[str]:
    try:
        table = StoryTable.load(number)
    except Refusal:
        return []  # A practice story, cleared away since the list was read.
    faults = list(_malformed(table)) or [*_purses(table), *_aspects(table), *_conflicts(table)]
    return [f"{table.label}: {fault}" for fault in faults]


def _well_formed(held: Any) -> bool:
    return isinstance(held, dict) and all(type(n) is int and n > 0 for n in held.values())


def _malformed(table: StoryTable) -> Iterator[str]:
    for seat in table.seats:
        if not _well_formed(seat.purse):
            yield f"seat {seat.pk} ({seat.name}) has a purse that is not a set of counts."


def _purses(table: StoryTable) -> Iterator[str]:
    recorded: defaultdict[int, Counter[str]] = defaultdict(Counter)
    entries = Entry.objects.filter(game=table.game, data__has_key="cards")
    for pk, data in entries.values_list("pk", "data").iterator():
        try:
            for place, aspect, change in data["cards"]:
                recorded[place][aspect] += change
        except (TypeError, ValueError):
            yield f"entry {pk} lists its cards wrongly."
    for seat in table.seats:
        if Counter(seat.purse) != recorded[seat.place]:
            yield f"seat {seat.pk} ({seat.name}) has a purse that differs from the record."


def _aspects(table: StoryTable) -> Iterator[str]:
    for oath in table.oaths:
        total = oath.destroyed + sum(seat.purse.get(oath.aspect, 0) for seat in table.seats)
        if total != table.game.aspect_cards:
            yield (
                f"oath {oath.pk} ({oath.aspect}) has {total} cards held or destroyed, "
                f"not {table.game.aspect_cards}."
            )


def _conflicts(table: StoryTable) -> Iterator[str]:
    played = Conflict.objects.filter(game=table.game, step__in=[Step.OWED, Step.SETTLED]).count()
    if played != table.game.finished:
        yield f"it counts {table.game.finished} finished conflicts, and the record has {played}."
    for seat in table.seats:
        scene = table.scene_of(seat)
        if seat.held_by and not (scene and scene.side(seat)):
            yield f"seat {seat.pk} ({seat.name}) is held by a conflict that is not theirs and open."
    for scene in table.scenes:
        for side in scene.sides if scene.step not in (Step.BETRAYAL, Step.OWED) else ():
            if not _well_formed(side.bid) or cards.minus(side.bid, scene.biddable(side)):
                yield f"side {side.pk} of conflict {scene.number} bids cards that it doesn't hold."
