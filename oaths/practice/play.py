"""Setting up and stopping a practice story, and making the computer players' moves."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from django.db import transaction

from parley.core.errors import Refusal
from parley.core.people import Actor

from .. import conf
from ..reads.status import status_of
from ..services import betrayals, claims, common, conflicts, gathering, swearing
from ..table import StoryTable
from . import scenario
from .choices import Choice, Do, Outlook, choices, part

MOST_MOVES = 60  # In answer to one command. A whole conflict between computers takes about 15.

Call = tuple[Callable[..., None], dict[str, Any]]


def begin(*, actor: Actor, rules: str) -> int:
    """Returns the story's number. The learner hosts it."""
    if conf.MIN_PLAYERS() > len(scenario.CAST) + 1:
        raise Refusal(
            f"A story here needs {conf.MIN_PLAYERS()} players, and practice has only three.",
            "+story/list",
        )
    number = gathering.create(actor=actor, title=scenario.TITLE, rules=rules, practice=True)
    for name in scenario.CAST:
        gathering.seat_computer(actor=actor, number=number, name=name)
    common.use(actor=actor, number=number)
    return number


def outlook(table: StoryTable, who: int) -> Outlook | None:
    """None for someone who has left."""
    view = status_of(table, table.find(who))
    return Outlook(view, view.me) if view.me else None


def answer(number: int) -> StoryTable:
    """Move until the story waits on the learner. Returns it as it then stands."""
    for _ in range(MOST_MOVES):
        table = StoryTable.load(number)
        if not _move(table):
            return table
    return StoryTable.load(number)


def _move(table: StoryTable) -> bool:
    learner = next((seat for seat in table.players if not seat.computer), None)
    if learner is None:
        return False
    stalled = not learner.held_by and all(table.opponents(learner).values())
    for player in table.players:
        if player.computer and (seat := outlook(table, player.who)):
            for choice in choices(seat, stalled=stalled):
                service, arguments = _call(seat, choice)
                with suppress(Refusal), transaction.atomic():
                    service(actor=player.actor, number=table.number, **arguments)
                    return True
    return False


def _call(seat: Outlook, choice: Choice) -> Call:
    lines, (old, new) = part(seat.me.name), choice.swap

    def say(stock: tuple[str, ...]) -> dict[str, str]:
        return {"text": stock[seat.view.finished // 2 % len(stock)]}

    aspect, player = {"aspect": choice.aspect}, {"player": choice.player}
    won = seat.conflict and seat.conflict.winner
    calls: dict[Do, Call] = {
        Do.SWEAR: (swearing.swear, {**aspect, "text": choice.text}),
        Do.PERSONAL: (swearing.personal, {**aspect, "text": choice.text}),
        Do.TARGETED: (
            swearing.targeted,
            {"aim": f"{choice.aspect} at {choice.player}", "text": choice.text},
        ),
        Do.HAND_HOST: (gathering.hand_host, player),
        Do.ASSERT: (conflicts.assert_claim, say(lines.claims)),
        Do.OBJECT: (conflicts.object_to, player | say(lines.objections)),
        Do.PEEK: (conflicts.peek, {}),
        Do.WITHDRAW: (conflicts.withdraw, {}),
        Do.BID: (
            conflicts.bid,
            {"offer": choice.text, **({} if choice.text == "none" else say(lines.descriptions))},
        ),
        Do.DESCRIBE: (conflicts.describe, say(lines.descriptions)),
        Do.CHOOSE: (conflicts.choose, {"choice": "win"}),
        Do.CONCLUDE: (conflicts.conclude, say(lines.outcomes if won else (scenario.THIRD_FORCE,))),
        Do.KEEP: (conflicts.keep, aspect),
        Do.REWRITE: (betrayals.rewrite, {**aspect, "old": old, "new": new}),
        Do.SUGGEST: (betrayals.suggest, {**aspect, "text": lines.suggestion}),
        Do.SUBMIT: (betrayals.submit, aspect),
        Do.DICTATE: (betrayals.dictate, {**aspect, "text": lines.dictation}),
        Do.BETRAY: (betrayals.betray, {**aspect, "text": lines.betrayal}),
        Do.FULFILL: (claims.fulfill, {**aspect, "text": lines.fulfilment}),
        Do.LEVERAGE: (claims.leverage, {**aspect, "text": lines.dictation}),
        Do.EPILOGUE: (gathering.epilogue, {"text": lines.epilogue}),
    }
    return calls[choice.do]
