"""What a player missed and what waits on them: at login, and in `+todo`."""

from datetime import timedelta
from functools import partial
from typing import Any, NamedTuple

from django.utils import timezone

from parley.core import words
from parley.core.record.models import KeptNotice
from parley.core.steps import Detail, Prompt, Step, joined
from parley.core.storage.work import read

from . import spelling, waiting
from .adapter import TerminalGame, Viewer, terminal_games
from .prompts import proposed, signable
from .screen import Screen
from .waiting import Sighting

MOST_LINES = 8  # Of news, shared among the games.
MOST_KEPT = 20

#: Anyone may challenge or invite, so only so many that are unanswered are shown, of each game.
MOST_UNANSWERED = 60
MOST_UNANSWERED_AT_LOGIN = 5
#: How many wars, and stories, a login counts the news of, and how many of those it quotes.
MOST_COUNTED = 40
MOST_QUOTED = 8


class Prompted(NamedTuple):
    game: TerminalGame[Any]
    number: int
    prompt: Prompt
    #: In a sentence, or "".
    deadline: str


def show_login(screen: Screen, viewer: Viewer) -> list[Sighting]:
    """Returns what it shows of the account's other characters."""
    games, (prompts, more) = terminal_games().values(), _prompts(viewer, MOST_UNANSWERED_AT_LOGIN)
    for game, number, prompt, _ in prompts:
        if prompt.alert:
            screen.tagged(game.label(number), spelling.spelled(prompt.alert), colour="w")
    _show_kept(screen, viewer)
    each = max(2, MOST_LINES // max(sum(len(viewer.memberships(game)) for game in games), 1))
    unread = [step for game in games for step in _show_missed(screen, viewer, game, prompts, each)]
    steps = [*_show_own(screen, viewer), *_show_waiting(screen, viewer, prompts)]
    if more:
        screen.line("More challenges or invitations wait. +todo lists them.")
    viewer.character.ndb.parley_epilogues = None  # No news reached them while they were away.
    steps += _show_epilogues(screen, viewer)
    elsewhere = waiting.on_other_characters(viewer)
    steps += waiting.show(screen, elsewhere)
    screen.next(*steps[:1], *unread)
    return elsewhere.sightings


def _show_kept(screen: Screen, viewer: Viewer) -> None:
    """Each is shown once. Any that don't fit wait for the next login."""
    kept = read(KeptNotice, character_id=viewer.character.id)[:MOST_KEPT]
    for notice in kept:
        screen.line(f"While you were away: {notice.sentence}")
        if notice.text:
            screen.quote(notice.text)
    if kept:
        KeptNotice.objects.filter(pk__in=[notice.pk for notice in kept]).delete()


def _show_epilogues(screen: Screen, viewer: Viewer) -> list[str]:
    steps, due = [], _epilogues_due(viewer.character)
    for game in terminal_games().values():
        for number, title in due[game.noun].items():
            steps.append(spelling.spell(Step(game.state.moves.EPILOGUE, number=number)))
            screen.tagged(game.label(number), f"{title} has ended. You may write your epilogue.")
            screen.command(steps[-1])
    return steps


def _epilogues_due(character: Any) -> dict[str, dict[int, str]]:
    """Asking costs a third of `+todo`, so it is kept for an hour or until news of an ended game."""
    until, due = character.ndb.parley_epilogues or (None, {})
    if until is None or until < timezone.now():
        games = terminal_games().items()
        due = {noun: game.queries.epilogues_due(character.id) for noun, game in games}
        character.ndb.parley_epilogues = timezone.now() + timedelta(hours=1), due
    return due


def _show_missed(
    screen: Screen, viewer: Viewer, game: TerminalGame[Any], prompts: list[Prompted], most: int
) -> list[str]:
    """Add the latest news of each game. Returns the commands that tell the rest."""
    who, memberships = viewer.character.id, viewer.memberships(game)
    ended, prompted = game.queries.untold(who), {p.number for p in prompts if p.game is game}
    numbers = [  # Those that matter most come first.
        *(each.number for each in memberships if each.playing and not each.invited),
        *ended,
        *(each.number for each in memberships if each.invited and each.number in prompted),
        *(each.number for each in memberships if each.watching),
    ]
    missed = game.queries.missed_in(numbers[:MOST_COUNTED], who, most=most, games=MOST_QUOTED)
    steps = []
    for number, title in game.queries.titles(missed).items():
        screen.blank().heading(
            f"{game.label(number)}: {title}",
            f"{words.count(missed[number].total, 'thing')} since you last looked",
        )
        for event in missed[number].events:
            screen.line(f"{event.summary} {words.brief(event.gist, 60)}".strip(), indent=2)
        steps.append(f"{game.command}/catchup {number}")
    if uncounted := numbers[MOST_COUNTED:]:
        more = words.count(len(uncounted), f"more {game.noun}", f"more {game.plural}")
        screen.blank().line(f"There may be news in {more}, such as {game.label(uncounted[0])}.")
    if ended:
        game.shared.told_of_endings(actor=viewer.actor)
    return steps


def _prompts(viewer: Viewer, most: int) -> tuple[list[Prompted], bool]:
    """Those that may wait on them, of which `most` are unanswered; and whether there are more."""
    prompts, more, who = [], False, viewer.actor.id
    for game in terminal_games().values():
        seats, crowded = waiting.load(game, {who: viewer.memberships(game)}, most)
        more = more or bool(crowded)
        for state, seat in seats:
            state.access.require_readable(viewer.actor)
            if not state.may_wait_on(seat):
                continue
            prompt = game.prompt(game.status_of(state, who))
            cutoff = prompt.since and game.cutoff(state, seat)
            deadline = cutoff.sentence(state.now) if cutoff else ""
            prompts.append(Prompted(game, state.number, prompt, deadline))
    return prompts, more


def show_todo(screen: Screen, viewer: Viewer) -> list[Sighting]:
    """Add what waits on this account. Returns what it shows of the other characters."""
    prompts, more = _prompts(viewer, MOST_UNANSWERED)
    own, elsewhere = _show_own(screen, viewer), waiting.on_other_characters(viewer)
    steps = [*own, *_show_waiting(screen, viewer, prompts)]
    if more:
        screen.line("More challenges or invitations wait, and are listed as you answer these.")
    if not (own or any(each.prompt.since for each in prompts)):
        screen.line(f"Nothing waits on {viewer.actor.name if elsewhere.sightings else 'you'}.")
    steps += _show_epilogues(screen, viewer)
    steps += waiting.show(screen, elsewhere)
    screen.next(*steps[:1])
    return elsewhere.sightings


def _show_own(screen: Screen, viewer: Viewer) -> list[str]:
    games = terminal_games().values()
    return [step for game in games for step in game.show_own(screen, viewer.character)]


def _show_waiting(screen: Screen, viewer: Viewer, prompts: list[Prompted]) -> list[str]:
    now = timezone.now()
    owed = [(since, *each) for each in prompts if (since := each[2].since)]
    firsts: list[str] = []
    if owed:
        (screen.blank() if screen else screen).heading("Waiting on you")
    for since, game, number, prompt, deadline in sorted(owed, key=lambda item: item[0]):
        waited = f"(Waiting {words.span(now - since)}.)"
        notes = [n for n in prompt.notes if not (prompt.stands_by and isinstance(n, Detail))]
        note = spelling.spelled(joined(" ", [*notes, waited, deadline]))
        part = Screen().tagged(game.label(number), note)
        offered = signable(part, prompt.next, indent=2)
        aim = partial(spelling.aimed, number=number, memberships=viewer.memberships(game))
        steps = list(dict.fromkeys(aim(offered)))
        for step in steps:
            part.command(step, indent=2 if part.shown else 4)
        proposed(part, [*prompt.proposals, *prompt.tips], aim, indent=2)
        screen.extend(part)
        firsts += steps[:1]
    return firsts
