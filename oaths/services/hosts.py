"""The host's seat: handing it over, claiming it from someone idle, and taking it back.

A host is seldom awaited, so their silence is timed and not the usual clock. A stand-in's heir is a
stand-in too, or a friend could end the story for them.
"""

from datetime import timedelta

from parley.core import words
from parley.core.errors import Refusal
from parley.core.people import Actor
from parley.core.steps import Step
from parley.core.work import unit_of_work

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
    """A stand-in's heir is a stand-in too."""
    with hosting(number, actor, Move.HOST) as story:
        story.require_present(story.seated(who), "host")
        appoint(story, story.seated(who))


def claim(*, actor: Actor, number: int) -> None:
    with playing(number, actor, Move.CLAIM) as (story, seat):
        host = story.host
        if seat.host or seat.deposed_at or host is None:
            appoint(story, seat)
            return
        if seat.awaited_since:
            raise Refusal("The story is waiting on you. Make your move before you claim it.")
        if not story.host_idle:
            raise Refusal(
                f"{host.name} is still hosting. If they stay silent, the seat can be claimed in "
                f"{words.span(story.host_idle_at - story.now)}.",
                Step(Move.CHAT),
            )
        host.deposed_at = None if host.gone else story.now
        appoint(story, seat)


def appoint(story: StoryState, heir: Seat) -> None:
    """Someone who gets their own seat back ends the rights of those who stood in for them."""
    if heir.host:
        raise Refusal(f"{heir.name} is the host already.")
    if heir.gone:
        raise Refusal(f"{heir.name} is no longer in the game.")
    lost_at = heir.deposed_at
    for seat in story.seats:
        seat.host = seat == heir
        if lost_at and seat.deposed_at and seat.deposed_at >= lost_at:
            seat.deposed_at = None
    heir.played_at, story.game.spared_until = story.now, None
    summary = f"{heir.ref} is now the host{' again' if lost_at else ''}"
    if absent := story.stood_in_for:
        summary += f", as a stand-in. {absent.ref} may take the seat back at any time"
    story.record(Kind.HOST, f"{summary}.")
