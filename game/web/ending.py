"""How a game came to end, for the top of its page and of its chronicle."""

from collections.abc import Sequence
from dataclasses import dataclass

from oaths.reads import Document
from oaths.rules.vocabulary import Ending as StoryEnding
from parley.core.record import journal
from parley.core.record.journal import Event
from wars.journal import Kind as WarKind
from wars.rules.moves import Ending as WarEnding

STORY_CAUSES = {
    StoryEnding.LENGTH: "It reached its set length.",
    StoryEnding.SETTLED: "Every Oath was settled.",
    StoryEnding.SPENT: "Nobody held a card of their own.",
    StoryEnding.FEW: "Too few players remained.",
    StoryEnding.CALLED: "Its host called the end.",
}


@dataclass(frozen=True)
class Cause:
    """`reason` is what staff wrote, if they ended it."""

    sentence: str
    reason: str = ""


def of_war(ending: str, events: Sequence[Event]) -> Cause | None:
    """None unless the war has ended in a way that its last word leaves out."""
    if ending == WarEnding.AGREED:
        return Cause("The captains agreed to end it.")
    if ending in (WarEnding.STAFF, WarEnding.VOID):
        end = max(at for at, event in enumerate(events) if event.kind == WarKind.ENDED)
        staff = (event for event in reversed(events[:end]) if event.kind == journal.STAFF)
        return next((Cause(event.summary, event.text) for event in staff), None)
    return None


def of_story(story: Document) -> Cause | None:
    """None while it is open."""
    if not story.ended_at:
        return None
    if call := story.staff_call:
        return Cause(call.summary, call.text)
    return Cause(STORY_CAUSES[StoryEnding(story.ending)])
