"""The panel's message, built field by field from what the reads show one character."""

from collections.abc import Callable
from dataclasses import replace
from datetime import timedelta
from typing import Any

from django.utils import timezone

from wars import reads

from ...core import people
from ...core.journal import News
from ...core.people import Actor
from .. import drafts
from ..kinds import KINDS, GameKind
from ..practice import guide, store
from ..screen import renamed
from . import story, war
from .steps import Data, Place, moment, step

VERSION = 1

_ENTRIES: dict[str, Callable[[Any, Place], Data]] = {"war": war.entry, "story": story.entry}


class Views:
    """One character's view of each game, kept so that a move in one doesn't reread the rest."""

    def __init__(self) -> None:
        self._known: dict[str, dict[int, Any]] = {noun: {} for noun in _ENTRIES}

    def note(self, news: News) -> None:
        self._known[news.game][news.number] = news

    def forget(self, *nouns: str) -> None:
        """Read these kinds of game afresh, or else all of them."""
        for noun in nouns or _ENTRIES:
            self._known[noun].clear()

    def of(self, kind: GameKind[Any], numbers: list[int], viewer: Actor) -> dict[int, Any]:
        known, views = self._known[kind.noun], {}
        for number in numbers:
            view = known.get(number) or kind.status(number, viewer)
            views[number] = kind.status_after(view, viewer.id) if isinstance(view, News) else view
        self._known[kind.noun] = views
        return views


def build(session: Any, views: Views) -> Data:
    message: Data = {
        "version": VERSION,
        "logged_in": bool(session.logged_in),
        "character": None,
        "editing": None,
        "focus": None,
        "wars": [],
        "stories": [],
        "first_steps": [],
    }
    if character := session.puppet:
        viewer, draft = people.actor_of(character), drafts.editing(character)
        message["character"] = viewer.name
        message["editing"] = renamed(drafts.purpose(draft)) if draft else None
        message["focus"] = _focus(viewer)
        for noun in _ENTRIES:
            kind = KINDS[noun]
            message[kind.plural] = _games(kind, character, viewer, views)
            if not message[kind.plural]:
                message["first_steps"] += map(step, kind.first_steps)
    return message


def _focus(viewer: Actor) -> Data:
    focus, due = reads.focus(viewer), None
    if focus.next_in is not None:
        # To the minute, so that building it twice gives the same message.
        due = (timezone.now() + focus.next_in + timedelta(minutes=1)).replace(second=0)
    return {"balance": focus.balance, "cap": focus.cap, "next_at": moment(due)}


def _games(kind: GameKind[Any], character: Any, viewer: Actor, views: Views) -> list[Data]:
    ties = kind.shelf.ties([viewer.id])[viewer.id]
    # A practice story outlasts its tie, for the epilogue.
    practices = {row.number: row for row in store.practices(character) if row.noun == kind.noun}
    numbers = sorted({*(tie.number for tie in ties), *practices})
    games = []
    for number, view in views.of(kind, numbers, viewer).items():
        place, prompt = Place(number, ties), kind.prompt(view)
        if number in practices:
            prompt = replace(prompt, steps=guide.next_steps(character, practices[number]))
        games.append({**place.standing(prompt), **_ENTRIES[kind.noun](view, place)})
    return games
