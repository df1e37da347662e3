"""What a player missed and what waits on them: at login, and in `+todo`."""

from typing import Any

from django.utils import timezone

from ..core import words
from . import editor, notices
from .kinds import KINDS, GameKind, Prompt
from .reply import Reply, respond

MOST_LINES = 8  # Of news, shared among the games.


def greet(sender: Any, **_: Any) -> None:
    """Receive Evennia's signal that a character has come online."""
    respond(sender, _greet)


def _greet(reply: Reply) -> None:
    games = sum(len(reply.ties(kind)) for kind in KINDS.values())
    each = max(2, MOST_LINES // max(games, 1))
    unread = [step for kind in KINDS.values() for step in _show_missed(reply, kind, each)]
    waiting = show_todo(reply)
    reply.screen.next(*waiting[:1], *unread[:3])
    editor.remind(reply.screen, reply.character)


def _show_missed(reply: Reply, kind: GameKind[Any], most: int) -> list[str]:
    """Add the latest news of each game. Returns the commands that tell the rest."""
    who, screen, steps = reply.character.id, reply.screen, []
    ended = kind.shelf.untold(who)
    numbers = [*(tie.number for tie in reply.ties(kind)), *ended]
    for number, title in kind.shelf.names(numbers).items() if numbers else ():
        missed = kind.shelf.missed(number, who, most=most)
        if not missed.total:
            continue
        screen.blank().heading(
            f"{kind.label(number)}: {title}",
            f"{words.count(missed.total, 'thing')} since you last looked",
        )
        for event in missed.events:
            screen.line(f"{event.summary} {words.brief(event.text, 60)}".strip(), indent=2)
        steps.append(f"{kind.command}/catchup {number}")
    if ended:
        kind.common.told_of_endings(actor=reply.actor)
    return steps


def waiting_on(reply: Reply) -> list[tuple[GameKind[Any], int, Prompt]]:
    """Each game in which something waits on this player, oldest first."""
    found = []
    for kind in KINDS.values():
        for tie in reply.ties(kind):
            prompt = None if tie.watching else kind.prompt(kind.status(tie.number, reply.actor))
            if prompt and prompt.since:
                found.append((prompt.since, kind, tie.number, prompt))
    return [item[1:] for item in sorted(found, key=lambda item: item[0])]


def show_todo(reply: Reply) -> list[str]:
    """Add what waits on this player, if anything does. Returns the first step for each."""
    screen, now = reply.screen, timezone.now()
    firsts: list[str] = []
    for kind, number, prompt in waiting_on(reply):
        if not firsts:
            (screen.blank() if screen else screen).heading("Waiting on you")
        age = words.span(now - (prompt.since or now))
        screen.tagged(kind.label(number), f"{prompt.note} (Waiting {age}.)")
        steps = notices.aimed(prompt.steps[:3], number, reply.ties(kind))
        for step in steps:
            screen.command(step)
        firsts += steps[:1]
    return firsts
