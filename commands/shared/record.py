"""Showing a game's journal, a screenful at a time, so that no reply holds up the game."""

from collections.abc import Collection, Sequence
from typing import Any

from parley.core import people, words
from parley.core.errors import Refusal
from parley.core.record.journal import Event

from ..dispatch import parsing
from ..dispatch.verb import GameVerb
from ..output import portions

MOST_ENTRIES = 100


def fitting(events: Sequence[Event], *, latest: bool = False) -> Sequence[Event]:
    """As many of the first events, or the latest, as one reply may hold. At least one."""
    ordered = events[::-1] if latest else events
    count = portions.fitting(len(event.summary) + len(event.text) for event in ordered)
    return events[-count:] if latest else events[:count]


def show_dated(verb: GameVerb[Any], events: Sequence[Event]) -> None:
    """Events as the record shows them, each with its time."""
    zone = people.zone_of(verb.character.account)
    for event in events:
        verb.game.show_logged(verb.screen, event, words.in_zone(words.moment(event.at), zone))


def start_typed(verb: GameVerb[Any]) -> int | None:
    """The entry named by `from <entry>`, if that is what was typed."""
    word, rest = parsing.first_word(verb.args)
    return max(1, verb.number_in(rest, "entry's number")) if word.lower() == "from" else None


def show_record(
    verb: GameVerb[Any],
    *,
    start: int | None = None,
    chapter: int | None = None,
    omit: Collection[str] = (),
) -> None:
    """The public record: from an entry, or of one chapter, or else the latest of it."""
    game, screen = verb.game, verb.screen
    latest = start is None and chapter is None
    found = game.queries.record_part(
        verb.number, start=start, chapter=chapter, most=MOST_ENTRIES + 1
    )
    if not found:
        raise Refusal("The record doesn't go that far.", f"{game.command}/log")
    events = fitting(found[-MOST_ENTRIES:] if latest else found[:MOST_ENTRIES], latest=latest)
    log = f"{game.command}/log/{verb.number} from"
    if latest and len(events) < len(found):
        screen.line(f"This is from entry {events[0].number}. To read from the start:")
        screen.command(f"{log} 1")
    show_dated(verb, [event for event in events if event.kind not in omit])
    screen.blank()
    if not latest and len(events) < len(found):
        screen.line("There is more.").next(f"{log} {found[len(events)].number}", game.command)
    else:
        verb.show_prompt()
