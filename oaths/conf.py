"""The settings of Oaths."""

from typing import Any

from parley.core.settings import AtMost, Setting, number

from .rules.vocabulary import TRIGGERS


def _events_fault(value: Any) -> str:
    fits = isinstance(value, list | tuple) and all(event in TRIGGERS for event in value)
    return "" if fits else f"must be a list drawn from {', '.join(TRIGGERS)}"


MIN_PLAYERS = number("PARLEY_STORY_MIN_PLAYERS", 3, "Fewest players in a story.", least=3, most=100)
MAX_PLAYERS = number("PARLEY_STORY_MAX_PLAYERS", 20, "Most players in a story.", least=3, most=100)
MOST_OATHS = number("PARLEY_MOST_OATHS", 3, "Most Oaths a player under the first rules.", most=20)
ASPECT_CARDS = number(
    "PARLEY_ASPECT_CARDS", 9, "Cards in an Aspect, fixed at the deal.", least=2, most=99
)
CARDS_KEPT = number(
    "PARLEY_CARDS_KEPT", 4, "Cards of an Aspect that its owner is dealt; never all.", most=98
)
COMPLETE_BETRAYAL = number(
    "PARLEY_COMPLETE_BETRAYAL", 6, "Cards of one Aspect that force a complete betrayal.", most=99
)
LEVERAGE_CARDS = number(
    "PARLEY_LEVERAGE_CARDS", 7, "Cards of one Aspect that give leverage.", most=99
)
ACTS = number("PARLEY_STORY_ACTS", 3, "Acts in a story that has a length.", most=20)
MAX_LENGTH = number("PARLEY_STORY_MAX_LENGTH", 999, "Most conflicts in a story's set length.")
NOTE_LENGTH = number("PARLEY_NOTE_LENGTH", 280, "Most characters in a note.", least=40)
FIRST_NOTES = number("PARLEY_FIRST_NOTES", 1, "Free notes that a player begins with.", least=0)
NOTES_PER_CONFLICT = number(
    "PARLEY_NOTES_PER_CONFLICT", 1, "Free notes earned by finishing a conflict.", least=0
)
MOST_PINS = number("PARLEY_MOST_PINS", 5, "Most notes pinned to one board.")
BOARD_EVENTS: Setting[tuple[str, ...]] = Setting(
    "PARLEY_BOARD_EVENTS",
    tuple(event.value for event in TRIGGERS),
    "The events that post a note by themselves.",
    _events_fault,
)

RULES = (
    AtMost(MIN_PLAYERS, MAX_PLAYERS),
    AtMost(CARDS_KEPT, ASPECT_CARDS),
    AtMost(COMPLETE_BETRAYAL, ASPECT_CARDS),
    AtMost(LEVERAGE_CARDS, ASPECT_CARDS),
)
