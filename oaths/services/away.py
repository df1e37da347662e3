"""Going on without someone: skipping, leaving, unseating and claiming the host's seat."""

from datetime import timedelta

from parley.core import conf as core_conf
from parley.core import people, words
from parley.core.errors import Refusal
from parley.core.people import Actor
from parley.core.steps import Step

from .. import dice
from ..journal import Kind
from ..models import Seat
from ..reads import steps
from ..rules import cards, dealing
from ..rules.moves import Move
from ..rules.vocabulary import ConflictPhase, Ending, OathStatus, Phase
from ..state import StoryState
from . import effects, flow, gathering, pacing, swearing
from .base import hosting, playing, require_free


def skip(*, actor: Actor, number: int, who: int | None = None) -> None:
    with playing(number, actor, Move.SKIP) as (story, seat):
        late = story.seated(who) if who else _only_late(story, seat)
        if late == seat:
            raise Refusal("You can't skip yourself.")
        require_awaited(story, late)
        if not story.may_skip(seat, late):
            raise Refusal(
                f"Only the host or {late.name}'s opponent can skip them.", Step(Move.NUDGE)
            )
        if not story.overdue(late):
            waited = story.waited_on(late)
            raise Refusal(
                f"The conflict has waited {words.span(waited)} on {late.name}. "
                f"You can skip them in {words.span(_patience() - waited)}.",
                Step(Move.NUDGE),
            )
        pass_over(story, late)


def _patience() -> timedelta:
    return timedelta(seconds=core_conf.IDLE_SECONDS())


def _only_late(story: StoryState, seat: Seat) -> Seat:
    awaited = [other for other in story.players if story.may_skip(seat, other)]
    overdue = [other for other in awaited if story.overdue(other)]
    facing = [other for other in overdue if seat.held_by and other.held_by == seat.held_by]
    if not awaited:
        raise Refusal("No conflict that you could skip is waiting on anyone else.")
    if len(facing or overdue) > 1:
        skips = [steps.skipping(story, other) for other in overdue]
        raise Refusal("More than one player is overdue. Say which.", *skips)
    return max(facing or overdue or awaited, key=story.waited_on)


def require_awaited(story: StoryState, seat: Seat) -> None:
    if not story.holding_up(seat):
        raise Refusal(f"No conflict is waiting on {seat.name}.")


def pass_over(story: StoryState, seat: Seat) -> None:
    """Until they play again, each step that they owe in these conflicts takes its default."""
    seat.away = True
    for conflict, side in story.holding_up(seat):
        side.skipped = True
        summary = f"{seat.name} is skipped, and counts as away until they next play."
        story.record(Kind.SKIPPED, summary, chapter=conflict.number)
        other = conflict.other(side)
        if conflict.phase is ConflictPhase.DESCRIBE and not other.revealed:
            flow.reveal(story, conflict, other, cards.minus(other.bid, other.shown), "")


def claim_host(*, actor: Actor, number: int) -> None:
    with playing(number, actor, Move.CLAIM) as (story, seat):
        if not seat.host and not story.host_idle:
            raise Refusal(
                f"{story.host} is still hosting. The seat can be claimed once they have been "
                f"skipped, or have made no move for {words.span(_patience())}.",
                Step(Move.CHAT),
            )
        gathering.make_host(story, seat)


def leave(*, actor: Actor, number: int) -> None:
    with playing(number, actor, Move.LEAVE) as (story, seat):
        require_free(seat)
        vacate(story, seat, f"{seat.name} leaves the story.")


def unseat(*, actor: Actor, number: int, who: int) -> None:
    """Before the deal the host may unseat anyone; after it, only someone who is away."""
    with hosting(number, actor, Move.UNSEAT) as story:
        seat = story.seated(who)
        if seat.host:
            raise Refusal("You can't unseat yourself.", Step(Move.LEAVE))
        stalling = story.sidelined(seat) and story.overdue(seat)
        if story.game.phase == Phase.PLAYING and not (seat.absent or stalling):
            raise Refusal(
                f"{seat.name} is not away. A player is away once a conflict has had to skip them.",
                Step(Move.NUDGE),
            )
        evict(story, seat)


def evict(story: StoryState, seat: Seat) -> None:
    conflict = story.conflict_of(seat)
    if conflict and not story.sidelined(seat):
        skip = [steps.skipping(story, seat)] if story.holding_up(seat) else []
        raise Refusal(
            f"{seat.name} is in conflict {conflict.number}, which must finish first.", *skip
        )
    vacate(story, seat, f"{seat.name} is unseated.")
    story.record(Kind.LEFT, "You no longer have a seat in this story.", to=[seat])
    seat.untold = not people.online(seat.character_id)


def vacate(story: StoryState, seat: Seat, summary: str) -> None:
    dealt = story.game.phase == Phase.PLAYING
    if dealt:
        summary += " Their Oaths close, and their cards are dealt out."
    story.record(Kind.LEFT, summary, player=seat.name)
    for conflict, _ in story.parts(seat):
        effects.lapse(story, conflict)
        flow.advance(story, conflict)
    seat.playing, seat.claim, seat.chosen_at = False, "", None
    _close_oaths(story, seat)
    if dealt:
        _deal_out(story, seat)
    else:
        seat.place = 0
    heirs = sorted((other for other in story.players if not other.gone), key=lambda s: s.away)
    if seat.host and heirs:
        gathering.make_host(story, heirs[0])
    seat.host = False
    if not heirs:
        story.game.ending = story.game.ending or Ending.FEW
        pacing.finish(story)


def _close_oaths(story: StoryState, seat: Seat) -> None:
    for oath in list(story.oaths):
        if oath.seat == seat and story.game.phase == Phase.GATHERING:
            swearing.discard(story, oath)
        elif oath.seat == seat and oath.open:
            oath.status = OathStatus.CLOSED
        elif oath.target == seat and oath.open:
            oath.target = None
            summary = f"{oath.seat.name} must pick a new target for the Oath of {oath.aspect}."
            story.record(Kind.LEFT, summary)


def _deal_out(story: StoryState, seat: Seat) -> None:
    players = {other.place: other for other in story.players}
    sizes = {place: cards.size(other.purse) for place, other in players.items()}
    for place, share in dealing.deal_out(seat.purse, sizes, dice.source).items():
        story.record(
            Kind.DEALT,
            f"From {seat.name}'s purse you are dealt {cards.written(share)}.",
            to=[players[place]],
            cards=effects.hand_over(seat, players[place], share),
        )
