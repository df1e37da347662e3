"""The panel's message, built field by field from what the reads show one character."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from parley.core import words
from parley.core.errors import Refusal
from parley.core.games.queries import MOST_LATELY
from parley.core.people import Actor
from parley.core.record import journal
from parley.core.record.journal import Event, News
from parley.core.settings.renaming import renamed
from parley.core.steps import Prompt, Step, Text, without_detail

from ..dispatch import drafts
from ..output import portions
from ..output.adapter import TerminalGame, Viewer, terminal_games
from ..practice import courses, guide
from .forms import Data
from .steps import GameInView, described

VERSION = 1
MOST_FINISHED = 5
LATELY, LONGEST_LATELY = 2, 600
PASSAGE, LONGEST_IN_PASSAGE = 20, 2000
_REWRITING = (journal.FIXED, journal.SCENE_REMOVED, journal.RENAMED, journal.STAFF)


class Views:
    """One character's view of one kind of game, kept so that a move in one rereads no other."""

    def __init__(self, game: TerminalGame[Any]) -> None:
        self.game = game
        self._known: dict[int, Any] = {}
        self._told: dict[int, Sequence[Event]] = {}
        self._finished: list[int] | None = None
        self._fields: Data | None = None

    def note(self, news: News, who: int) -> None:
        self._known[news.number] = news
        earlier = self._told.pop(news.number, None)
        if news.state.game.ended_at:
            self._finished = None
        elif earlier is not None and _only_adds(news):
            left_out = (*journal.TALK, journal.NAME, *self.game.panel.drawn_kinds)
            told = [e for e in journal.told_to(who, news.events) if e.kind not in left_out]
            self._told[news.number] = [*earlier, *told][-MOST_LATELY:]

    def keep(self, numbers: list[int]) -> None:
        self._known = {n: view for n, view in self._known.items() if n in numbers}
        self._told = {n: events for n, events in self._told.items() if n in numbers}

    def of(self, number: int, viewer: Actor) -> Any:
        view = self._known.get(number) or self.game.status(number, viewer)
        if isinstance(view, News):
            view = self.game.status_after(view, viewer.id)
        self._known[number] = view
        return view

    def told(self, number: int, viewer: Actor) -> Sequence[Event]:
        if number not in self._told:
            drawn = self.game.panel.drawn_kinds
            self._told[number] = self.game.queries.lately(number, viewer.id, but=drawn)
        return self._told[number]

    def fields(self, viewer: Viewer) -> Data:
        if self._fields is None:
            self._fields = self.game.panel_fields(viewer.character)
        return self._fields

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
        message |= views[noun].fields(viewer) if viewer else game.panel_fields(None)
        message[game.plural], message["finished"][game.plural] = cards
        if viewer and not message[game.plural]:
            message["first_steps"] += map(described, game.first_steps())
    return message


def _cards(viewer: Viewer, views: Views) -> tuple[list[Data], list[Data]]:
    """Those of their open games, and of the finished ones that they have not dismissed."""
    game, actor = views.game, viewer.actor
    memberships = viewer.memberships(game)
    # A practice story outlasts its membership, for the epilogue.
    practices = {p.number: p for p in courses.practices(viewer.character) if p.noun == game.noun}
    numbers = sorted({*(membership.number for membership in memberships), *practices})
    views.keep([*numbers, *views.finished(actor)])
    playing, finished = [], []
    for number in numbers:
        place = GameInView(game, viewer, views.of(number, actor), memberships)
        prompt, told = game.prompt(place.view), views.told(number, actor)
        lessons: list[Text] = []
        if practice := practices.get(number):
            steps, lessons = guide.on_the_card(viewer.character, practice, told)
            # The computer is never waited for.
            prompt = Prompt(() if prompt.stands_by else prompt.notes, steps, prompt.since)
            commands = guide.commands_for(viewer, practice, steps)
        else:
            commands = place.commands(prompt.steps)
        playing.append({**place.standing(prompt, commands), **_card(place, told, lessons)})
    for number in views.finished(actor):
        with suppress(Refusal):  # Someone who only watched may no longer be a reader.
            place = GameInView(game, viewer, views.of(number, actor))
            dismissal = Step(game.state.moves["SHELVE"], number=number)
            finished.append(_ended(place, views.told(number, actor), dismissal))
    return playing, finished


def unlisted(viewer: Viewer, game: TerminalGame[Any], number: int) -> Data | None:
    """The card of a game that is over and not in the message, as a dismissed one is."""
    last = guide.last_practised(viewer.character, game.noun)
    if last and last.view.number == number:
        place = GameInView(game, viewer, last.view)
        return {
            **place.standing(Prompt((guide.COMPLETE,), ()), ()),
            **_card(place, last.told, last.lessons),
            "pages": [],
        }
    place = GameInView(game, viewer, game.status(number, viewer.actor))
    over = place.view.phase == journal.ENDED
    return _ended(place, Views(game).told(number, viewer.actor)) if over else None


def _ended(place: GameInView, told: Sequence[Event], *last: Step) -> Data:
    game, prompt = place.game, place.game.prompt(place.view)
    moves = [step for step in prompt.steps if step.move not in game.panel.shown_on]
    prompt = replace(prompt, steps=(*moves, *last), advised=len(moves))
    ending = [event for event in told if event.kind == journal.ENDED]
    ending = ending or [*game.queries.ending(place.number, place.viewer.actor.id)]
    return {
        **place.standing(prompt, place.commands(prompt.steps)),
        **_card(place, told),
        "lately": [_brief(place, event) for event in ending],
    }


def _card(place: GameInView, told: Sequence[Event], lessons: Sequence[Text] = ()) -> Data:
    card = place.game.panel.card(place, [event for event in told if event.kind != journal.FIXED])
    # The first entry is what the others answer, so it outlasts them.
    passage = [*card["passage"][:1], *card["passage"][1:][1 - PASSAGE :]]
    return {
        **card,
        "lately": [_brief(place, event) for event in told[-LATELY:]],
        "passage": [
            {
                "kind": event.kind,
                "summary": place.local(event.caption),
                "text": portions.cut(event.text, LONGEST_IN_PASSAGE),
                "cut": len(event.text) > LONGEST_IN_PASSAGE,
            }
            for event in passage
        ],
        "coach": [*map(without_detail, lessons)],
    }


def _only_adds(news: News) -> bool:
    """Is it a player's move that leaves the earlier entries as they were?"""
    actor, kinds = news.state.actor, {event.kind for event in news.events}
    return bool(actor and not actor.staff and kinds and kinds.isdisjoint(_REWRITING))


def _brief(place: GameInView, event: Event) -> Data:
    long = len(event.text) > LONGEST_LATELY
    text = words.brief(event.text, LONGEST_LATELY) if long else event.text
    return {"summary": place.local(event.summary), "text": text}
