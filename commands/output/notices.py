"""Telling each participant of a move, wherever they are, and what they may do about it."""

from collections.abc import Callable, Sequence
from contextvars import ContextVar
from functools import partial
from typing import Any

from twisted.internet import reactor
from twisted.python.threadable import isInIOThread

from parley.core import journal, people
from parley.core.journal import Event, News
from parley.core.queries import Membership, Memberships
from parley.core.state import GameState
from parley.core.steps import Prompt, Step, Text

from . import portions, signing
from .adapter import TerminalGame, terminal_games
from .screen import Screen
from .spelling import aimed, spell, spelled
from .viewer import Viewer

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
        self.for_some = [event for event in self.events if event.muted or not event.public]
        self._watched: tuple[Any, Prompt] | None = None

    @property
    def audience(self) -> set[int]:
        return set(self.last.listeners).union(*(event.readers for event in self.for_some))

    def notice(self, character: Any, *, moved: bool = False) -> Screen:
        game, last, who = self.game, self.last, character.id
        actor = last.state.actor
        if not (last.state.may_read(who) or (moved and actor and actor.staff)):
            return self._for_outsider(who, moved=moved)
        told, kinds = self._told(who)
        screen = Screen().extend(told)
        if not moved and all(game.onlooker(news, who) for news in self.moves):
            return screen
        if kinds - _TALK or (kinds and moved and last.practice):
            prompt = self._prompt(who)
            if moved or kinds & _CALLS or not _prompted_so(character, prompt, last.number):
                show_prompt(screen, prompt, last.number, self._memberships(who))
        return screen

    def _for_outsider(self, who: int, *, moved: bool) -> Screen:
        """For someone who may no longer read the game."""
        screen, moves = Screen(), self.game.state.moves
        events = journal.told_to(who, self.events)
        for event in events:
            if moved or not event.public:
                self._show(screen, event)
        asked = not moved and any(event.kind == journal.PUBLISHING for event in events)
        publish = [Step(moves.PUBLISH, number=self.last.number)] * asked
        return screen.next(*publish, Step(moves.LIST)) if screen else screen

    def _told(self, who: int) -> tuple[Screen, set[str]]:
        """The events that reach them, and their kinds: drawn once for all whom the same reach."""
        drawn = self.last.view(_drawn)
        key = (len(self.moves), *((e.reaches(who), who in e.muted) for e in self.for_some))
        if key not in drawn:
            screen, events = Screen(), journal.told_to(who, self.events)
            for event in events:
                self._show(screen, event)
            self.game.show_effect(screen, self.last, events)
            drawn[key] = screen.shared(), {event.kind for event in events}
        return drawn[key]

    def _show(self, screen: Screen, event: Event) -> None:
        hearers = self.last.listeners if event.public else event.readers
        readers = sum(people.online(who) is not None for who in hearers) if event.gist else 0
        self.game.show_news(screen, event, self.last.number, readers=readers)

    def _prompt(self, who: int) -> Prompt:
        """Those who only watch have equal views, which need only one prompt."""
        view, seat = self.game.status_after(self.last, who), self.last.state.find(who)
        if not (seat and seat.watching):
            return self.game.prompt(view)
        if not (self._watched and self._watched[0] == view):
            self._watched = view, self.game.prompt(view)
        return self._watched[1]

    def _memberships(self, who: int) -> list[Membership]:
        """What was read before the move still holds, unless the move changed their place in it."""
        seat = self.last.state.find(who)
        if seat and seat.live and Membership.of(seat) in self.earlier.get(who, ()):
            return self.earlier[who]
        known = self.last.view(_of_those_online)
        return (known if who in known else self.game.queries.memberships([who]))[who]


def _drawn(_: GameState[Any, Any]) -> dict[object, tuple[Screen, set[str]]]:
    """Where the mover's reply leaves its drawings for the others' notices."""
    return {}


def _of_those_online(state: GameState[Any, Any]) -> Memberships:
    """The open games of all who may be told of a move, in one query."""
    present = [seat.who for seat in state.seats if people.online(seat.character_id)]
    return terminal_games()[state.noun].queries.memberships(present)


def _choices(prompt: Prompt, number: int) -> dict[object, object]:
    """What a prompt offers, under a key for its game."""
    if not prompt.steps:
        return {}
    answers = (step for proposal in prompt.proposals for step in proposal.steps)
    steps = {(spell(step), step.exhibits) for step in (*prompt.steps, *answers)}
    return {(type(prompt.steps[0].move), number): (steps, prompt.since is None, prompt.answering)}


def _prompted_so(character: Any, prompt: Prompt, number: int) -> bool:
    """Did their last prompt in this game offer the same?"""
    last = character.ndb.parley_prompted or {}
    return all(last.get(key) == each for key, each in _choices(prompt, number).items())


def show_prompt(
    screen: Screen,
    prompt: Prompt,
    number: int,
    memberships: Sequence[Membership],
    *,
    whole: bool = False,
) -> None:
    """`whole` is for a screen that was asked for, to read what waits for a signature."""
    aim = partial(aimed, number=number, memberships=memberships)
    signing.proposed(screen, prompt, aim, whole=whole)
    steps = signing.shown(screen, prompt.steps, whole=whole)
    screen.prompted |= _choices(prompt, number)
    if prompt.note:
        screen.paragraph(spelled(prompt.note))
    screen.next(*aim(steps))
