"""How a game came to end, for the top of its page and of its chronicle."""

from collections.abc import Sequence
from dataclasses import dataclass

from oaths import journal as story_journal
from oaths.reads import Document
from oaths.rules.vocabulary import Ending as StoryEnding
from parley.core import journal
from parley.core.journal import Event
from wars.journal import Kind as WarKind
from wars.rules.vocabulary import Ending as WarEnding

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
        return _by_staff([event for event in events[:end] if event.kind == journal.STAFF])
    return None


def of_story(story: Document) -> Cause | None:
    """None while it is open."""
    if not story.ended_at:
        return None
    calls = [event for event in story.chronicle if calls_the_end(event)]
    return _by_staff(calls) or Cause(STORY_CAUSES[StoryEnding(story.ending)])


def calls_the_end(event: Event) -> bool:
    """Is it staff's ending or halting of a story?"""
    deeds = (story_journal.CALLS_THE_END, story_journal.HALTS)
    return event.kind == journal.STAFF and event.summary.partition(" (staff) ")[2].startswith(deeds)


def _by_staff(interventions: Sequence[Event]) -> Cause | None:
    return Cause(interventions[-1].summary, interventions[-1].text) if interventions else None
