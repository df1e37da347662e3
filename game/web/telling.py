"""How a chronicle tells one entry, a changed text and an ending, in either game."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from html import escape

from django.utils.safestring import SafeString

from oaths.reads import Document
from oaths.rules.vocabulary import Ending as StoryEnding
from parley.core.record import journal
from parley.core.record.diff import changed
from parley.core.record.journal import Event
from wars.journal import Kind as WarKind
from wars.rules.moves import Ending as WarEnding

#: Edits are left out, as the edited entry shows the result.
ROUTINE = {journal.FIXED, journal.SCENE_REMOVED}
#: A page folds away a scene of more characters than this.
LONG_SCENE = 1500


@dataclass(frozen=True)
class Telling:
    """`earlier` is what its text was before each edit, oldest first."""

    event: Event
    earlier: tuple[str, ...] = ()

    @property
    def title(self) -> str:
        """Of a scene."""
        return self.event.text.partition("\n")[0] if self.event.kind == journal.SCENE else ""

    @property
    def text(self) -> str:
        return self.event.text.partition("\n")[2] if self.title else self.event.text

    @property
    def long(self) -> bool:
        return bool(self.title) and len(self.text) > LONG_SCENE


def of(events: Sequence[Event]) -> list[Telling]:
    earlier = defaultdict(list)
    for event in events:
        if event.kind == journal.FIXED:
            earlier[event.data["mends"]].append(event.data["was"])
    return [Telling(event, tuple(earlier.get(event.number, ()))) for event in events]


def epilogues(tellings: Sequence[Telling]) -> tuple[Telling, ...]:
    return tuple(told for told in tellings if told.event.kind == journal.EPILOGUE)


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


_TOKEN = re.compile(r"\w+(?:['’]\w+)* ?|\W ?")


def redline(old: str, new: str) -> SafeString:
    """As HTML, which is written here because a template is slow over thousands of changes."""
    parts = []
    for before, after in _lines(old.splitlines(True), new.splitlines(True)):
        if before == after:
            parts.append(escape(before))
        else:
            parts += _words(_TOKEN.findall(before), _TOKEN.findall(after))
    return SafeString("".join(parts))


def _lines(old: list[str], new: list[str]) -> Iterator[tuple[str, str]]:
    """Both texts from end to end, in the shortest pairs that answer to each other."""
    done = 0
    for cut, added in changed(old, new):
        same = "".join(old[done : cut.start])
        yield same, same
        if len(old[cut]) == len(new[added]):
            yield from zip(old[cut], new[added], strict=True)
        else:
            yield "".join(old[cut]), "".join(new[added])
        done = cut.stop
    rest = "".join(old[done:])
    yield rest, rest


def _by_chance(shared: Sequence[str]) -> bool:
    """A stop or a tiny word between two changes is marked with them, which reads better."""
    return len("".join(shared)) <= len("of ")


def _words(old: list[str], new: list[str]) -> Iterator[str]:
    done = 0
    for cut, added in changed(old, new, _by_chance):
        gone, come, space = "".join(old[cut]), "".join(new[added]), ""
        if gone.endswith(" ") and come.endswith(" "):
            gone, come, space = gone[:-1], come[:-1], " "
        yield escape("".join(old[done : cut.start]))
        if gone:
            yield f"<del>{escape(gone)}</del>"
        if come:
            yield f"<ins>{escape(come)}</ins>"
        yield space
        done = cut.stop
    yield escape("".join(old[done:]))
