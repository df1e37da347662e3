"""Stories, as the shared terminal code sees them."""

from collections.abc import Iterable

from oaths import reads, services
from oaths.reads import Status
from oaths.rules.terms import Phase

from ...core import words
from ...core.journal import News
from ...core.people import Actor
from ..kinds import GameKind, Prompt

MOST_STEPS = 5


class Stories(GameKind[Status]):
    common = services.common
    shelf = reads.shelf
    first_steps = ("+story/list", "+story/new <title>", "+story/practice")

    def status(self, number: int, viewer: Actor) -> Status:
        return reads.status(number, viewer)

    def status_after(self, news: News, who: int) -> Status:
        return reads.status_after(news, who)

    def onlooker(self, news: News, who: int) -> bool:
        return reads.onlooker(news, who)

    def prompt(self, view: Status) -> Prompt:
        owed = [prompt for prompt in view.prompts if prompt.owed]
        note = _standing(view)
        if owed:
            # Oaths to swear and betrayals add up, while a step of a conflict offers a choice.
            adding = all(prompt.command.startswith("+oath") for prompt in owed)
            note = f"Your move: {_joined(owed, 'and' if adding else 'or')}."
        if extra := _joined((prompt for prompt in view.prompts if not prompt.owed), "or"):
            also = "also " if owed or (view.me and view.me.may_face) else ""
            note += f" You may {also}{extra}."
        steps = tuple(prompt.command for prompt in view.prompts[:MOST_STEPS])
        if not owed and view.me and view.me.conflict:
            # While waiting, the first step must not be one that undoes or destroys something.
            skips = [step for step in steps if step.startswith("+story/skip")]
            steps = (*skips, "+conflict", *(steps or ["+story/nudge"]))
        since = view.me.awaited_since if view.me else None
        return Prompt(note.strip(), tuple(dict.fromkeys(steps)) or _idle_steps(view), since)


STORIES = Stories()


def _joined(prompts: Iterable[reads.Prompt], joiner: str) -> str:
    return f", {joiner} ".join(dict.fromkeys(prompt.why for prompt in prompts if prompt.why))


def _standing(view: Status) -> str:
    me = view.me
    if view.phase == Phase.GATHERING:
        if view.seats_needed:
            needed = words.count(view.seats_needed, "more player")
            return f"The story needs {needed}. Others join with +story/join {view.number}."
        return f"The deal waits on {words.listed(wait.name for wait in view.awaited)}."
    if me is None or view.phase == Phase.ENDED:
        return ""
    for conflict in view.conflicts:
        if conflict.number == me.conflict:
            return f"Waiting on {words.listed(s.name for s in conflict.sides if s.awaited)}."
    if view.closing:
        return "The story ends when its open conflicts finish."
    if me.may_face:
        opening = "Say what you do, or object to what another does. " * (not view.finished)
        if any(player.claim for player in view.players if player.name == me.name):
            opening = "Your claim stands until someone objects. "
        return f"{opening}You may face {words.listed(me.may_face, 'or')}."
    return "Nobody is free to face you until others have had a conflict."


def _idle_steps(view: Status) -> tuple[str, ...]:
    if view.phase == Phase.ENDED:
        return ("+story/log",)
    if view.phase == Phase.GATHERING:
        return ("+oath", "+story")
    return ("+story/board", "+story/log")
