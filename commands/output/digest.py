"""What a player missed and what waits on them: at login, and in `+todo`."""

from typing import Any

from django.utils import timezone

from parley.core import words
from parley.core.steps import Prompt

from . import signing, spelling
from .adapter import TerminalGame, terminal_games
from .screen import Screen
from .viewer import Viewer

MOST_LINES = 8  # Of news, shared among the games.
MOST_STEPS = 3

Prompted = tuple[TerminalGame[Any], int, Prompt]


def show_login(screen: Screen, viewer: Viewer) -> None:
    games, prompts = terminal_games().values(), _prompts(viewer)
    for game, number, prompt in prompts:
        if prompt.alert:
            screen.tagged(game.label(number), spelling.spelled(prompt.alert), colour="w")
    each = max(2, MOST_LINES // max(sum(len(viewer.memberships(game)) for game in games), 1))
    unread = [step for game in games for step in _show_missed(screen, viewer, game, each)]
    waiting = _show_waiting(screen, viewer, prompts)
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


def _prompts(viewer: Viewer) -> list[Prompted]:
    return [
        (game, membership.number, game.prompt(game.status(membership.number, viewer.actor)))
        for game in terminal_games().values()
        for membership in viewer.memberships(game)
        if not membership.watching
    ]


def show_todo(screen: Screen, viewer: Viewer) -> list[str]:
    """Add what waits on this player, if anything does. Returns the first step for each."""
    return _show_waiting(screen, viewer, _prompts(viewer))


def _show_waiting(screen: Screen, viewer: Viewer, prompts: list[Prompted]) -> list[str]:
    now = timezone.now()
    waiting = [(since, *each) for each in prompts if (since := each[2].since)]
    firsts: list[str] = []
    for since, game, number, prompt in sorted(waiting, key=lambda item: item[0]):
        if not firsts:
            (screen.blank() if screen else screen).heading("Waiting on you")
        note = f"{spelling.spelled(prompt.note)} (Waiting {words.span(now - since)}.)"
        part = Screen().tagged(game.label(number), note)
        offered = signing.shown(part, prompt.steps[:MOST_STEPS], indent=2)
        steps = list(dict.fromkeys(spelling.aimed(offered, number, viewer.memberships(game))))
        for step in steps:
            part.command(step, indent=2 if part.shown else 4)
        screen.extend(part)
        firsts += steps[:1]
    return firsts
