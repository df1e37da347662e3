"""One entry as a chronicle tells it, in either game."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from parley.core.record import journal
from parley.core.record.journal import Event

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
