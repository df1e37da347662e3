"""What the shared terminal code needs to know about wars, and about stories."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any, ClassVar, Generic, TypeVar

from ..core.common import Common
from ..core.journal import Event, News
from ..core.people import Actor
from ..core.shelf import Shelf
from .screen import Screen

V = TypeVar("V")

#: Each kind by its noun. Making an instance adds it.
KINDS: dict[str, "GameKind[Any]"] = {}


@dataclass(frozen=True)
class Prompt:
    """Where one viewer stands. `since` is set when something waits on them."""

    note: str
    steps: tuple[str, ...]
    since: datetime | None = None


class GameKind(Generic[V]):
    """`V` is the app's view of one game for one viewer."""

    common: ClassVar[Common[Any]]
    shelf: ClassVar[Shelf]
    #: For someone who is in no game of this kind.
    first_steps: ClassVar[tuple[str, ...]]

    def __init__(self) -> None:
        self.noun: str = self.common.table.noun
        self.plural: str = self.common.table.plural
        self.command: str = self.common.table.command
        KINDS[self.noun] = self

    def label(self, number: int) -> str:
        return f"{self.noun.capitalize()} {number}"

    def status(self, number: int, viewer: Actor) -> V:
        raise NotImplementedError

    def status_after(self, news: News, who: int) -> V:
        """The same view, as a move left it, without asking the database again."""
        raise NotImplementedError

    def prompt(self, view: V) -> Prompt:
        raise NotImplementedError

    def onlooker(self, news: News, who: int) -> bool:
        """Does this move leave their choices as they were, so that they need no new prompt?"""
        return False

    def show_event(self, screen: Screen, event: Event, tag: str) -> None:
        screen.tagged(tag, event.summary)
        if event.text:
            screen.quote(event.text)

    def show_effect(self, screen: Screen, view: V, events: Sequence[Event]) -> None:
        """Draw what should follow the notice of these events, such as the buckets."""

    def tick(self) -> None:
        """Fire the deadlines that have passed."""
        self.common.send_reminders()
