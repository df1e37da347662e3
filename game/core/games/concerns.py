"""What a player who is away should be told about a game. It holds no secret.

Nudges, reminders and talk are no concerns, or anyone could fill a rival's inbox. Being able to
claim, skip, press or end alone is one. A warning comes a third of a wait before each cutoff.

A concern's sentence is built from public facts, and never from a prompt, whose note may tell of a
purse.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum

from .. import words
from ..record.models import Seat
from .state import AnyState


class Reason(StrEnum):
    WARNING = "warning"
    CLAIMED = "claimed"
    CHALLENGED = "challenged"
    INVITED = "invited"
    WAITING = "waiting"
    CONSEQUENCE = "consequence"
    ENDED = "ended"


@dataclass(frozen=True)
class Concern:
    """One thing that holds now. `part` tells apart those of one reason in one game.

    `stamp` changes when there is something new in it for someone who has seen it.
    """

    reason: Reason
    sentence: str
    part: str = ""
    stamp: str = ""

    @property
    def key(self) -> str:
        return f"{self.reason} {self.part}".strip()


@dataclass(frozen=True)
class Cutoff:
    """When others may act in a player's absence. `then` completes "In 2 days ..."."""

    name: str
    at: datetime
    then: str
    #: When their wait ends, if a reserve follows it.
    wait_ends: datetime | None = None

    def sentence(self, now: datetime) -> str:
        said = f"In {words.span(self.at - now)} {self.then}."
        if self.wait_ends and now < self.wait_ends < self.at:
            wait = words.span(self.wait_ends - now)
            return f"Your wait has {wait} left, and then your reserve runs. {said}"
        return said


def upcoming(state: AnyState, cutoffs: Iterator[Cutoff]) -> Cutoff | None:
    """The nearest of a seat's cutoffs, while the clocks run. Of two at once, the later listed."""
    if state.game.paused_at or state.game.ended_at:
        return None
    ahead = [each for each in cutoffs if each.at > state.now]
    return min(reversed(ahead), key=lambda each: each.at, default=None)


def warning_at(state: AnyState, cutoff: Cutoff) -> datetime:
    return cutoff.at - state.waits.wait / 3


def warnings(state: AnyState, cutoff: Cutoff | None) -> Sequence[Concern]:
    if cutoff is None or state.now < warning_at(state, cutoff):
        return ()
    return (Concern(Reason.WARNING, cutoff.sentence(state.now), cutoff.name),)


def endings(state: AnyState, seat: Seat) -> Sequence[Concern]:
    unseen = seat.playing and seat.untold
    return (Concern(Reason.ENDED, f"The {state.noun} has ended."),) if unseen else ()
