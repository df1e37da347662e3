"""Going on without someone: skipping, leaving, unseating, and passing the host's seat on.

Someone who is skipped after they submitted betrays without prose and takes the dictated Oath, since
they made the choice themselves. One who has put that choice off doesn't count towards the bar on
rematches, and may be unseated like anyone who is away, or they could stop a table of three by
staying silent. If they then destroy, that waits until the opponent is out of conflict, as it could
take cards from a sealed bid.
"""

from datetime import timedelta

from django.db import transaction

from parley.core import people, words
from parley.core.errors import Refusal
from parley.core.people import Actor
from parley.core.steps import Step
from parley.core.storage.texts import NOTHING, ref
from parley.core.storage.work import unit_of_work

from ..journal import Kind
from ..models import Seat
from ..reads import steps
from ..rules import cards, dealing
from ..rules.moves import Move
from ..rules.vocabulary import ConflictPhase, Ending, OathStatus, Phase
from ..state import StoryState
from . import door, effects, flow, pacing, swearing
from .base import hosting, playing, require_free

AWAY = "and counts as away until they next play"


def skip(*, actor: Actor, number: int, who: int | None = None) -> None:
    with playing(number, actor, Move.SKIP) as (story, seat):
        late = story.seated(who) if who else _only_late(story, seat)
        if late == seat:
            raise Refusal("You can't skip yourself.")
        require_awaited(story, late)
        if not story.overdue(late):
            waited = story.waits.waited_on(late)
            raise Refusal(
                f"The conflict has waited {words.span(waited)} on {late.name}. "
                f"You can skip them in {words.span(story.waits.wait - waited)}.",
                Step(Move.NUDGE),
            )
        pass_over(story, late)


def _only_late(story: StoryState, seat: Seat) -> Seat:
    awaited = [other for other in story.players if story.may_skip(seat, other)]
    overdue = [other for other in awaited if story.overdue(other)]
    facing = [other for other in overdue if seat.held_by and other.held_by == seat.held_by]
    if not awaited:
        raise Refusal("No conflict is waiting on anyone else.")
    if len(facing or overdue) > 1:
        skips = [steps.skipping(story, other) for other in overdue]
        raise Refusal("More than one player is overdue. Say which.", *skips)
    return max(facing or overdue or awaited, key=story.waits.waited_on)


def require_awaited(story: StoryState, seat: Seat) -> None:
    if not story.holding_up(seat):
        raise Refusal(f"No conflict is waiting on {seat.name}.")


def pass_over(story: StoryState, seat: Seat) -> None:
    """Until they play again, each step that they owe in these conflicts takes its default.

    Otherwise each step would cost another wait.
    """
    seat.away_since = seat.away_since or seat.awaited_since or story.now
    for conflict, side in story.holding_up(seat):
        side.skipped = True
        how = "as their character is deleted" if seat.gone else AWAY
        story.record(Kind.SKIPPED, f"{seat.ref} is skipped, {how}.", chapter=conflict.number)
        other = conflict.other(side)
        if conflict.phase is ConflictPhase.DESCRIBE and not other.revealed:
            flow.reveal(story, conflict, other, cards.minus(other.bid, other.shown), "")


def leave(*, actor: Actor, number: int) -> None:
    """Give up a seat, a request for one, or an invitation."""
    with transaction.atomic(savepoint=False):
        seat = StoryState.load(number, actor, lock=True).find(actor.id)
        if seat and seat.door_at:
            _walk_away(actor, number)
            return
        with playing(number, actor, Move.LEAVE) as (story, seat):
            require_free(seat)
            vacate(story, seat, f"{seat.ref} leaves the story.")


def _walk_away(actor: Actor, number: int) -> None:
    with StoryState.move(number, actor) as story:
        seat = story.sit(actor)
        deed = "declines the invitation" if seat.invited else "no longer asks for a seat"
        door.close_to(story, seat, f"{seat.ref} {deed}.")


def unseat(*, actor: Actor, number: int, who: int, move: Move = Move.UNSEAT) -> None:
    """Before the deal the host may turn anyone away; after it, only someone who holds up play.

    One who never swears would otherwise block the start.
    """
    with hosting(number, actor, move) as story:
        if waiting := next((seat for seat in story.at_the_door if seat.who == who), None):
            door.turn_away(story, waiting)
            return
        seat = story.seated(who)
        if seat.host:
            raise Refusal("You can't unseat yourself.", Step(Move.LEAVE))
        if story.game.phase == Phase.PLAYING and not story.may_unseat(seat):
            due = story.unseatable_at(seat)
            cause = f"{seat.name} is not holding up the story."
            if due:
                left = words.span(due - story.now)
                cause = f"{seat.name} can be unseated in {left}, if they stay away."
            raise Refusal(cause, Step(Move.NUDGE))
        evict(story, seat)


def evict(story: StoryState, seat: Seat) -> None:
    if conflict := story.pinned_down(seat):
        skip = [steps.skipping(story, seat)] if story.holding_up(seat) else []
        raise Refusal(
            f"{seat.name} is in conflict {conflict.number}, which must finish first.", *skip
        )
    if (conflict := story.conflict_of(seat)) and not story.sidelined(seat):
        flow.void(story, conflict)
    vacate(story, seat, f"{seat.ref} is unseated.")
    story.record(Kind.LEFT, "You no longer have a seat in this story.", to=[seat])
    seat.barred, seat.untold = True, not people.online(seat.character_id)


def vacate(story: StoryState, seat: Seat, summary: str) -> None:
    """Take a player out of the story.

    Every card must stay within reach, so their purse is dealt out. A leaving host's seat passes on.
    """
    dealt = story.game.phase == Phase.PLAYING
    if dealt:
        summary += " Their Oaths close, and their cards are dealt out."
    story.record(Kind.LEFT, summary)
    pacing.keep_leverage(story, [seat])
    for conflict, _ in story.parts(seat):
        effects.lapse(story, conflict)
        flow.advance(story, conflict)
    seat.playing, seat.claim, seat.chosen_at = False, NOTHING, None
    _close_oaths(story, seat)
    if dealt:
        _deal_out(story, seat)
    else:
        seat.place = 0
    heirs = [other for other in story.players if not other.gone]
    heirs.sort(key=lambda other: (other.away, bool(story.waits.on_holiday(other))))
    if seat.host and heirs:
        appoint(story, heirs[0])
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
            summary = f"{oath.seat.ref} must pick a new target for the Oath of {oath.ref}."
            story.record(Kind.LEFT, summary)


def _deal_out(story: StoryState, seat: Seat) -> None:
    players = {other.place: other for other in story.players}
    sizes = {place: cards.size(other.purse) for place, other in players.items()}
    for place, share in dealing.deal_out(seat.purse, sizes, dealing.source).items():
        story.record(
            Kind.DEALT,
            f"From {seat.ref}'s purse you are dealt {cards.written(share, ref)}.",
            to=[players[place]],
            cards=effects.hand_over(seat, players[place], share),
        )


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
