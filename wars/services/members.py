"""Joining, leaving, handing over and claiming a captain's seat."""

from datetime import timedelta

from parley.core import conf as core_conf
from parley.core import journal, limits, words
from parley.core.errors import Refusal
from parley.core.people import Actor
from parley.core.steps import Step

from ..journal import Kind
from ..models import Member
from ..rules.moves import Move
from ..rules.vocabulary import Phase
from ..state import WarState
from . import alts, ledger, openings, seating

LATER = "when the next opening comes"


def join(*, actor: Actor, number: int, side: int) -> None:
    with WarState.move(number, actor, outsider=True) as war:
        if war.game.practice:
            raise war.missing(number)
        war.require_open()
        war.require(Move.JOIN)
        member, name = sit(war, actor), war.sides[side].name
        if member.playing and member.side == side:
            raise Refusal(f"You are on {name}'s side already.")
        _require_handed_over(war, member)
        war.require_room(actor)
        alts.require_unbarred(war, member, side)
        if war.phase is Phase.OPENING or (war.claimable(side) and member not in war.captains):
            seating.enlist(war, member, side)
            return
        member.joining, member.leaving, member.invited = side, False, not member.playing
        summary = f"{member.name} will join {name}'s side {LATER}."
        war.record(Kind.QUEUED, summary, to=[member, *war.players])


def sit(war: WarState, actor: Actor) -> Member:
    """The actor's seat, with their sheet: someone who only watched has none yet."""
    member = war.sit(actor)
    member.sheet_id = member.sheet_id or ledger.sheet_id(war, actor)
    return member


def leave(*, actor: Actor, number: int) -> None:
    with WarState.play(number, actor, Move.LEAVE) as war:
        waiting = war.find(actor.id)
        if waiting and waiting.invited and not waiting.playing:
            unqueue(war, waiting)
            return
        member = war.player(actor)
        _require_handed_over(war, member)
        if war.phase is Phase.OPENING:
            seating.discharge(war, member)
            return
        member.leaving, member.joining = True, None
        war.record(Kind.QUEUED, f"{member.name} will leave {LATER}.", to=war.players)


def unqueue(war: WarState, member: Member) -> bool:
    """Withdraw what this member has queued for the next opening. False if there is nothing."""
    side = war.sides[member.side]
    if member.leaving or member.joining is not None:
        plan = "leave" if member.leaving else "join"
        member.leaving, member.joining, member.invited = False, None, False
    elif side.captain_id == member.pk and side.heir_id:
        plan, side.heir = "hand over", None
    else:
        return False
    summary = f"{member.name} will not {plan} after all."
    war.record(Kind.QUEUED, summary, to=[member, *war.players])
    return True


def hand_over(*, actor: Actor, number: int, who: int) -> None:
    with WarState.play(number, actor, Move.HAND_OVER) as war:
        captain, heir = war.captain(actor), war.find(who)
        if heir == captain:
            raise Refusal(
                "You are captain already. Name another member of your side.", Step(Move.WHO)
            )
        if heir is None or not heir.playing or heir.side != captain.side:
            raise Refusal("A new captain must be a member of your side.", Step(Move.WHO))
        if not alts.may_captain(war, heir, heir.side):
            raise Refusal(f"{heir.name} can't become captain now.", Step(Move.WHO))
        if war.phase is Phase.OPENING:
            seating.hand_over(war, heir)
            return
        war.sides[heir.side].heir = heir
        war.record(Kind.QUEUED, f"{heir.name} will become captain {LATER}.", to=war.players)


def claim(*, actor: Actor, number: int) -> None:
    with WarState.play(number, actor, Move.CLAIM) as war:
        member = war.player(actor)
        side, old = war.sides[member.side], war.captains[member.side]
        if member == old:
            raise Refusal("You are captain already.")
        returning = side.deposed_id == member.pk
        if not (returning or war.claimable(side.index)):
            idle = words.span(timedelta(seconds=core_conf.IDLE_SECONDS()))
            waited = f"has waited {words.span(war.waited_on(old))}"
            raise Refusal(
                f"The seat can be claimed once the war has waited {idle} on {old.name}. "
                f"It {waited if old.awaited_since else 'is not waiting on them'}.",
                Step(Move.NUDGE),
            )
        alts.require_unbarred(war, member, side.index)
        alts.require_two_players(war, member, war.captains[1 - side.index])
        side.deposed_id = None if returning else side.deposed_id or old.pk
        side.claimed_at = None if returning else war.now
        deed = "takes back" if returning else "claims"
        war.record(Kind.CAPTAIN, f"{member.name} {deed} the captain's seat from {old.name}.")
        replace_captain(war, member)


def replace_captain(war: WarState, member: Member) -> None:
    """In any phase. The new captain's clock starts afresh."""
    member.awaited_for = ""
    if seating.install(war, member):
        openings.reopen(war)


def talk_to_side(*, actor: Actor, number: int, text: str) -> None:
    with WarState.move(number, actor) as war:
        member = war.player(actor)
        team = [seat for seat in war.players if seat.side == member.side]
        summary = f"{member.name}, to your side only:"
        war.record(journal.TEAM, summary, text=limits.statement(text, "message"), to=team)


def _require_handed_over(war: WarState, member: Member) -> None:
    if member in war.captains and war.sides[member.side].heir_id is None:
        ways_out = (Move.HAND_OVER, Move.CONCEDE) if war.game.begun_at else (Move.ABANDON,)
        raise Refusal("A captain must hand over before leaving a side.", *map(Step, ways_out))
