"""The panel's message, built field by field from what the reads show one character."""

from dataclasses import replace
from typing import Any

from parley.core import people
from parley.core.journal import News
from parley.core.people import Actor

from ..dispatch import drafts
from ..output.adapter import TerminalGame, terminal_games
from ..output.screen import renamed
from ..output.spelling import spell
from ..output.viewer import Viewer
from ..practice import guide, store
from .steps import Data, Place, described

VERSION = 1


class Views:
    """One character's view of each game, kept so that a move in one doesn't reread the rest."""

    def __init__(self) -> None:
        self._known: dict[str, dict[int, Any]] = {noun: {} for noun in terminal_games()}

    def note(self, news: News) -> None:
        self._known[news.game][news.number] = news

    def forget(self, *nouns: str) -> None:
        """Read these kinds of game afresh, or else all of them."""
        for noun in nouns or terminal_games():
            self._known[noun].clear()

    def of(self, game: TerminalGame[Any], numbers: list[int], viewer: Actor) -> dict[int, Any]:
        known, views = self._known[game.noun], {}
        for number in numbers:
            view = known.get(number) or game.status(number, viewer)
            views[number] = game.status_after(view, viewer.id) if isinstance(view, News) else view
        self._known[game.noun] = views
        return views


def build(session: Any, views: Views) -> Data:
    character = session.puppet
    viewer = people.actor_of(character) if character else None
    draft = drafts.editing(character) if character else None
    message: Data = {
        "version": VERSION,
        "logged_in": bool(session.logged_in),
        "character": viewer.name if viewer else None,
        "editing": renamed(drafts.purpose(draft)) if draft else None,
        "first_steps": [],
    }
    for game in terminal_games().values():
        message |= game.panel_fields(viewer)
        message[game.plural] = _games(game, character, viewer, views) if viewer else []
        if viewer and not message[game.plural]:
            message["first_steps"] += [described(each, spell(each)) for each in game.first_steps()]
    return message


def _games(game: TerminalGame[Any], character: Any, viewer: Actor, views: Views) -> list[Data]:
    memberships = game.queries.memberships([viewer.id])[viewer.id]
    # A practice story outlasts its membership, for the epilogue.
    practices = {row.number: row for row in store.practices(character) if row.noun == game.noun}
    numbers = sorted({*(membership.number for membership in memberships), *practices})
    games = []
    for number, view in views.of(game, numbers, viewer).items():
        place, prompt = Place(number, memberships), game.prompt(view)
        if practice := practices.get(number):
            prompt = replace(prompt, steps=guide.next_steps(character, practice))
            commands = guide.commands_for(Viewer(character), practice, prompt.steps)
        else:
            commands = place.commands(prompt.steps)
        games.append({**place.standing(prompt, commands), **game.panel_entry(view, place)})
    return games
