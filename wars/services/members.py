"""Who is on each side, and who leads it."""

from parley.core import limits, people, words
from parley.core.errors import Refusal
from parley.core.games import access
from parley.core.people import Actor, blocks, play_lock
from parley.core.record import journal
from parley.core.settings import conf
from parley.core.steps import Step

from .. import absence, loadouts
from ..journal import Kind
from ..models import Entry, Member
from ..rules.moves import Move, Phase
from ..state import WarState
from . import alts, ledger, openings, seating, texts

# Who is on a side: joining, leaving, inviting, dismissing and handing over.

LATER = "when the next opening comes"


def join(*, actor: Actor, number: int, side: int) -> None:
    """Join a side, or queue for it."""
    with WarState.move(number, actor) as war:
        if war.game.practice:
            raise war.missing(number)
        if actor.id > 0:  # A sample's own cast joins it as it is made.
            war.access.require_real()
        war.require_open()
        war.require(Move.JOIN)
        access.require_seat(war, actor.id)
        member, name = sit(war, actor), war.sides[side].name
        if member.playing and member.side == side:
            raise Refusal(f"You are on {name}'s side already.")
        if member.joining == side:
            raise Refusal(f"You are queued for {name}'s side already.")
        _require_handed_over(war, member)
        war.access.require_room(actor)
        blocks.require_unblocked(actor, war.captains[side].actor)
        _require_welcome(war, member, side)
        alts.require_unopposed(war, member, side)
        alts.require_unbarred(war, member, side)
        _require_place(war, member, side)
        member.joining, member.leaving, member.invited = side, False, not member.playing
        if war.asking(member):
            member.asked_at = war.now
            _tell_sides(war, member, f"{member.ref} asks to join {war.sides[side].ref}'s side.")
        else:
            _admit(war, member, side)


def _require_welcome(war: WarState, member: Member, side: int) -> None:
    """A dismissal holds for all of that player's characters. Only they are told so."""
    dismissed = (seat for seat in war.seats if side in seat.dismissed_from)
    if member.invited_to != side and any(
        seat == member or alts.same_player(war, member, seat) for seat in dismissed
    ):
        raise Refusal(
            f"You were dismissed from {war.sides[side].name}'s side, "
            "and can come back only if its captain invites you."
        )


def _require_place(war: WarState, member: Member, side: int) -> None:
    """Some places are kept for invitations, so that a rival's friends can't fill a side."""
    most = conf.SIDE_MEMBERS()
    if member.invited_to != side and _places_taken(war, side) >= most - most // 5:
        raise Refusal(
            f"{war.sides[side].name}'s side has reached its limit of {most - most // 5:,} "
            "for open joining. Ask its captain to invite you.",
            Step(Move.LIST),
        )


def _places_taken(war: WarState, side: int) -> int:
    return sum(side in _places(seat) and not seat.gone for seat in war.seats)


def _places(member: Member) -> set[int | None]:
    """The sides that they are on, queued for or invited to."""
    return {member.side if member.playing else None, member.joining, member.invited_to} - {None}


def _admit(war: WarState, member: Member, side: int) -> None:
    if war.opening_for(side) and (war.opening_for(member.side) or not member.playing):
        seating.enlist(war, member, side)
    else:
        _tell_sides(war, member, f"{member.ref} will join {war.sides[side].ref}'s side {LATER}.")


def _tell_sides(war: WarState, member: Member, summary: str, kind: Kind = Kind.QUEUED) -> None:
    war.record(kind, summary, to=[member, *war.players])


def invite(*, actor: Actor, number: int, whom: Actor) -> None:
    """Let in someone who has asked, or else ask them. Either way they may later claim the seat."""
    with WarState.play(number, actor, Move.INVITE) as war:
        captain = war.captain(actor)
        if war.game.practice:
            raise Refusal("Nobody else can join a practice.")
        war.access.require_real()
        side = captain.side
        sent = Entry.objects.filter(game_id=number, kind=Kind.INVITED, seat__side=side)
        access.require_invitation(war, whom.id, sent=sent)
        member = sit(war, whom)
        if member.playing and member.side == side and not member.trusted:
            member.trusted = True
            summary = f"{captain.ref} invites {member.ref} to stand in, if the need comes."
            _tell_sides(war, member, summary, Kind.INVITED)
            return
        if member.joining != side:
            blocks.require_unblocked(actor, whom)
        play_lock.require_other(whom)
        if member in war.captains or (member.playing and member.side == side):
            where = "on your side already" if member.side == side else "the other side's captain"
            raise Refusal(f"{member.name} is {where}.", Step(Move.WHO))
        if member.invited_to == side:
            raise Refusal(f"{member.name} is invited already.", Step(Move.WHO))
        if member.invited_to is not None and member.joining != side:
            raise Refusal(
                f"{member.name} has an invitation from the other side. "
                "You can let them in once they decline it, or ask to join yours.",
                Step(Move.WHO),
            )
        if member.joining != side and _places_taken(war, side) >= conf.SIDE_MEMBERS():
            raise Refusal(
                f"Your side has reached the limit of {conf.SIDE_MEMBERS():,}, with those queued "
                "or invited. Dismiss someone first.",
                Step(Move.DISMISS),
            )
        member.invited_to, member.invited = side, not member.playing
        member.dismissed_from = [each for each in member.dismissed_from if each != side]
        summary = f"{captain.ref} invites {member.ref} to join {war.sides[side].ref}'s side."
        _tell_sides(war, member, summary, Kind.INVITED)
        if member.joining == side:
            _admit(war, member, side)
        else:
            member.asked_at = war.now


def dismiss(*, actor: Actor, number: int, who: int) -> None:
    """Remove a member at once, or turn away someone who is queued, asking or invited."""
    with WarState.play(number, actor, Move.DISMISS) as war:
        captain, member = war.full_captain(actor, "dismiss anyone"), war.find(who)
        side = war.sides[captain.side]
        if member == captain:
            raise Refusal("You can't dismiss yourself. Hand over first.", Step(Move.HAND_OVER))
        if member is None or not _dismissable(member, side.index):
            raise Refusal("They are not on your side, or asking to join it.", Step(Move.WHO))
        gone_already = not (member.playing or member.invited)
        member.dismissed_from = sorted({*member.dismissed_from, side.index})
        member.joining = None if member.joining == side.index else member.joining
        member.invited_to = None if member.invited_to == side.index else member.invited_to
        if member.playing and member.side == side.index:
            summary = f"{captain.ref} dismisses {member.ref} from {side.ref}'s side."
            seating.discharge(war, member, summary)
        else:
            war.record(Kind.QUEUED, f"{captain.ref} turns {member.ref} away.", to=war.players)
        member.invited = not member.playing and (member.joining, member.invited_to) != (None, None)
        if gone_already:
            return
        member.untold = war.access.visible and not member.follows and not people.online(who)
        summary = f"{member.ref} is barred from {side.ref}'s side until its captain invites them."
        war.record(Kind.QUEUED, summary, to=[member])


def _dismissable(member: Member, side: int) -> bool:
    """Also someone who has left or withdrawn, who could otherwise come and go for ever."""
    places = _places(member)
    lapsed = not places and member.sheet_id is not None and side not in member.dismissed_from
    return side in places or lapsed


def name_side(*, actor: Actor, number: int, name: str) -> None:
    """An empty name takes it away."""
    with WarState.play(number, actor, Move.NAME) as war:
        captain = war.captain(actor)
        side, title = war.sides[captain.side], limits.name(name) if name else ""
        if title == side.title:
            raise Refusal(f"Your side has {'that' if title else 'no'} name already.")
        if title and _passes_for(war, title, 1 - captain.side):
            raise Refusal("That could be taken for the other side.", Step(Move.NAME))
        side.given_title = war.write(title, captain)
        deed = "names their side:" if title else "takes away their side's name."
        war.record(Kind.NAMED, f"{captain.ref} {deed}", text=side.given_title, side=side.index)
        texts.reread(war)


def _passes_for(war: WarState, title: str, side: int) -> bool:
    """Does it look like the name of that side, or of anyone on it?"""
    theirs = [war.sides[side].name, *(m.name for m in war.players if m.side == side)]
    names = {*theirs, *(f"{name}'s side" for name in theirs), war.sides[side].title}
    looks = words.looks(title)
    return any(looks & words.looks(name) for name in names if name)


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
        if member in war.captains and war.stand_in(member.side):
            war.record(Kind.CAPTAIN, f"{member.ref} no longer stands in as captain.")
            replace_captain(war, absence.rightful(war, member.side))
        _require_handed_over(war, member)
        if war.opening_for(member.side):
            seating.discharge(war, member)
            return
        member.leaving, member.joining = True, None
        war.record(Kind.QUEUED, f"{member.ref} will leave {LATER}.", to=war.players)


def unqueue(war: WarState, member: Member) -> bool:
    """Withdraw what this member has queued for the next opening. False if there is nothing."""
    side = war.sides[member.side]
    if member.leaving or member.joining is not None or member.invited_to is not None:
        plan = "leave" if member.leaving else "join"
        member.leaving, member.joining, member.invited_to, member.invited = False, None, None, False
    elif side.captain_id == member.pk and side.heir_id:
        plan, side.heir = "hand over", None
    else:
        return False
    _tell_sides(war, member, f"{member.ref} will not {plan} after all.")
    return True


def hand_over(*, actor: Actor, number: int, who: int) -> None:
    with WarState.play(number, actor, Move.HAND_OVER) as war:
        captain, heir = war.full_captain(actor, "hand over"), war.find(who)
        if heir == captain:
            raise Refusal(
                "You are captain already. Name another member of your side.", Step(Move.WHO)
            )
        if heir is None or not heir.playing or heir.side != captain.side:
            raise Refusal("A new captain must be a member of your side.", Step(Move.WHO))
        if not alts.may_captain(war, heir, heir.side):
            raise Refusal(f"{heir.name} can't become captain now.", Step(Move.WHO))
        loadouts.require_stats(war.game, heir)
        if war.opening_for(heir.side):
            seating.hand_over(war, heir)
            return
        war.sides[heir.side].heir = heir
        war.record(Kind.QUEUED, f"{heir.ref} will become captain {LATER}.", to=war.players)


def talk_to_side(*, actor: Actor, number: int, text: str) -> list[str]:
    """Returns the names of the others on the side."""
    with WarState.move(number, actor) as war:
        member = war.player(actor)
        team = [seat for seat in war.players if seat.side == member.side]
        summary = f"{member.ref}, to your side only:"
        war.record(journal.TEAM, summary, text=limits.statement(text, "message"), to=team)
        return [seat.name for seat in team if seat != member]


def _require_handed_over(war: WarState, member: Member) -> None:
    if member in war.captains and war.sides[member.side].heir_id is None:
        ways_out = (Move.HAND_OVER, Move.CONCEDE) if war.game.begun_at else (Move.ABANDON,)
        raise Refusal("A captain must hand over before leaving a side.", *map(Step, ways_out))


# Standing in for an absent captain. A claim buys no time: the clock goes with the seat.


def claim(*, actor: Actor, number: int) -> None:
    with WarState.play(number, actor, Move.CLAIM) as war:
        member = war.player(actor)
        holder, rightful = war.captains[member.side], absence.rightful(war, member.side)
        if not (absence.may_take_back(war, member) or absence.may_claim(war, member)):
            raise _not_open(war, member)
        alts.require_unbarred(war, member, member.side)
        alts.require_two_players(war, member, war.captains[1 - member.side])
        loadouts.require_stats(war.game, member)
        standing_in = member != rightful and not war.lost(rightful)
        if member == rightful:
            summary = f"{member.ref} takes back the captain's seat from {holder.ref}."
        elif standing_in:
            summary = f"{member.ref} claims the captain's seat, and stands in for {rightful.ref}."
        else:
            summary = f"{member.ref} takes the place of {rightful.ref} as captain, in full."
        war.record(Kind.CAPTAIN, summary)
        replace_captain(war, member, standing_in_for=rightful if standing_in else None)


def _not_open(war: WarState, member: Member) -> Refusal:
    captain = war.captains[member.side]
    if member == captain:
        return Refusal("You are captain already.")
    if not member.trusted:
        return Refusal("Only a member whom the captain has invited can claim the seat.")
    if war.paused:
        return Refusal("The clock is stopped, so no seat can be claimed.")
    if war.clock.mover != member.side:
        return Refusal("Your side doesn't have the move, so its seat can't be claimed.")
    left = words.span(war.clock.wait_ends - war.now)
    return Refusal(
        f"The seat can be claimed when your side's wait ends, in {left}.", Step(Move.NUDGE)
    )


def replace_captain(war: WarState, member: Member, standing_in_for: Member | None = None) -> None:
    """In any phase. It withdraws the old captain's declaration, unless that must stand."""
    undeclares = (
        war.phase is Phase.DECLARED and war.attacking(member) and member not in war.captains
    )
    seating.install(war, member, standing_in_for)
    if undeclares and war.clock.may_withdraw:
        openings.reopen(war, war.clock.withdrawn(war.waits.clock_time))
