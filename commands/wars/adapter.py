"""Wars, as the shared terminal code sees them."""

from collections.abc import Callable, Sequence, Set
from dataclasses import replace
from typing import Any

from parley.core import people
from parley.core.record.journal import Event, News
from parley.core.settings.renaming import left_out
from parley.core.steps import Prompt
from wars import reads
from wars.journal import Kind
from wars.reads import Status, contests
from wars.reads.status import titles
from wars.rules.moves import Phase
from wars.services import audit, base, upkeep

from ..output.adapter import TerminalGame
from ..output.prompts import Aim, Seen
from ..output.screen import Screen
from ..panel import feed
from ..panel.forms import Data
from ..shared.parley import CmdParley, CmdTodo
from . import screens, text_box
from .panel import PANEL, card
from .panel.own_pages import card as contest_card
from .practice import WarCourse
from .verbs import contest
from .verbs.sheets import CmdConsequences, CmdFocus, CmdSheet
from .verbs.staff import CmdWarAdmin
from .verbs.tokens import CmdDeclare, CmdToken
from .verbs.war import CmdWar

#: A signed text that is longer is not sent whole to every member and watcher.
MOST_CHARACTERS = 2000
MOST_LINES = 40
_SIGNED = (Kind.CONTRACT, Kind.FACTS)


class Wars(TerminalGame[Status]):
    command = CmdWar.standard
    commands = (
        CmdWar,
        contest.CmdContest,
        CmdSheet,
        CmdFocus,
        CmdToken,
        CmdDeclare,
        CmdConsequences,
        CmdWarAdmin,
        CmdTodo,
        CmdParley,
    )
    course_class = WarCourse
    panel = PANEL
    reads, upkeep, audit = reads, upkeep, audit
    shared, scenes, hiding = base.shared, base.scenes, base.hiding

    def prompt(self, view: Status) -> Prompt:
        """A game that leaves out the sheet's command gives no advice to use it."""
        if view.me and view.me.untouched_sheet and left_out(CmdSheet.standard):
            view = replace(view, me=replace(view.me, untouched_sheet=False))
        return super().prompt(view)

    def show_event(self, screen: Screen, event: Event, tag: str) -> None:
        if event.kind != Kind.EDITED or not (event.text or event.data.get("changes")):
            super().show_event(screen, event, tag)
        elif event.data.get("section") == "terms" and not event.chapter:
            screen.tagged(tag, event.summary).quote(event.text)
        else:
            screen.tagged(tag, event.summary).quote(event.data.get("changes") or event.text)

    def too_long(self, event: Event, readers: int) -> bool:
        long = len(event.text) > MOST_CHARACTERS or event.text.count("\n") >= MOST_LINES
        return (event.kind in _SIGNED and long) or super().too_long(event, readers)

    def showing(self, event: Event, number: int) -> str:
        if event.kind == Kind.EDITED and event.data.get("section") == "facts":
            return str(number)
        if event.kind in (Kind.EDITED, Kind.CONTRACT):
            return f"contract {number}"
        return super().showing(event, number)

    def show_logged(self, screen: Screen, event: Event, tag: str) -> None:
        super().show_logged(screen, event, tag)
        if dice := event.data.get("dice"):
            thrown = " ".join(f"({','.join(map(str, group))})" for group in dice)
            screen.line(f"The dice, counter by counter: {thrown}.", indent=4)

    def as_news(self, events: list[Event], news: News, who: int, seen: Seen) -> list[Event]:
        """A text that they were shown for a signature isn't shown again once it is signed."""
        read, called, told = seen.texts.values(), titles(news.state, who), []
        for event in (screens.as_news(each, called) for each in events):
            if not (event.kind in _SIGNED and event.text and event.text in read):
                told.append(event)
            elif event.kind == Kind.FACTS:
                told.append(replace(event, text=""))
        return told

    def show_effect(self, screen: Screen, view: Status, kinds: Set[str], aim: Aim) -> None:
        if kinds & {Kind.ROLLED, Kind.ACTED} and view.phase is Phase.SPENDING:
            screens.buckets(screen, view, aim, choices=Kind.ROLLED in kinds)

    def show_own(self, screen: Screen, character: Any) -> Sequence[str]:
        view = contests.own(character)
        if view is None or view.waits:
            return ()
        return contest.draw(screen, view).steps

    def panel_fields(self, character: Any) -> Data:
        return {
            "focus": character and card.focus(people.actor_of(character)),
            "contest": character and contest_card(character),
        }

    def install(self, inputs: dict[str, Callable[..., None]]) -> None:
        inputs[text_box.NAME] = text_box.write

    def happened(self, *what: Any) -> None:
        """A contest has changed, and so many of its beats are new."""
        changed, new = what
        contest.tell(changed, new)
        for who in changed.characters:
            feed.outdated(who, self.noun)
