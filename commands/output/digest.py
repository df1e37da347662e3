"""What a player missed and what waits on them: at login, and in `+todo`."""

from typing import Any

from django.utils import timezone

from parley.core import words
from parley.core.models import Aside
from parley.core.steps import Prompt, Step

from . import other_characters, signing, spelling
from .adapter import TerminalGame, terminal_games
from .other_characters import Sighting
from .screen import Screen
from .viewer import Viewer

MOST_LINES = 8  # Of news, shared among the games.
MOST_STEPS = 3
MOST_ASIDES = 20

#: The last is their deadline there, in a sentence, or "".
Prompted = tuple[TerminalGame[Any], int, Prompt, str]


def show_login(screen: Screen, viewer: Viewer) -> list[Sighting]:
    """Returns what it shows of the account's other characters."""
    games, prompts = terminal_games().values(), _prompts(viewer)
    for game, number, prompt, _ in prompts:
        if prompt.alert:
            screen.tagged(game.label(number), spelling.spelled(prompt.alert), colour="w")
    _show_asides(screen, viewer)
    each = max(2, MOST_LINES // max(sum(len(viewer.memberships(game)) for game in games), 1))
    unread = [step for game in games for step in _show_missed(screen, viewer, game, each)]
    waiting = _show_waiting(screen, viewer, prompts) + _show_epilogues(screen, viewer)
    elsewhere = other_characters.waiting(viewer)
    waiting += other_characters.show(screen, elsewhere)
    screen.next(*waiting[:1], *unread[:3])
    return elsewhere


def _show_asides(screen: Screen, viewer: Viewer) -> None:
    """Each is shown once. Any that don't fit wait for the next login."""
    kept = list(Aside.objects.filter(character_id=viewer.character.id).order_by("pk")[:MOST_ASIDES])
    for aside in kept:
        screen.line(f"While you were away: {aside.sentence}")
        if aside.text:
            screen.quote(aside.text)
    if kept:
        Aside.objects.filter(pk__in=[aside.pk for aside in kept]).delete()


def _show_epilogues(screen: Screen, viewer: Viewer) -> list[str]:
    steps = []
    for game in terminal_games().values():
        for number, title in game.queries.epilogues_due(viewer.character.id).items():
            steps.append(spelling.spell(Step(game.state.moves.EPILOGUE, number=number)))
            screen.tagged(game.label(number), f"{title} has ended. You may write your epilogue.")
            screen.command(steps[-1])
    return steps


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
            screen.line(f"{event.summary} {words.brief(event.gist, 60)}".strip(), indent=2)
        steps.append(f"{game.command}/catchup {number}")
    if ended:
        game.shared.told_of_endings(actor=viewer.actor)
    return steps


def _prompts(viewer: Viewer) -> list[Prompted]:
    return [
        _prompt(game, membership.number, viewer)
        for game in terminal_games().values()
        for membership in viewer.memberships(game)
        if not membership.watching
    ]


def _prompt(game: TerminalGame[Any], number: int, viewer: Viewer) -> Prompted:
    state, who = game.state.readable(number, viewer.actor), viewer.actor.id
    cutoff = game.cutoff(state, state.find(who))
    prompt = game.prompt(game.status_of(state, who))
    return game, number, prompt, cutoff.sentence(state.now) if cutoff else ""


def show_todo(screen: Screen, viewer: Viewer) -> list[Sighting]:
    """Add what waits on this account. Returns what it shows of the other characters."""
    steps, elsewhere = (
        _show_waiting(screen, viewer, _prompts(viewer)),
        other_characters.waiting(viewer),
    )
    if not steps:
        screen.line(f"Nothing waits on {viewer.actor.name if elsewhere else 'you'}.")
    steps += _show_epilogues(screen, viewer)
    steps += other_characters.show(screen, elsewhere)
    screen.next(*steps[:1])
    return elsewhere


def _show_waiting(screen: Screen, viewer: Viewer, prompts: list[Prompted]) -> list[str]:
    now = timezone.now()
    waiting = [(since, *each) for each in prompts if (since := each[2].since)]
    firsts: list[str] = []
    for since, game, number, prompt, deadline in sorted(waiting, key=lambda item: item[0]):
        if not firsts:
            (screen.blank() if screen else screen).heading("Waiting on you")
        note = f"{spelling.spelled(prompt.note)} (Waiting {words.span(now - since)}.) {deadline}"
        part = Screen().tagged(game.label(number), note)
        offered = signing.shown(part, prompt.steps[:MOST_STEPS], indent=2)
        steps = list(dict.fromkeys(spelling.aimed(offered, number, viewer.memberships(game))))
        for step in steps:
            part.command(step, indent=2 if part.shown else 4)
        screen.extend(part)
        firsts += steps[:1]
    return firsts
