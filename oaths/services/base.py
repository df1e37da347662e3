"""What every move begins and ends with."""

from collections.abc import Iterator
from contextlib import contextmanager

from parley.core import words
from parley.core.common import Common
from parley.core.errors import Refusal
from parley.core.people import Actor

from .. import moves, prompts
from ..models import Seat
from ..moves import Move, Option
from ..rules.terms import Phase
from ..table import StoryTable
from . import flow, pacing

common = Common(StoryTable)


@contextmanager
def playing(number: int, actor: Actor) -> Iterator[tuple[StoryTable, Seat]]:
    """A player's move, followed by all that then happens by itself.

    A refusal that offers nothing to type is given the player's present choices, so a move makes
    its checks before it changes anything.
    """
    with StoryTable.move(number, actor) as table:
        seat = table.player(actor)
        seat.played_at, seat.away = table.now, False
        for _, side in table.parts(seat):
            side.skipped = False
        try:
            yield table, seat
        except Refusal as refusal:
            refusal.steps = refusal.steps or tuple(prompts.steps(table, seat))
            raise
        carry_on(table)


@contextmanager
def hosting(number: int, actor: Actor) -> Iterator[StoryTable]:
    with playing(number, actor) as (table, seat):
        table.require_open()
        if not seat.host:
            claim = ["+story/claim"] if table.host_idle else []
            raise Refusal(f"Only the host, {table.host}, can do that.", *claim)
        yield table


def carry_on(table: StoryTable) -> None:
    for scene in list(table.scenes):
        flow.advance(table, scene)
    pacing.review(table)


def require_dealt(table: StoryTable) -> None:
    table.require_open()
    if table.game.phase == Phase.GATHERING:
        raise Refusal(f"The cards of {table.label} have not been dealt yet.")


def require_free(seat: Seat) -> None:
    if seat.held_by:
        raise Refusal(f"You are in conflict {seat.held_by}. Finish it first.")


def allowed(table: StoryTable, seat: Seat, move: Move, aspect: str = "") -> Option:
    """The player's option to make this move, or the reason why they can't."""
    require_dealt(table)
    found = [option for option in table.options(seat) if option.move is move]
    if not found:
        raise Refusal(_absence(table, seat, move))
    if aspect:
        by_aspect = {option.debt.oath.aspect: option for option in found if option.debt}
        found = [words.choose(aspect, by_aspect, "Aspect with a betrayal owed")]
    unbarred = [option for option in found if not option.bar]
    if not unbarred:
        raise Refusal(found[0].bar)
    meant = [option for option in unbarred if option.owed] or unbarred
    if len(meant) > 1:
        names = words.listed((o.debt.oath.aspect for o in meant if o.debt), "or")
        raise Refusal(f"More than one betrayal is owed. Name the Aspect first: {names}.")
    return meant[0]


def _absence(table: StoryTable, seat: Seat, move: Move) -> str:
    if move in moves.DEBTOR:
        return "You owe no betrayal."
    if move in moves.CREDITOR:
        return "Nobody owes you a betrayal."
    scene = table.scene_of(seat)
    if scene is None:
        return "You are not in a conflict. One begins when a player objects to another."
    return f"You can't {move} now: conflict {scene.number} {moves.STANDING[scene.step]}."
