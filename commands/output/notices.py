"""Telling each participant of a move, wherever they are, and what they may do about it."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from parley.core import people
from parley.core.games.queries import Membership, Memberships
from parley.core.games.state import AnyState
from parley.core.record import journal
from parley.core.record.journal import Event, News
from parley.core.steps import Step, Text

from . import portions, prompts
from .adapter import TerminalGame, terminal_games
from .prompts import Seen
from .screen import Screen
from .spelling import aimed, spelled

#: These ask for a move, so they bring a prompt even if it is the same.
_CALLS = {journal.NUDGED, journal.REMINDED}
#: These bring none.
_TALK = {*journal.TALK, *journal.PROSE}


def tell_one(who: int | None, sentence: Text, text: str, readers: int) -> None:
    """Send news that belongs to no game, if they are online."""
    if character := people.online(who):
        text = portions.cut(text, portions.BRIEF) if portions.crowded(text, readers) else text
        screen = Screen().line(spelled(sentence))
        (screen.quote(text) if text else screen).send(character)


def tell(all_news: Sequence[News], *, but: int | None = None) -> None:
    """Send the news to those who are online."""
    for telling in _tellings(all_news):
        for character in filter(None, map(people.online, telling.audience - {but})):
            if screen := telling.notice(character):
                screen.send(character)


def for_mover(all_news: Sequence[News], character: Any) -> Screen:
    """The share of the news that begins the reply to the move."""
    screen = Screen()
    for telling in _tellings(all_news):
        screen.extend(telling.notice(character, moved=True))
    return screen


def _tellings(all_news: Sequence[News]) -> list["_Telling"]:
    games: dict[tuple[str, int], list[News]] = {}
    for news in all_news:
        games.setdefault((news.game, news.number), []).append(news)
    return [_Telling(terminal_games()[noun], moves) for (noun, _), moves in games.items()]


class _Telling:
    """One game's news from one command."""

    def __init__(self, game: TerminalGame[Any], moves: list[News]) -> None:
        self.game, self.moves, self.last = game, moves, moves[-1]
        self.events = [event for news in moves for event in news.events]

    @property
    def audience(self) -> set[int]:
        return set(self.last.listeners).union(*(event.readers for event in self.events))

    def notice(self, character: Any, *, moved: bool = False) -> Screen:
        game, last, who = self.game, self.last, character.id
        actor = last.state.actor
        if not (last.state.access.may_read(who) or (moved and actor and actor.staff)):
            return self._for_outsider(who, moved=moved)
        events, label = journal.told_to(who, self.events), game.label(last.number)
        seen, kinds = prompts.seen_by(character, label), {event.kind for event in events}
        screen = Screen().extend(self._drawn(game.as_news(events, last, who, seen)))
        if not moved and all(game.onlooker(news, who) for news in self.moves):
            return screen
        if kinds - _TALK or (kinds and moved and last.practice):
            view = game.status_after(last, who)
            aim = partial(aimed, number=last.number, memberships=self._memberships(who))
            game.show_effect(screen, view, kinds, aim)
            called = kinds & _CALLS
            now = prompts.show(screen, game.prompt(view), aim, Seen() if called else seen)
            screen.seen[label] = now
            if now.commands == seen.commands and not (moved or called or now.notes - seen.notes):
                screen.next()
        return screen

    def _for_outsider(self, who: int, *, moved: bool) -> Screen:
        """For someone who may no longer read the game."""
        events, moves = journal.told_to(who, self.events), self.game.state.moves
        screen = Screen().extend(self._drawn([e for e in events if moved or not e.public]))
        asked = not moved and any(event.kind == journal.PUBLISHING for event in events)
        publish = [Step(moves.PUBLISH, number=self.last.number)] if asked else []
        return screen.next(*publish, Step(moves.LIST)) if screen else screen

    def _drawn(self, events: Sequence[Event]) -> Screen:
        """Once for all who are told the same. Only the first line names the game."""
        drawn, last = self.last.view(_drawings), self.last
        key = tuple((event.summary, event.gist) for event in events)
        if key not in drawn:
            screen = Screen()
            for event in events:
                hearers = last.listeners if event.public else event.readers
                readers = sum(people.online(who) is not None for who in hearers if event.gist)
                tag = "" if screen else self.game.label(last.number)
                self.game.show_news(screen, event, last.number, tag, readers=readers)
            drawn[key] = screen.shared()
        return drawn[key]

    def _memberships(self, who: int) -> list[Membership]:
        known = self.last.view(_of_those_online)
        return (known if who in known else self.game.queries.memberships([who]))[who]


def _drawings(_: AnyState) -> dict[object, Screen]:
    """Where the mover's reply leaves its drawings for the others' notices."""
    return {}


def _of_those_online(state: AnyState) -> Memberships:
    """The open games of all who may be told of a move, in one query."""
    present = [seat.who for seat in state.seats if people.online(seat.character_id)]
    return terminal_games()[state.noun].queries.memberships(present)
