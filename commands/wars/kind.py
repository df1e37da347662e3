"""Wars, as the shared terminal code sees them."""

from collections.abc import Sequence

from wars import reads, services
from wars.journal import Kind
from wars.reads import Status
from wars.rules import facts
from wars.rules.phases import Phase
from wars.services import challenges

from ...core.journal import Event, News
from ...core.people import Actor
from ..kinds import GameKind, Prompt
from ..screen import Screen
from ..verb import GameVerb
from . import prompts, screens


class Wars(GameKind[Status]):
    common = services.common
    shelf = reads.shelf
    first_steps = ("+war/begin <captain>", "+war/list", "+war/practice")

    def status(self, number: int, viewer: Actor) -> Status:
        return reads.status(number, viewer)

    def status_after(self, news: News, who: int) -> Status:
        return reads.status_after(news, who)

    def prompt(self, view: Status) -> Prompt:
        return prompts.prompt(view)

    def show_event(self, screen: Screen, event: Event, tag: str) -> None:
        if event.kind != Kind.EDITED or not event.text:
            super().show_event(screen, event, tag)
        elif event.data.get("section") == "facts":
            screen.tagged(tag, event.summary).quote(facts.numbered(event.text))
            if "[cut: " in event.data["changes"]:
                screen.line("What changed:", indent=2).quote(event.data["changes"])
        else:
            screen.tagged(tag, event.summary).quote(event.data.get("changes") or event.text)

    def show_effect(self, screen: Screen, view: Status, events: Sequence[Event]) -> None:
        moved = any(event.kind in (Kind.ROLLED, Kind.ACTED) for event in events)
        if moved and view.phase is Phase.SPENDING and view.turn and view.turn.counters:
            screens.buckets(screen, view, view.turn, view.turn.counters)

    def tick(self) -> None:
        challenges.lapse_challenges()
        super().tick()


WARS = Wars()


class WarVerb(GameVerb[Status]):
    kind = WARS

    def version(self) -> int | None:
        """The `#12` that a handshake may be typed with."""
        return self.number_in(self.args, "version") if self.args else None

    def moment(self) -> str:
        return str(self.view.turn.number if self.view.turn else 0)
