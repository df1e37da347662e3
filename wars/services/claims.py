"""Standing in for an absent captain."""

from contextlib import nullcontext

from django.utils import timezone

from parley.core import conf as core_conf
from parley.core import words
from parley.core.clocks import wait_under
from parley.core.errors import Refusal
from parley.core.people import Actor
from parley.core.steps import Step

from .. import absence
from ..journal import Kind
from ..models import Member, Side
from ..rules.handshakes import OfferKind
from ..rules.moves import Move
from ..rules.vocabulary import Phase
from ..state import WarState
from . import alts, clocks, closing, openings, seating


def claim(*, actor: Actor, number: int) -> None:
    with WarState.play(number, actor, Move.CLAIM) as war:
        member = war.player(actor)
        side, old = war.sides[member.side], war.captains[member.side]
        if member == old:
            raise Refusal("You are captain already.")
        if not absence.may_claim(war, member):
            if war.phase is Phase.FACTS:
                war.require_unheld()
            raise _too_soon(war, member)
        alts.require_unbarred(war, member, side.index)
        alts.require_two_players(war, member, war.captains[1 - side.index])
        if absence.may_take_back(war, member):
            side.deposed, side.claimed_at = None, None
            summary = f"{member.ref} takes back the captain's seat from {old.ref}."
        else:
            side.deposed_id = side.deposed_id if war.stand_in(side.index) else old.pk
            side.claimed_at = war.now
            summary = (
                f"{member.ref} claims the captain's seat from {old.ref}, "
                f"and stands in for {words.span(war.two_waits)} before it is theirs in full."
            )
        war.record(Kind.CAPTAIN, summary)
        # Deleting whoever declared must buy no more time than cancelling would.
        attack = war.offer(OfferKind.DECLARATION)
        withdrawn = attack if attack and attack.member_id == old.pk and old.gone else None
        with clocks.withdrawing(war, withdrawn) if withdrawn else nullcontext():
            replace_captain(war, member)


def _too_soon(war: WarState, member: Member) -> Refusal:
    side, old = war.sides[member.side], war.captains[member.side]
    if war.paused:
        return Refusal("The clocks are stopped, so no seat can be claimed.")
    if absence.claimable(war, side.index):
        return Refusal("Only someone who was on the side before this wait began can claim it.")
    waited = min(war.waited_on(old), war.now - (side.seated_at or war.game.created_at))
    so_far = f"has waited {words.span(waited)}" if old.awaited_since else "is not waiting on them"
    return Refusal(
        f"The seat can be claimed once the war has waited {words.span(war.wait)} on {old.name}. "
        f"It {so_far}.",
        Step(Move.NUDGE),
    )


def replace_captain(war: WarState, member: Member) -> None:
    """In any phase. The side's clock runs on, but its first new captain of a turn gets a wait.

    Only the first, or two teammates could stall by snatching the seat back and forth.
    """
    side = war.sides[member.side]
    side.seated_at, side.spared_at = war.clock_time, side.spared_at or war.clock_time
    if seating.install(war, member):
        openings.reopen(war)


def confirmations_due() -> list[int]:
    """The wars in which a stand-in has served their time."""
    claimed = Side.objects.filter(
        claimed_at__isnull=False, game__ended_at=None, game__paused_at=None
    )
    now, times = timezone.now(), core_conf.END_ALONE_TIMES()
    rows = claimed.values_list("game_id", "game__terms", "claimed_at")
    return sorted({n for n, terms, at in rows if at and at + times * wait_under(terms) <= now})


def confirm(*, number: int) -> None:
    """Make each such stand-in captain in full, and close a last turn that waited for it."""
    with WarState.move(number, None) as war:
        for side in war.sides:
            if side.claimed_at and not war.stand_in(side.index):
                side.deposed, side.claimed_at = None, None
                name = war.captains[side.index].ref
                war.record(Kind.CAPTAIN, f"{name} is now captain in full.")
        closing.release(war)
