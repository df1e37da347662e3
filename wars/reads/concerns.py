"""What to tell a member who is away, and when others may act in their absence."""

from collections.abc import Iterator

from parley.core.games import concerns as core
from parley.core.games.concerns import Concern, Cutoff, Reason

from ..models import Member
from ..rules.handshakes import OfferKind
from ..rules.moves import Phase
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
    return core.upcoming(war, _cutoffs(war)) if seat.awaited_since else None


def _cutoffs(war: WarState) -> Iterator[Cutoff]:
    if war.game.lapses_at:
        yield Cutoff("lapse", war.game.lapses_at, "the challenge lapses")
    elif war.timed:
        then = "the other side may end the war, and win it by forfeit"
        yield Cutoff("forfeit", war.clock.reserve_ends, then, war.clock.wait_ends)


def concerns(war: WarState, seat: Member) -> list[Concern]:
    if war.phase is Phase.ENDED:
        unanswered = seat.invited and seat.side == 1  # They never took up the challenge.
        return [] if unanswered else [*core.endings(war, seat)]
    view = status_of(war, seat.who)
    found = [*core.warnings(war, cutoff(war, seat))]
    if invited := view.guest.invitation:
        sentence = f"You are invited to join {view.sides[invited.side].label}."
        found.append(Concern(Reason.INVITED, sentence))
    if view.me:
        found += [
            *_moves(war, seat, view),
            *_asked(view, view.me),
            *_remedies(view, view.me),
        ]
        if drafted := war.drafted_consequences().get(seat.pk):
            sentence = "A consequence is drafted for you."
            found.append(Concern(Reason.CONSEQUENCE, sentence, stamp="\n".join(drafted)))
    return found


def _moves(war: WarState, seat: Member, view: Status) -> Iterator[Concern]:
    if not seat.awaited_since:
        return
    if war.phase is Phase.CHALLENGED:
        yield Concern(Reason.CHALLENGED, f"{view.sides[0].name} challenges you to a war.")
        return
    offers = [offer.pk for offer in war.offers if not offer.handshake.optional(war.phase)]
    kinds = (OfferKind.READY, OfferKind.FACTS) if view.begun else (OfferKind.CONTRACT,)
    stamp = f"{war.chapter} {war.phase} {offers} {[view.version(kind) for kind in kinds]}"
    yield Concern(Reason.WAITING, _OWED[war.phase], "move", stamp)


def _asked(view: Status, me: Own) -> Iterator[Concern]:
    """What waits for a captain's answer, and holds up nothing."""
    theirs = (offer for offer in view.offers if offer.side != me.side)
    offers = [offer for offer in theirs if offer.token or offer.handshake.optional(view.phase)]
    asked = [f"{offer.name}'s {offer.handshake.noun} waits for your answer." for offer in offers]
    asked += [f"{caller.name} asks to join your side." for caller in me.callers if caller.asking]
    if me.captain and asked:
        yield Concern(Reason.WAITING, " ".join(asked[:3]), "answer", " ".join(asked))


def _remedies(view: Status, me: Own) -> Iterator[Concern]:
    open_to = me.remedies
    if open_to.take_back:
        holder = view.sides[me.side].captain.name
        yield Concern(Reason.CLAIMED, f"{holder} has claimed your seat. You can take it back.")
    if late := open_to.claim:
        yield Concern(Reason.WAITING, f"{late.clause}, so you may claim the seat.", "claim")
    if late := open_to.ending:
        yield Concern(Reason.WAITING, f"{late.clause}, so you may end the war.", "end")
    elif open_to.facts:
        yield Concern(Reason.WAITING, "You may close the turn in dispute.", "press")
