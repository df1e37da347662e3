"""What every move begins and ends with."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from django.db.models import Q

from parley.core import words
from parley.core.errors import Refusal
from parley.core.games.hiding import Hiding
from parley.core.games.scenes import Scenes
from parley.core.games.shared_moves import SharedMoves
from parley.core.people import Actor

from .. import options
from ..journal import WORDINGS
from ..models import Entry, Seat, Text
from ..options import Option
from ..reads import queries, seats
from ..rules.moves import Move
from ..rules.phases import CONFLICT_PHASES
from ..state import StoryState
from . import flow, pacing


class StoryHiding(Hiding):
    def in_use(self, state: StoryState, row: Text) -> Iterable[str]:
        return state.aspects if row.kind == Text.ASPECT else ()

    def wordings(self, entry: Entry) -> Q:
        if entry.kind in WORDINGS:
            return Q(kind__in=WORDINGS, data__aspect=entry.data["aspect"])
        return super().wordings(entry)


shared = SharedMoves(StoryState)
scenes = Scenes(StoryState)
hiding = StoryHiding(shared, queries)


@contextmanager
def playing(number: int, actor: Actor, move: Move) -> Iterator[tuple[StoryState, Seat]]:
    """A player's move, which the phase must allow, followed by all that then happens by itself."""
    with StoryState.move(number, actor) as story:
        seat = story.player(actor)
        seat.away_since = None
        for _, side in story.parts(seat):
            side.skipped = False
        story.require(move)
        yield story, seat
        carry_on(story)


@contextmanager
def hosting(number: int, actor: Actor, move: Move) -> Iterator[StoryState]:
    with playing(number, actor, move) as (story, seat):
        if not seat.host:
            claims = seats.claiming(story, seat)
            raise Refusal(f"Only the host, {story.host}, can do that.", *(c.step for c in claims))
        yield story


def carry_on(story: StoryState) -> None:
    for conflict in list(story.conflicts):
        flow.advance(story, conflict)
    pacing.review(story)


def require_free(seat: Seat) -> None:
    if seat.held_by:
        raise Refusal(f"You are in conflict {seat.held_by}. Finish it first.")


@contextmanager
def choosing(
    number: int, actor: Actor, move: Move, aspect: str = ""
) -> Iterator[tuple[StoryState, Option]]:
    """A move in a conflict, which must be among the player's options."""
    with playing(number, actor, move) as (story, seat):
        yield story, _allowed(story, seat, move, aspect)


def foreseen(number: int, actor: Actor, move: Move, aspect: str = "") -> tuple[StoryState, Option]:
    """What `choosing` would give, to look at. Nothing is changed."""
    story = StoryState.load(number, actor)
    seat = story.player(actor)
    story.require(move)
    return story, _allowed(story, seat, move, aspect)


def _allowed(story: StoryState, seat: Seat, move: Move, aspect: str = "") -> Option:
    """The player's option to make this move, or the reason why they can't."""
    found = [option for option in story.options_of(seat) if option.move is move]
    if not found:
        raise Refusal(_absence(story, seat, move))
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


def _absence(story: StoryState, seat: Seat, move: Move) -> str:
    if move in options.DEBTOR:
        return "You owe no betrayal."
    if move in options.CREDITOR:
        return "Nobody owes you a betrayal."
    conflict = story.conflict_of(seat)
    if conflict is None:
        return "You are not in a conflict. One begins when a player objects to another."
    doing = CONFLICT_PHASES[conflict.phase].doing
    return f"You can't {move.key} now: conflict {conflict.number} {doing}."
