"""What to tell a player who is away, and when others may act in their absence.

A prompt's note may tell of a purse, so nothing here is taken from one.
"""

from collections.abc import Iterator

from parley.core import words
from parley.core.games import concerns as core
from parley.core.games.concerns import Concern, Cutoff, Reason
from parley.core.steps import sentence_case

from .. import options
from ..models import Seat
from ..rules.vocabulary import Phase
from ..state import StoryState
from . import seats

_GATHERING = {"swear": "Swear your Oaths.", "start": "Deal the cards."}


def cutoff(story: StoryState, seat: Seat) -> Cutoff | None:
    return core.upcoming(story, _cutoffs(story, seat)) if seat.playing else None


def _cutoffs(story: StoryState, seat: Seat) -> Iterator[Cutoff]:
    if story.phase is Phase.PLAYING and not seat.host and (due := story.unseatable_at(seat)):
        yield Cutoff("unseat", due, "the host may unseat you, unless you play")
    if seat.host and len(story.players) > 1:
        yield Cutoff("host", story.host_idle_at, "another player may claim the host's seat")
    if seat.awaited_since and story.holding_up(seat):
        yield Cutoff("overdue", seat.awaited_since + story.wait, "you may be skipped")


def concerns(story: StoryState, seat: Seat) -> list[Concern]:
    if story.phase is Phase.ENDED:
        return [*core.endings(story, seat)]
    if seat.invited:
        return [Concern(Reason.INVITED, "You are invited to take a seat.")]
    return [*core.warnings(story, cutoff(story, seat)), *_of_player(story, seat)] * seat.playing


def _of_player(story: StoryState, seat: Seat) -> Iterator[Concern]:
    if seat.awaited_since:
        yield Concern(Reason.WAITING, _owed(story, seat), "move", seat.awaited_for)
    if asking := words.listed(other.name for other in seats.requests(story, seat)):
        yield Concern(
            Reason.WAITING, f"Answer the request for a seat from {asking}.", "answer", asking
        )
    facing = (conflict.other(side).seat for conflict, side in story.parts(seat))
    if late := [o.name for o in facing if story.overdue(o) and story.may_skip(seat, o)]:
        yield Concern(Reason.WAITING, f"You may go on without {words.listed(late)}.", "skip")


def _owed(story: StoryState, seat: Seat) -> str:
    if story.phase is Phase.GATHERING:
        return _GATHERING[seat.awaited_for]
    duties = (duty.move.phrase for part in story.parts(seat) for duty in options.duties(*part))
    return sentence_case(f"{words.listed(dict.fromkeys(duties))}.")
