"""What a player missed and what waits on them: at login, and in `+todo`."""

from typing import Any

from django.utils import timezone

from parley.core import words
from parley.core.steps import Prompt

from . import spelling
from .adapter import TerminalGame, terminal_games
from .screen import Screen
from .viewer import Viewer

MOST_LINES = 8  # Of news, shared among the games.


def show_login(screen: Screen, viewer: Viewer) -> None:
    games = terminal_games().values()
    each = max(2, MOST_LINES // max(sum(len(viewer.memberships(game)) for game in games), 1))
    unread = [step for game in games for step in _show_missed(screen, viewer, game, each)]
    waiting = show_todo(screen, viewer)
    screen.next(*waiting[:1], *unread[:3])


def _show_missed(screen: Screen, viewer: Viewer, game: TerminalGame[Any], most: int) -> list[str]:
    """Add the latest news of each game. Returns the commands that tell the rest."""
    who, steps = viewer.character.id, []
    ended = game.queries.untold(who)
    numbers = [*(membership.number for membership in viewer.memberships(game)), *ended]
    for number, title in game.queries.titles(numbers).items() if numbers else ():
        missed = game.queries.missed(number, who, most=most)
        if not missed.total:
            continue
        screen.blank().heading(
            f"{game.label(number)}: {title}",
            f"{words.count(missed.total, 'thing')} since you last looked",
        )
        for event in missed.events:
            screen.line(f"{event.summary} {words.brief(event.text, 60)}".strip(), indent=2)
        steps.append(f"{game.command}/catchup {number}")
    if ended:
        game.shared.told_of_endings(actor=viewer.actor)
    return steps


def waiting_on(viewer: Viewer) -> list[tuple[TerminalGame[Any], int, Prompt]]:
    """Each game in which something waits on this player, oldest first."""
    found = []
    for game in terminal_games().values():
        for membership in viewer.memberships(game):
            prompt = (
                None
                if membership.watching
                else game.prompt(game.status(membership.number, viewer.actor))
            )
            if prompt and prompt.since:
                found.append((prompt.since, game, membership.number, prompt))
    return [item[1:] for item in sorted(found, key=lambda item: item[0])]


def show_todo(screen: Screen, viewer: Viewer) -> list[str]:
    """Add what waits on this player, if anything does. Returns the first step for each."""
    now = timezone.now()
    firsts: list[str] = []
    for game, number, prompt in waiting_on(viewer):
        if not firsts:
            (screen.blank() if screen else screen).heading("Waiting on you")
        age = words.span(now - (prompt.since or now))
        screen.tagged(game.label(number), f"{spelling.spelled(prompt.note)} (Waiting {age}.)")
        steps = spelling.aimed(prompt.steps[:3], number, viewer.memberships(game))
        for step in steps:
            screen.command(step)
        firsts += steps[:1]
    return firsts
