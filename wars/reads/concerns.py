"""What to tell a member who is away, and when others may act in their absence."""

from collections.abc import Iterator

from parley.core import concerns as core
from parley.core import words
from parley.core.concerns import Concern, Cutoff, Reason

from .. import absence
from ..models import Member
from ..rules.handshakes import OfferKind
from ..rules.vocabulary import Phase
from ..state import WarState
from .own import Own
from .status import Status, status_of

_OWED = {
    Phase.DRAFTING: "Write the contract, or agree to it.",
    Phase.OPENING: "Declare your attack.",
    Phase.DECLARED: "Approve the attack, or deny it.",
    Phase.SPENDING: "Move counters, or say that you are ready.",
    Phase.FACTS: "Name your facts, and agree to them all.",
}


def cutoff(war: WarState, seat: Member) -> Cutoff | None:
    return core.upcoming(war, seat, _cutoffs(war, seat)) if seat.playing else None


def _cutoffs(war: WarState, member: Member) -> Iterator[Cutoff]:
    side, since = war.sides[member.side], member.awaited_since
    if side.claimed_at and absence.may_take_back(war, member):
        yield Cutoff("seat", side.claimed_at + war.two_waits, "your seat is the stand-in's in full")
    if since is None:
        return
    if war.game.lapses_at:
        yield Cutoff("lapse", war.game.lapses_at, "the challenge lapses")
        return
    mates = [m for m in war.players if m.side == side.index and m != member and not m.gone]
    claimable = absence.claimable_at(war, side.index)
    if claimable and war.game.begun_at and any(mate.established for mate in mates):
        yield Cutoff("overdue", claimable, "a teammate may claim your seat")
    else:
        yield Cutoff("overdue", since + war.wait, "you are overdue, and staff may step in")
    if forsaken := absence.forsaken_at(war, side.index):
        winning = ", and win it by forfeit" * bool(war.game.begun_at)
        yield Cutoff("forfeit", forsaken, f"the other side may end the war{winning}")
    overdue = absence.facts_overdue_at(war)
    if overdue and not any(map(war.on_holiday, war.captains)):
        yield Cutoff("press", overdue, "the turn may be closed with no facts")


def concerns(war: WarState, seat: Member) -> list[Concern]:
    if war.phase is Phase.ENDED:
        unanswered = seat.invited and seat.side == 1  # They never took up the challenge.
        return [] if unanswered else [*core.endings(war, seat)]
    view = status_of(war, seat.who)
    found = [*core.warnings(war, cutoff(war, seat))]
    if invited := view.guest.invitation:
        sentence = f"You are invited to join {view.sides[invited.side].name}'s side."
        found.append(Concern(Reason.INVITED, sentence))
    if view.me:
        found += [
            *_moves(war, seat, view, view.me),
            *_asked(view, view.me),
            *_remedies(view, view.me),
        ]
        if drafted := war.drafted_consequences().get(seat.pk):
            sentence = "A consequence is drafted for you."
            found.append(Concern(Reason.CONSEQUENCE, sentence, stamp="\n".join(drafted)))
    return found


def _moves(war: WarState, seat: Member, view: Status, me: Own) -> Iterator[Concern]:
    if not (seat.awaited_since or me.remedies.declaring):
        return
    if war.phase is Phase.CHALLENGED:
        yield Concern(Reason.CHALLENGED, f"{view.sides[0].name} challenges you to a war.")
        return
    tokens = [o.name for o in view.offers if o.token and o.side != me.side]
    owed = f"Answer the token on offer from {words.listed(tokens)}." if tokens else _OWED[war.phase]
    holding_up = [offer.pk for offer in war.offers if war.phase in offer.handshake.holds_up]
    kinds = (OfferKind.READY, OfferKind.FACTS, OfferKind.CONTRACT)[: 2 if view.begun else 3]
    stamp = f"{war.clock_key} {holding_up} {[view.version(kind) for kind in kinds]}"
    yield core.own_move(war, seat, owed, stamp)


def _asked(view: Status, me: Own) -> Iterator[Concern]:
    """What waits for a captain's answer, and holds up nothing."""
    offers = [o for o in view.offers if o.side != me.side and o.handshake.optional(view.phase)]
    asked = [f"{offer.name}'s {offer.handshake.noun} waits for your answer." for offer in offers]
    if not view.sides[me.side].stand_in:
        asked += [
            f"{caller.name} asks to join your side." for caller in me.callers if caller.asking
        ]
    if me.captain and asked:
        yield Concern(Reason.WAITING, " ".join(asked[:3]), "answer", " ".join(asked))


def _remedies(view: Status, me: Own) -> Iterator[Concern]:
    open_to = me.remedies
    if open_to.take_back:
        holder = view.sides[me.side].captain.name
        yield Concern(Reason.CLAIMED, f"{holder} has claimed your seat. You can take it back.")
    if late := open_to.claim:
        yield Concern(Reason.WAITING, f"{late.clause}, so you may stand in as captain.", "claim")
    if late := open_to.ending:
        yield Concern(Reason.WAITING, f"{late.clause}, so you may end the war.", "end")
    elif open_to.facts:
        yield Concern(Reason.WAITING, "You may close the turn with no facts.", "press")
