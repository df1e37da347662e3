"""Checking stored cards against the record. A fault names its row, and never a holding."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import Any

from parley.core import words
from parley.core.errors import Refusal

from ..models import Conflict, Entry, Story
from ..rules import cards
from ..rules.vocabulary import ConflictPhase
from ..state import StoryState


def check() -> list[str]:
    """One line for each row that disagrees with the journal or the rules.

    It takes no lock. During play, call it inside one snapshot, as `parley_audit` does.
    """
    faults: list[str] = []
    for number in Story.objects.order_by("pk").values_list("pk", flat=True):
        faults += check_story(number)
    return faults


def counted() -> list[str]:
    """What `check` looks at."""
    return [words.count(Story.objects.count(), "story", "stories")]


def check_story(number: int) -> list[str]:
    try:
        story = StoryState.load(number)
    except Refusal:
        return []  # A practice story, cleared away since the list was read.
    faults = list(_malformed(story)) or [*_purses(story), *_aspects(story), *_conflicts(story)]
    return [f"{story.label}: {fault}" for fault in faults]


def _well_formed(held: Any) -> bool:
    return isinstance(held, dict) and all(type(n) is int and n > 0 for n in held.values())


def _malformed(story: StoryState) -> Iterator[str]:
    for seat in story.seats:
        if not _well_formed(seat.purse):
            yield f"seat {seat.pk} ({seat.name}) has a purse that is not a set of counts."


def _purses(story: StoryState) -> Iterator[str]:
    recorded: defaultdict[int, Counter[str]] = defaultdict(Counter)
    names = {oath.aspect.id: oath.aspect for oath in story.oaths}
    entries = Entry.objects.filter(game=story.game, data__has_key="cards")
    for pk, data in entries.values_list("pk", "data").iterator():
        try:
            for place, aspect, change in data["cards"]:
                recorded[place][names[aspect]] += change
        except (KeyError, TypeError, ValueError):
            yield f"entry {pk} lists its cards wrongly."
    for seat in story.seats:
        if Counter(seat.purse) != recorded[seat.place]:
            yield f"seat {seat.pk} ({seat.name}) has a purse that differs from the record."


def _aspects(story: StoryState) -> Iterator[str]:
    for oath in story.oaths:
        total = oath.destroyed + sum(seat.purse.get(oath.aspect, 0) for seat in story.seats)
        if total != story.game.aspect_cards:
            yield (
                f"oath {oath.pk} ({oath.aspect}) has {total} cards held or destroyed, "
                f"not {story.game.aspect_cards}."
            )


def _conflicts(story: StoryState) -> Iterator[str]:
    played = Conflict.objects.filter(
        game=story.game, phase__in=[ConflictPhase.OWED, ConflictPhase.SETTLED]
    ).count()
    if played != story.game.finished:
        yield f"it counts {story.game.finished} finished conflicts, and the record has {played}."
    for seat in story.seats:
        conflict = story.conflict_of(seat)
        if seat.held_by and not (conflict and conflict.side(seat)):
            yield f"seat {seat.pk} ({seat.name}) is held by a conflict that is not theirs and open."
    for conflict in story.conflicts:
        for side in () if conflict.paying else conflict.sides:
            if not _well_formed(side.bid) or cards.minus(side.bid, conflict.biddable(side)):
                name = f"side {side.pk} of conflict {conflict.number}"
                yield f"{name} bids cards that it doesn't hold."
