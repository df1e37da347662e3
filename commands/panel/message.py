"""The panel's message, built field by field from what the reads show one character."""

from contextlib import suppress
from dataclasses import replace
from typing import Any

from parley.core import journal, words
from parley.core.errors import Refusal
from parley.core.journal import Event, News
from parley.core.people import Actor
from parley.core.renaming import renamed
from parley.core.steps import Step

from ..dispatch import drafts
from ..output.adapter import TerminalGame, terminal_games
from ..output.viewer import Viewer
from ..practice import guide, store
from .forms import Data
from .steps import Place, described

VERSION = 1
MOST_FINISHED = 5
LATELY, LONGEST_LATELY = 2, 600
_REWRITING = (journal.FIXED, journal.SCENE_REMOVED, journal.RENAMED, journal.STAFF)


class Views:
    """One character's view of one kind of game, kept so that a move in one rereads no other."""

    def __init__(self, game: TerminalGame[Any]) -> None:
        self.game = game
        self._known: dict[int, Any] = {}
        self._lately: dict[int, list[Data]] = {}
        self._finished: list[int] | None = None

    def note(self, news: News, who: int) -> None:
        self._known[news.number] = news
        earlier = self._lately.pop(news.number, None)
        if news.state.game.ended_at:
            self._finished = None
        elif earlier is not None and _only_adds(news):
            left_out = (*journal.TALK, journal.NAME, *self.game.panel.drawn_kinds)
            told = [e for e in journal.told_to(who, news.events) if e.kind not in left_out]
            self._lately[news.number] = [*earlier, *map(_brief, told[-LATELY:])][-LATELY:]

    def keep(self, numbers: list[int]) -> None:
        self._known = {n: view for n, view in self._known.items() if n in numbers}
        self._lately = {n: events for n, events in self._lately.items() if n in numbers}

    def of(self, number: int, viewer: Actor) -> Any:
        view = self._known.get(number) or self.game.status(number, viewer)
        if isinstance(view, News):
            view = self.game.status_after(view, viewer.id)
        self._known[number] = view
        return view

    def lately(self, number: int, viewer: Actor) -> list[Data]:
        """Of a finished game, that is how it ended."""
        if number not in self._lately:
            queries, drawn = self.game.queries, self.game.panel.drawn_kinds
            events = (
                queries.ending(number, viewer.id)
                if number in self.finished(viewer)
                else queries.lately(number, viewer.id, but=drawn, most=LATELY)
            )
            self._lately[number] = [*map(_brief, events)]
        return self._lately[number]

    def finished(self, viewer: Actor) -> list[int]:
        if self._finished is None:
            self._finished = self.game.queries.finished(viewer.id, most=MOST_FINISHED)
        return self._finished


def build(session: Any, views: dict[str, Views]) -> Data:
    """`views` is by noun, and is filled as needed."""
    character = session.puppet
    viewer = Viewer(character) if character else None
    draft = drafts.editing(character) if character else None
    message: Data = {
        "version": VERSION,
        "logged_in": bool(session.logged_in),
        "character": viewer.actor.name if viewer else None,
        "editing": renamed(drafts.purpose(draft)) if draft else None,
        "first_steps": [],
        "finished": {},
    }
    for noun, game in terminal_games().items():
        cards = _cards(viewer, views.setdefault(noun, Views(game))) if viewer else ([], [])
        message |= game.panel_fields(viewer.actor if viewer else None)
        message[game.plural], message["finished"][game.plural] = cards
        if viewer and not message[game.plural]:
            message["first_steps"] += map(described, game.first_steps())
    return message


def _cards(viewer: Viewer, views: Views) -> tuple[list[Data], list[Data]]:
    """Those of their open games, and of the finished ones that they have not dismissed."""
    game, actor = views.game, viewer.actor
    memberships = viewer.memberships(game)
    # A practice story outlasts its membership, for the epilogue.
    practices = {p.number: p for p in store.practices(viewer.character) if p.noun == game.noun}
    numbers = sorted({*(membership.number for membership in memberships), *practices})
    views.keep([*numbers, *views.finished(actor)])
    playing, finished = [], []
    for number in numbers:
        place = Place(game, viewer, views.of(number, actor), memberships)
        prompt = game.prompt(place.view)
        if practice := practices.get(number):
            prompt = replace(prompt, steps=guide.next_steps(viewer.character, practice))
            commands = guide.commands_for(viewer, practice, prompt.steps)
        else:
            commands = place.commands(prompt.steps)
        playing.append({**place.standing(prompt, commands), **_card(place, views)})
    for number in views.finished(actor):
        with suppress(Refusal):  # Someone who only watched may no longer be a reader.
            place = Place(game, viewer, views.of(number, actor))
            prompt = game.prompt(place.view)
            moves = [step for step in prompt.steps if step.move not in game.panel.shown_on]
            steps = (*moves, Step(game.state.moves["SHELVE"], number=number))
            standing = place.standing(replace(prompt, steps=steps), place.commands(steps))
            finished.append({**standing, **_card(place, views)})
    return playing, finished


def _card(place: Place, views: Views) -> Data:
    return {
        **place.game.panel.card(place),
        "lately": views.lately(place.number, place.viewer.actor),
    }


def _only_adds(news: News) -> bool:
    """Is it a player's move that leaves the earlier entries as they were?"""
    actor, kinds = news.state.actor, {event.kind for event in news.events}
    return bool(actor and not actor.staff and kinds and kinds.isdisjoint(_REWRITING))


def _brief(event: Event) -> Data:
    long = len(event.text) > LONGEST_LATELY
    text = words.brief(event.text, LONGEST_LATELY) if long else event.text
    return {"summary": event.summary, "text": text}
