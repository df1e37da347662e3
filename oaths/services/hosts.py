"""The host's seat: handing it over, and claiming it from someone who has long been silent."""

from datetime import timedelta

from parley.core import words
from parley.core.errors import Refusal
from parley.core.people import Actor
from parley.core.steps import Step
from parley.core.storage.work import unit_of_work

from ..journal import Kind
from ..models import Seat
from ..rules.moves import Move
from ..state import StoryState
from .base import hosting, playing

#: A host who only reads is noted this often at most, so that looking seldom writes.
NOTED_EVERY = timedelta(minutes=5)


def attend(*, actor: Actor, number: int) -> None:
    """Note that the actor has looked at the story, if they host it. A move notes it by itself."""
    with unit_of_work() as work:
        for seat in work.fetch(Seat, game_id=number, character_id=actor.id, host=True, live=True):
            if seat.played_at is None or work.now - seat.played_at >= NOTED_EVERY:
                seat.played_at = work.now


def hand_over(*, actor: Actor, number: int, who: int) -> None:
    with hosting(number, actor, Move.HOST) as story:
        appoint(story, story.seated(who))


def claim(*, actor: Actor, number: int) -> None:
    with playing(number, actor, Move.CLAIM) as (story, seat):
        if not (seat.host or story.host_idle):
            raise Refusal(
                f"{story.host} is still hosting. If they stay silent, the seat can be claimed in "
                f"{words.span(story.host_idle_at - story.now)}.",
                Step(Move.CHAT),
            )
        appoint(story, seat)


def appoint(story: StoryState, heir: Seat) -> None:
    if heir.host:
        raise Refusal(f"{heir.name} is the host already.")
    if heir.gone:
        raise Refusal(f"{heir.name} is no longer in the game.")
    for seat in story.seats:
        seat.host = seat == heir
    heir.played_at = story.now
    story.record(Kind.HOST, f"{heir.ref} is now the host.")
