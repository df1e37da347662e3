"""Steps as the panel describes them, and what each game gives the panel to do so."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

from parley.core import people, words
from parley.core.games.queries import Membership, candidates
from parley.core.record.journal import Event
from parley.core.settings.renaming import left_out, renamed
from parley.core.steps import BaseMove, Exhibit, Prompt, Step, without_detail

from ..output import spelling
from ..output.adapter import TerminalGame, Viewer, terminal_games
from . import forms
from .forms import Choices, Data, Field, Footing

_SENTENCE_END = re.compile(r"(?<=\.)\s|\n\n")


@dataclass(frozen=True)
class GamePanel:
    """One game's own part of the panel. Its adapter's `panel` is one of these."""

    #: The fields of a war or story in the message, given the latest that its viewer was told.
    #: Its `passage` is those of the entries that are worth reading now.
    card: Callable[["GameInView", Sequence[Event]], Data]
    #: The kinds of entry whose effect the card shows, and which `lately` therefore leaves out.
    drawn_kinds: Sequence[str]
    #: A step's fields, given the view of its game if it has one.
    fields: Callable[[Step, Any], Sequence[Field]]
    #: What the form of a move rests on, given the view of its game.
    footing: Callable[[BaseMove, Any], Footing]
    #: The choices for a move's fields, by name, given what the form holds so far.
    choices: Callable[["GameInView", BaseMove, Mapping[str, str]], Choices]
    #: The moves that can't be undone and show no text to sign, each with what to ask first.
    warnings: Mapping[BaseMove, str]
    #: The moves that only read, each with the page that shows the same.
    shown_on: Mapping[BaseMove, str]
    #: Its sections of the lobby, given what is searched for.
    lobby: Callable[[Viewer, str], Any]
    #: The pages of one war or story, and those that belong to none, by name.
    pages: Mapping[str, Callable[["GameInView"], Any]]
    own_pages: Mapping[str, Callable[[Viewer], Any]] = field(default_factory=dict)
    #: The choices for a form that belongs to no war or story.
    own_choices: Callable[[Viewer], Choices] = lambda _: {}


@dataclass(frozen=True)
class GameInView:
    """One war or story as one player sees it. Without `memberships`, each command names it."""

    game: TerminalGame[Any]
    viewer: Viewer
    view: Any
    memberships: Sequence[Membership] | None = None

    @property
    def number(self) -> int:
        return int(self.view.number)

    def local(self, text: str) -> str:
        """Our words, with any time in this player's zone."""
        return words.in_zone(text, people.zone_of(self.viewer.character.account))

    def command(self, step: Step) -> str:
        """A step as this player must type it here."""
        return renamed(self.commands([step])[0])

    def commands(self, steps: Sequence[Step]) -> list[str]:
        if self.memberships is None:
            return [spelling.pinned(step, self.number) for step in steps]
        return spelling.aimed(steps, self.number, self.memberships)

    def described(self, step: Step) -> Data:
        return described(step, self.commands([step])[0], self)

    def standing(self, prompt: Prompt, commands: Sequence[str]) -> Data:
        """`commands` are the prompt's steps, as this player must type them."""
        return {
            "number": self.number,
            "current": candidates(self.memberships or ()) == [self.number],
            "note": self.local(renamed(spelling.spelled(prompt.note))),
            "plain_note": self.local(without_detail(prompt.note)),
            "waiting_since": moment(prompt.since),
            "stands_by": prompt.stands_by,
            "steps": self._offered(prompt.steps, commands),
            "proposals": [
                {"note": note, "steps": self._offered(steps, self.commands(steps))}
                for note, steps in prompt.proposals
            ],
        }

    def _offered(self, steps: Sequence[Step], commands: Sequence[str]) -> list[Data]:
        pairs = zip(steps, commands, strict=True)
        return [described(step, command, self) for step, command in pairs if not left_out(command)]


def game_of(move: BaseMove) -> TerminalGame[Any] | None:
    return next((g for g in terminal_games().values() if isinstance(move, g.state.moves)), None)


def described(step: Step, command: str = "", place: GameInView | None = None) -> Data:
    command = command or spelling.spell(step)
    return {
        "command": renamed(command),
        "complete": not step.asks,
        "summary": renamed(_summary(command)),
        "move": step.move.key,
        "label": step.label,
        "about": "\n\n".join(map("\n".join, step.exhibits)) or step.about,
        "signs": bool(step.exhibits and step.shown_by),
        "headings": [*_headings(step.exhibits)],
        "asks": [
            {"name": each.name, "kind": each.kind.value, "label": each.label} for each in step.asks
        ],
        **_in_the_browser(step, place),
    }


def _in_the_browser(step: Step, place: GameInView | None) -> Data:
    """A step opens a page or a text box, or has a form, or else is sent as it stands."""
    game, number = game_of(step.move), step.given.get("number", place.number if place else None)
    panel: GamePanel | None = game.panel if game else None
    page = panel.shown_on.get(step.move) if panel else None
    fields = panel.fields(step, place and place.view) if panel else _own_fields(step)
    warning = panel.warnings.get(step.move, "") if panel else ""
    footing = panel.footing(step.move, place.view) if panel and place else Footing()
    return {
        "game": game and game.plural,
        "number": number,
        "page": page,
        "section": step.given.get("section"),
        "form": forms.form(step, number, fields, warning, footing)
        if (fields or warning) and not page
        else None,
    }


def _own_fields(step: Step) -> list[Field]:
    """For a move of `+parley`."""
    return [
        each.but(control=forms.Control.EMAIL) if each.name == "address" else each
        for each in forms.usual_fields(step)
    ]


def warning_for(typed: str) -> str:
    """What to ask before sending a command that a screen offers, or ""."""
    standard = {renamed(name): name for name in spelling.commands()}
    name, *switches = typed.partition(" ")[0].split("/")
    _, verb = spelling.verb_of("/".join([standard.get(name, ""), *switches]))
    spells = verb.spells.items() if verb else ()
    switched = [move for move, form in spells if form.partition(" ")[0][1:] in switches]
    moves = switched or [move for move, form in spells if not form.startswith("/")]
    found = (game.panel.warnings.get(move) for move in moves if (game := game_of(move)))
    return str(next(filter(None, found), ""))


def _headings(exhibits: Sequence[Exhibit]) -> Iterator[int]:
    """The lines of `about` that are ours, so that a player's text can't pass for one."""
    line = 0
    for exhibit in exhibits:
        yield line
        line += "\n".join(exhibit).count("\n") + 2


def _summary(typed: str) -> str:
    """The first sentence of the verb's help."""
    command, verb = spelling.verb_of(typed)
    return " ".join(_SENTENCE_END.split(verb.help(command), maxsplit=1)[0].split())


def moment(when: datetime | None) -> str | None:
    return when.isoformat(timespec="seconds") if when else None
