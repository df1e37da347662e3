"""Setting up a practice story, and making the computer players' moves."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial

from django.db import transaction

from parley.core.errors import Refusal
from parley.core.people import Actor
from parley.core.steps import BaseMove, Step

from .. import conf
from ..reads.status import status_of
from ..rules.moves import Move
from ..services import away, betrayals, conflicts, door, fulfilling, gathering, swearing
from ..services.base import scenes, shared
from ..state import StoryState
from . import scenario
from .choices import Outlook, choices, part

MOST_MOVES = 60  # In answer to one command. A whole conflict between computers takes about 15.


def begin(*, actor: Actor, rules: str) -> int:
    """Returns the story's number. The learner hosts it.

    It seats three, so it is refused where `PARLEY_STORY_MIN_PLAYERS` is higher.
    """
    if conf.MIN_PLAYERS() > len(scenario.CAST) + 1:
        raise Refusal(
            f"A story here needs {conf.MIN_PLAYERS()} players, and practice has only three.",
            Step(Move.LIST),
        )
    number = gathering.create(actor=actor, title=scenario.TITLE, rules=rules, practice=True)
    for name in scenario.CAST:
        door.seat_computer(actor=actor, number=number, name=name)
    shared.use(actor=actor, number=number)
    return number


def outlook(story: StoryState, who: int) -> Outlook | None:
    """None for someone who has left."""
    view = status_of(story, who)
    return Outlook(view, view.me) if view.me else None


def answer(learner: Actor, number: int) -> StoryState:
    """Move until the story waits on the learner. Returns it as it then stands."""
    for _ in range(MOST_MOVES):
        story = StoryState.load(number)
        if not _move(story, learner):
            return story
    return StoryState.load(number)


def _move(story: StoryState, learner: Actor) -> bool:
    own = story.find(learner.id)
    if not (own and own.playing):
        return False
    stalled = not own.held_by and all(story.opponents(own).values())
    for player in story.players:
        if player.computer and (seat := outlook(story, player.who)):
            for step in choices(seat, stalled=stalled):
                with suppress(Refusal), transaction.atomic():
                    actor = replace(player.actor, news=learner.news)
                    _service(seat, step)(actor=actor, number=story.number)
                    return True
    return False


def _service(seat: Outlook, step: Step) -> Callable[..., None]:
    """What takes the step, with the computer's prose."""
    lines, given = part(seat.me.name), dict(step.given)
    if "player" in given:
        given["who"] = seat.player(given.pop("player")).who
    if "cards" in given:
        given["offer"] = given.pop("cards")

    def say(stock: tuple[str, ...]) -> str:
        return stock[seat.view.finished // 2 % len(stock)]

    won = seat.conflict and seat.conflict.winner
    description = "" if given.get("offer") == "none" else say(lines.descriptions)
    services: dict[BaseMove, Callable[..., None]] = {
        Move.SWEAR: swearing.swear,
        Move.PERSONAL: swearing.personal,
        Move.TARGETED: swearing.targeted,
        Move.HOST: away.hand_over,
        Move.ASSERT: partial(conflicts.assert_claim, text=say(lines.claims)),
        Move.OBJECT: partial(conflicts.object_to, text=say(lines.objections)),
        Move.PEEK: conflicts.peek,
        Move.WITHDRAW: conflicts.withdraw,
        Move.BID: partial(conflicts.bid, text=description),
        Move.DESCRIBE: partial(conflicts.describe, text=description),
        Move.CHOOSE: conflicts.choose,
        Move.CONCLUDE: partial(
            conflicts.conclude, text=say(lines.outcomes) if won else scenario.THIRD_FORCE
        ),
        Move.KEEP: conflicts.keep,
        Move.REWRITE: betrayals.rewrite,
        Move.SUGGEST: partial(betrayals.suggest, text=lines.suggestion),
        Move.SUBMIT: betrayals.submit,
        Move.DICTATE: partial(betrayals.dictate, text=lines.dictation),
        Move.BETRAY: partial(betrayals.betray, text=lines.betrayal),
        Move.FULFILL: partial(fulfilling.fulfill, text=lines.fulfilment),
        Move.LEVERAGE: partial(fulfilling.leverage, text=lines.dictation),
        Move.EPILOGUE: partial(scenes.epilogue, text=lines.epilogue),
    }
    return partial(services[step.move], **given)
