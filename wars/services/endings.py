"""Every way for a war to end, and its rewards."""

from parley.core import words
from parley.core.errors import Refusal
from parley.core.people import Actor

from .. import absence, conf
from ..journal import Kind
from ..models import Member, Section, Stake
from ..rules import economy
from ..rules.handshakes import OfferKind
from ..rules.moves import Ending, Move, Phase
from ..state import WarState
from . import fact_drafts, handshakes, ledger, openings


def end(*, actor: Actor, number: int, version: int | None = None) -> None:
    """Offer or agree to end in an opening, or end alone if the other captain has vanished."""
    with WarState.play(number, actor, Move.END_ALONE) as war:
        captain = war.captain(actor)
        waiting = war.offer(OfferKind.END)
        asked = waiting and waiting.side != captain.side
        if absence.forsaken(war, 1 - captain.side) and not asked:
            holdup = absence.holdup(war, 1 - captain.side)
            finish(war, Ending.ALONE, f"{holdup}, so {captain.ref} ends it.")
            return
        war.require(Move.END)
        if waiting is None:
            war.require_opening(captain.side, Move.END)
        deed = "agrees to end the war" if waiting else "offers to end the war"
        if handshakes.sign(war, OfferKind.END, captain, version, deed):
            finish(war, Ending.AGREED)


def forfeit(*, actor: Actor, number: int) -> None:
    """Win, whatever the score, against a side that is out of time."""
    with WarState.play(number, actor, Move.FORFEIT) as war:
        captain = war.captain(actor)
        if not absence.forsaken(war, 1 - captain.side):
            raise Refusal(_no_forfeit(war, captain))
        cause = f"{absence.holdup(war, 1 - captain.side)}, so {captain.ref} claims a forfeit."
        finish(war, Ending.FORFEIT, cause, winner=captain.side)


def _no_forfeit(war: WarState, captain: Member) -> str:
    rival = war.captains[1 - captain.side]
    if war.paused:
        return "The clock is stopped, so nobody forfeits."
    if war.clock.mover == captain.side:
        return "Your side has the move. Only a side that has it can run out of time."
    left = words.span(war.clock.reserve_ends - war.now)
    return f"A side forfeits once its wait and its reserve are over. {rival.name} has {left} left."


def concede(*, actor: Actor, number: int) -> None:
    with WarState.play(number, actor, Move.CONCEDE) as war:
        captain = war.full_captain(actor, "concede")
        finish(war, Ending.CONCEDED, f"{captain.ref} concedes.", winner=1 - captain.side)


def stop_practice(*, actor: Actor, number: int) -> None:
    with WarState.move(number, actor) as war:
        if not war.game.ended_at:
            close(war, Ending.ABANDONED, f"{war.mover} stops the practice.")


def finish(war: WarState, ending: Ending, cause: str = "", *, winner: int | None = None) -> None:
    """End at the settled score, which picks the winner unless one is given."""
    if war.game.begun_at is None:
        close(war, ending, cause)
        return
    if war.phase is Phase.FACTS and not all(row.recorded for row in war.facts):
        fact_drafts.put_on_record(war, agreed=False)
    stop(war, ending)
    war.game.winner = winner = economy.winner(war.scores) if winner is None else winner
    result = "in a draw" if winner is None else f"in victory for {war.sides[winner].ref}'s side"
    war.record(
        Kind.ENDED,
        f"{cause} The war ends {result}: {war.score_line}.".lstrip(),
        template=war.sections[Section.CONFLICT].signed,
        winner=winner,
        prize=[] if winner is None else war.prizes(Kind.CONTRACT)[winner],
    )
    if conditions := war.sections[Section.CONDITIONS].signed:
        war.record(Kind.CONDITIONS, "On these conditions:", template=conditions)
    _reward(war, winner)


def close(war: WarState, ending: Ending, summary: str, text: str = "") -> None:
    """End with no result."""
    stop(war, ending)
    war.record(Kind.ENDED, summary, text=text)


def stop(war: WarState, ending: Ending) -> None:
    for side, score in zip(war.sides, war.settled_scores, strict=True):
        side.score, side.deposed, side.claimed_at = score, None, None
    for member in war.seats:
        member.joining = member.invited_to = None
    openings.set_all_aside(war)
    game = war.game
    war.enter(Phase.ENDED)
    game.ending, game.ended_at = ending, game.ended_at or war.now
    game.lapses_at = game.paused_at = game.disputed_at = None
    war.remove(*war.offers, *war.lapsed_offers)
    war.offers = []
    for section in war.sections.values():
        section.unlock()


def _reward(war: WarState, winner: int | None) -> None:
    stakes = Stake.objects.filter(turn__game=war.game).order_by("pk")
    spends = list(stakes.values_list("member_id", "side", "focus"))
    spenders = [war.seat(pk) for pk in dict.fromkeys(member for member, _, _ in spends)]
    sheets = ledger.lock_all(war, [member.sheet_id for member in spenders])
    shares = economy.rewards(
        spends,
        winner,
        unpaid=frozenset(member.pk for member in spenders if sheets[member.sheet_id or 0].npc),
        threshold=conf.REWARD_THRESHOLD(),
        percent=conf.REWARD_PERCENT(),
        winners_percent=conf.REWARD_WINNERS_PERCENT(),
    )
    for member in spenders:
        member.reward = shares.get(member.pk)
        ledger.change(
            war, sheets[member.sheet_id or 0], member.reward or 0, f"Reward from {war.label}"
        )
    total = sum(focus for _, _, focus in spends)
    paid = words.listed(f"{member.ref} {member.reward}" for member in spenders if member.reward)
    said = [f"{total} Focus was spent in all.", *([f"Rewards, in Focus: {paid}."] if paid else [])]
    if total < conf.REWARD_THRESHOLD():
        said.append(f"That is too little to pay a reward, which takes {conf.REWARD_THRESHOLD()}.")
    else:
        said += _unpaid(war, spenders)
    war.record(Kind.REWARDED, " ".join(said))


def _unpaid(war: WarState, spenders: list[Member]) -> list[str]:
    """Why each member who gets nothing does."""
    causes = {
        "as the share rounds down to 0": [m for m in spenders if m.reward == 0],
        "as an NPC has no share": [m for m in spenders if m.reward is None],
        "who spent no Focus": [m for m in war.players if m not in spenders],
    }
    return [
        f"Nothing goes to {words.listed((member.ref for member in unpaid), 'or')}, {cause}."
        for cause, unpaid in causes.items()
        if unpaid
    ]
