"""Telling each participant of a move, wherever they are, and what they may do about it."""

from collections.abc import Callable, Iterable, Sequence
from contextvars import ContextVar
from functools import partial
from typing import Any

from twisted.internet import reactor
from twisted.python.threadable import isInIOThread

from ..core import journal, people
from ..core.journal import News
from ..core.shelf import Tie, candidates
from .kinds import KINDS, GameKind, Prompt
from .screen import Screen

#: Set while a command runs: its news is held here, to go out with its reply.
held: ContextVar[list[News] | None] = ContextVar("held", default=None)

#: The commands, as `+war/ready` or `+bid`, that apply to the player's current game.
GAME_COMMANDS: set[str] = set()


def hear(news: News, **_: Any) -> None:
    """Receive an app's signal, on whichever thread made the move."""
    holding = held.get()
    if holding is not None:
        holding.append(news)
    else:
        on_game_thread(partial(tell, [news]))


def hear_aside(who: int | None, sentence: str, text: str, **_: Any) -> None:
    """Receive news for one character that belongs to no game."""

    def send() -> None:
        if character := people.online(who):
            screen = Screen().line(sentence)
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
    for kind, moves in _by_game(all_news):
        readers = {who for news in moves for event in news.events for who in event.readers}
        audience = {*moves[-1].listeners, *readers} - {but}
        present = {who: obj for who in audience if who and (obj := people.online(who))}
        ties = kind.shelf.ties(present)
        for who, character in present.items():
            if screen := _notice(kind, moves, who, ties[who], moved=False):
                screen.send(character)


def for_mover(
    all_news: Sequence[News], who: int, ties: Callable[[GameKind[Any]], Sequence[Tie]]
) -> Screen:
    """The share of the news that begins the reply to the move."""
    screen = Screen()
    for kind, moves in _by_game(all_news):
        screen.extend(_notice(kind, moves, who, ties(kind), moved=True))
    return screen


def _by_game(all_news: Sequence[News]) -> list[tuple[GameKind[Any], list[News]]]:
    games: dict[tuple[str, int], list[News]] = {}
    for news in all_news:
        games.setdefault((news.game, news.number), []).append(news)
    return [(KINDS[noun], moves) for (noun, _), moves in games.items()]


def _notice(
    kind: GameKind[Any], moves: Sequence[News], who: int, ties: Sequence[Tie], *, moved: bool
) -> Screen:
    last, screen = moves[-1], Screen()
    events = [event for news in moves for event in news.events if event.reaches(who)]
    for event in events:
        kind.show_event(screen, event, kind.label(last.number))
    if not moved and all(kind.onlooker(news, who) for news in moves):
        return screen
    only_talk = all(event.kind in journal.TALK for event in events)
    if events and (not only_talk or (moved and last.practice)):
        view = kind.status_after(last, who)
        kind.show_effect(screen, view, events)
        show_prompt(screen, kind.prompt(view), last.number, ties)
    return screen


def show_prompt(screen: Screen, prompt: Prompt, number: int, ties: Sequence[Tie]) -> None:
    if prompt.note:
        screen.paragraph(prompt.note)
    screen.next(*aimed(prompt.steps, number, ties))


def aimed(steps: Iterable[str], number: int, ties: Sequence[Tie]) -> list[str]:
    """The steps, each naming its game if the bare command would go to another one."""
    if candidates(ties) in ([], [number]):
        return list(steps)
    return [pinned(step, number) for step in steps]


def pinned(step: str, number: int) -> str:
    command, space, rest = step.partition(" ")
    parts = command.split("/")
    if "/".join(parts[:2]) not in GAME_COMMANDS or parts[-1].isdigit():
        return step
    return f"{command}/{number}{space}{rest}"
