"""Telling each participant of a move, wherever they are, and what they may do about it."""

from collections.abc import Callable, Sequence
from contextvars import ContextVar
from functools import partial
from typing import Any

from twisted.internet import reactor
from twisted.python.threadable import isInIOThread

from parley.core import journal, people
from parley.core.journal import News
from parley.core.queries import Membership
from parley.core.state import GameState
from parley.core.steps import Prompt, Step, Text

from . import signing
from .adapter import TerminalGame, terminal_games
from .screen import Screen
from .spelling import aimed, spell, spelled

#: Set while a command runs: its news is held here, to go out with its reply.
held: ContextVar[list[News] | None] = ContextVar("held", default=None)
#: These ask for a move, so they bring a prompt even if it is the same.
_CALLS = (journal.NUDGED, journal.REMINDED)


def hear(news: News, **_: Any) -> None:
    """Receive an app's signal, on whichever thread made the move."""
    holding = held.get()
    if holding is not None:
        holding.append(news)
    else:
        on_game_thread(partial(tell, [news]))


def hear_aside(who: int | None, sentence: Text, text: str, **_: Any) -> None:
    """Receive news for one character that belongs to no game."""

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


def tell(all_news: Sequence[News], *, but: int | None = None) -> None:
    """Send the news to those who are online."""
    for game, moves in _by_game(all_news):
        readers = {who for news in moves for event in news.events for who in event.readers}
        audience = {*moves[-1].listeners, *readers} - {but}
        for who in audience:
            if (character := people.online(who)) and (screen := _notice(game, moves, who)):
                screen.send(character)


def for_mover(all_news: Sequence[News], who: int) -> Screen:
    """The share of the news that begins the reply to the move."""
    screen = Screen()
    for game, moves in _by_game(all_news):
        screen.extend(_notice(game, moves, who, moved=True))
    return screen


def _memberships(state: GameState[Any, Any]) -> dict[int, list[Membership]]:
    """The open games of all who may be told of a move, in one query."""
    present = [seat.who for seat in state.seats if people.online(seat.character_id)]
    return terminal_games()[state.noun].queries.memberships(present)


def _by_game(all_news: Sequence[News]) -> list[tuple[TerminalGame[Any], list[News]]]:
    games: dict[tuple[str, int], list[News]] = {}
    for news in all_news:
        games.setdefault((news.game, news.number), []).append(news)
    return [(terminal_games()[noun], moves) for (noun, _), moves in games.items()]


def _notice(
    game: TerminalGame[Any], moves: Sequence[News], who: int, *, moved: bool = False
) -> Screen:
    last, screen = moves[-1], Screen()
    events = [event for news in moves for event in news.events if event.reaches(who)]
    actor = last.state.actor
    shut_out = not (last.state.may_read(who) or (moved and actor and actor.staff))
    for event in events:
        if moved or not (shut_out and event.public):
            game.show_event(screen, event, game.label(last.number))
    if shut_out:
        asked = not moved and any(event.kind == journal.PUBLISHING for event in events)
        publish = [Step(game.state.moves.PUBLISH, number=last.number)] * asked
        return screen.next(*publish, Step(game.state.moves.LIST)) if screen else screen
    if not moved and all(game.onlooker(news, who) for news in moves):
        return screen
    only_talk = all(event.kind in (*journal.TALK, *journal.PROSE) for event in events)
    if events and (not only_talk or (moved and last.practice)):
        view = game.status_after(last, who)
        game.show_effect(screen, view, events)
        prompt, calling = game.prompt(view), any(event.kind in _CALLS for event in events)
        if moved or calling or not _prompted_so(who, prompt, last.number):
            known = last.view(_memberships)
            memberships = (known if who in known else game.queries.memberships([who]))[who]
            show_prompt(screen, prompt, last.number, memberships)
    return screen


def _choices(prompt: Prompt, number: int) -> dict[object, object]:
    """What a prompt offers, under a key for its game."""
    steps = {(spell(step), step.exhibits) for step in prompt.steps}
    offered = steps, prompt.since is None, prompt.answering
    return {(type(step.move), number): offered for step in prompt.steps[:1]}


def _prompted_so(who: int, prompt: Prompt, number: int) -> bool:
    """Did their last prompt in this game offer the same?"""
    character = people.online(who)
    last = (character and character.ndb.parley_prompted) or {}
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
    steps = signing.shown(screen, prompt.steps, whole=whole)
    screen.prompted |= _choices(prompt, number)
    if prompt.note:
        screen.paragraph(spelled(prompt.note))
    screen.next(*aimed(steps, number, memberships))
