"""Telling each participant of a move, wherever they are, and what they may do about it."""

from collections.abc import Callable, Sequence
from contextvars import ContextVar
from functools import partial
from typing import Any

from twisted.internet import reactor
from twisted.python.threadable import isInIOThread

from parley.core import people
from parley.core.games.queries import Membership, Memberships
from parley.core.games.state import GameState
from parley.core.record import journal
from parley.core.record.journal import Event, News
from parley.core.steps import Prompt, Step, Text

from . import portions, prompts
from .adapter import TerminalGame, Viewer, terminal_games
from .prompts import Seen
from .screen import Screen
from .spelling import aimed, spelled

#: Set while a command runs: its news is held here, to go out with its reply.
held: ContextVar[list[News] | None] = ContextVar("held", default=None)
#: These ask for a move, so they bring a prompt even if it is the same.
_CALLS = {journal.NUDGED, journal.REMINDED}
#: These bring none.
_TALK = {*journal.TALK, *journal.PROSE}


def hear(news: News, **_: Any) -> None:
    """Receive an app's signal, on whichever thread made the move."""
    if news.state.game.ended_at:
        on_game_thread(partial(_note_ending, news))
    holding = held.get()
    if holding is not None:
        holding.append(news)
    else:
        on_game_thread(partial(tell, [news]))


def _note_ending(news: News) -> None:
    """`+todo` must look for epilogues again."""
    for character in filter(None, (people.online(seat.who) for seat in news.state.seats)):
        character.ndb.parley_epilogues = None


def hear_aside(who: int | None, sentence: Text, text: str, readers: int, **_: Any) -> None:
    """Receive news for one character that belongs to no game."""
    if portions.crowded(text, readers):
        text = portions.cut(text, portions.BRIEF)

    def send() -> None:
        if character := people.online(who):
            screen = Screen().line(spelled(sentence))
            (screen.quote(text) if text else screen).send(character)

    on_game_thread(send)


def on_game_thread(work: Callable[[], object]) -> None:
    """Sessions may only be used from the reactor's thread, and the admin runs on others."""
    if reactor.running and not isInIOThread():  # type: ignore[attr-defined]
        reactor.callFromThread(work)  # type: ignore[attr-defined]
    else:
        work()


def tell(all_news: Sequence[News], *, mover: Viewer | None = None) -> None:
    """Send the news to those who are online, but for the mover."""
    for telling in _tellings(all_news, mover):
        others = filter(None, map(people.online, telling.audience - {mover and mover.character.id}))
        for character in (present := list(others)):
            if screen := telling.notice(character):
                screen.send(character)
        if mover:
            mover.expect([character.id for character in present])


def for_mover(all_news: Sequence[News], mover: Viewer) -> Screen:
    """The share of the news that begins the reply to the move."""
    screen = Screen()
    for telling in _tellings(all_news, mover):
        screen.extend(telling.notice(mover.character, moved=True))
    return screen


def _tellings(all_news: Sequence[News], mover: Viewer | None) -> list["_Telling"]:
    games: dict[tuple[str, int], list[News]] = {}
    for news in all_news:
        games.setdefault((news.game, news.number), []).append(news)
    # Where several moves were made, one may have changed who is in another's game.
    earlier = mover.last_read if mover and len(all_news) == 1 else {}
    return [
        _Telling(terminal_games()[noun], moves, earlier.get(noun, {}))
        for (noun, _), moves in games.items()
    ]


class _Telling:
    """One game's news from one command. `earlier` is whose open games the command has read."""

    def __init__(self, game: TerminalGame[Any], moves: list[News], earlier: Memberships) -> None:
        self.game, self.moves, self.last, self.earlier = game, moves, moves[-1], earlier
        self.events = [event for news in moves for event in news.events]
        self._watched: tuple[Any, Prompt] | None = None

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
            view, prompt = self._prompt(who)
            aim = partial(aimed, number=last.number, memberships=self._memberships(who))
            game.show_effect(screen, view, kinds, aim)
            called = kinds & _CALLS
            now = prompts.show(screen, prompt, aim, Seen() if called else seen)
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

    def _prompt(self, who: int) -> tuple[Any, Prompt]:
        """With its view. Those who only watch have equal views, which need only one prompt."""
        view, seat = self.game.status_after(self.last, who), self.last.state.find(who)
        if not (seat and seat.watching):
            return view, self.game.prompt(view)
        if not (self._watched and self._watched[0] == view):
            self._watched = view, self.game.prompt(view)
        return self._watched

    def _memberships(self, who: int) -> list[Membership]:
        """What was read before the move still holds, unless the move changed their place in it."""
        seat = self.last.state.find(who)
        if seat and seat.live and Membership.of(seat) in self.earlier.get(who, ()):
            return self.earlier[who]
        known = self.last.view(_of_those_online)
        return (known if who in known else self.game.queries.memberships([who]))[who]


def _drawings(_: GameState[Any, Any]) -> dict[object, Screen]:
    """Where the mover's reply leaves its drawings for the others' notices."""
    return {}


def _of_those_online(state: GameState[Any, Any]) -> Memberships:
    """The open games of all who may be told of a move, in one query."""
    present = [seat.who for seat in state.seats if people.online(seat.character_id)]
    return terminal_games()[state.noun].queries.memberships(present)
