"""Going on without someone: skipping, leaving, unseating and claiming the host's seat."""

from datetime import timedelta

from parley.core import conf as core_conf
from parley.core import people, words
from parley.core.errors import Refusal
from parley.core.people import Actor

from .. import chance
from ..journal import Kind
from ..models import Seat
from ..rules import cards, dealing
from ..rules.terms import Ending, OathStatus, Phase, Step
from ..table import StoryTable
from . import effects, flow, gathering, pacing, swearing
from .base import hosting, playing, require_dealt, require_free


def skip(*, actor: Actor, number: int, player: str = "") -> None:
    with playing(number, actor) as (table, seat):
        require_dealt(table)
        late = table.named(player) if player else _only_late(table, seat)
        if late == seat:
            raise Refusal("You can't skip yourself.")
        require_awaited(table, late)
        if not table.may_skip(seat, late):
            raise Refusal(f"Only the host or {late.name}'s opponent can skip them.", "+story/nudge")
        if not table.overdue(late):
            waited = table.waited_on(late)
            raise Refusal(
                f"The conflict has waited {words.span(waited)} on {late.name}. "
                f"You can skip them in {words.span(_patience() - waited)}.",
                "+story/nudge",
            )
        pass_over(table, late)


def _patience() -> timedelta:
    return timedelta(seconds=core_conf.IDLE_SECONDS())


def _only_late(table: StoryTable, seat: Seat) -> Seat:
    awaited = [other for other in table.players if table.may_skip(seat, other)]
    overdue = [other for other in awaited if table.overdue(other)]
    facing = [other for other in overdue if seat.held_by and other.held_by == seat.held_by]
    if not awaited:
        raise Refusal("No conflict that you could skip is waiting on anyone else.")
    if len(facing or overdue) > 1:
        skips = [f"+story/skip {table.handles()[other.pk]}" for other in overdue]
        raise Refusal("More than one player is overdue. Say which.", *skips)
    return max(facing or overdue or awaited, key=table.waited_on)


def require_awaited(table: StoryTable, seat: Seat) -> None:
    if not table.holding_up(seat):
        raise Refusal(f"No conflict is waiting on {seat.name}.")


def pass_over(table: StoryTable, seat: Seat) -> None:
    """Until they play again, each step that they owe in these conflicts takes its default."""
    seat.away = True
    for scene, side in table.holding_up(seat):
        side.skipped = True
        summary = f"{seat.name} is skipped, and counts as away until they next play."
        table.record(Kind.SKIPPED, summary, chapter=scene.number)
        other = scene.other(side)
        if scene.step is Step.DESCRIBE and not other.revealed:
            flow.reveal(table, scene, other, cards.minus(other.bid, other.shown), "")


def claim_host(*, actor: Actor, number: int) -> None:
    with playing(number, actor) as (table, seat):
        table.require_open()
        if not seat.host and not table.host_idle:
            raise Refusal(
                f"{table.host} is still hosting. The seat can be claimed once they have been "
                f"skipped, or have made no move for {words.span(_patience())}.",
                "+story/chat ...",
            )
        gathering.make_host(table, seat)


def leave(*, actor: Actor, number: int) -> None:
    with playing(number, actor) as (table, seat):
        table.require_open()
        require_free(seat)
        vacate(table, seat, f"{seat.name} leaves the story.")


def unseat(*, actor: Actor, number: int, player: str) -> None:
    """Before the deal the host may unseat anyone; after it, only someone who is away."""
    with hosting(number, actor) as table:
        seat = table.named(player, "+story/unseat <player>")
        if seat.host:
            raise Refusal("You can't unseat yourself.", "+story/leave")
        stalling = table.sidelined(seat) and table.overdue(seat)
        if table.game.phase == Phase.PLAYING and not (seat.absent or stalling):
            raise Refusal(
                f"{seat.name} is not away. A player is away once a conflict has had to skip them.",
                "+story/nudge",
            )
        evict(table, seat)


def evict(table: StoryTable, seat: Seat) -> None:
    scene = table.scene_of(seat)
    if scene and not table.sidelined(seat):
        skip = [f"+story/skip {table.handles()[seat.pk]}"] if table.holding_up(seat) else []
        raise Refusal(f"{seat.name} is in conflict {scene.number}, which must finish first.", *skip)
    vacate(table, seat, f"{seat.name} is unseated.")
    table.record(Kind.LEFT, "You no longer have a seat in this story.", to=[seat])
    seat.untold = not people.online(seat.character_id)


def vacate(table: StoryTable, seat: Seat, summary: str) -> None:
    dealt = table.game.phase == Phase.PLAYING
    if dealt:
        summary += " Their Oaths close, and their cards are dealt out."
    table.record(Kind.LEFT, summary, player=seat.name)
    for scene, _ in table.parts(seat):
        effects.lapse(table, scene)
        flow.advance(table, scene)
    seat.playing, seat.claim, seat.chosen_at = False, "", None
    _close_oaths(table, seat)
    if dealt:
        _deal_out(table, seat)
    else:
        seat.place = 0
    heirs = sorted((other for other in table.players if not other.gone), key=lambda s: s.away)
    if seat.host and heirs:
        gathering.make_host(table, heirs[0])
    seat.host = False
    if not heirs:
        table.game.ending = table.game.ending or Ending.FEW
        pacing.finish(table)


def _close_oaths(table: StoryTable, seat: Seat) -> None:
    for oath in list(table.oaths):
        if oath.seat == seat and table.game.phase == Phase.GATHERING:
            swearing.discard(table, oath)
        elif oath.seat == seat and oath.open:
            oath.status = OathStatus.CLOSED
        elif oath.target == seat and oath.open:
            oath.target = None
            summary = f"{oath.seat.name} must pick a new target for the Oath of {oath.aspect}."
            table.record(Kind.LEFT, summary)


def _deal_out(table: StoryTable, seat: Seat) -> None:
    players = {other.place: other for other in table.players}
    sizes = {place: cards.size(other.purse) for place, other in players.items()}
    for place, share in dealing.deal_out(seat.purse, sizes, chance.source).items():
        table.record(
            Kind.DEALT,
            f"From {seat.name}'s purse you are dealt {cards.written(share)}.",
            to=[players[place]],
            cards=effects.hand_over(seat, players[place], share),
        )
