"""What a conflict does by itself between its players' moves."""

from collections.abc import Callable

from parley.core.storage.texts import ref

from .. import conf, options
from ..conflict import ConflictState
from ..journal import Kind
from ..models import Betrayal, Oath, Side
from ..options import Option
from ..rules import cards, contest
from ..rules.cards import Cards
from ..rules.moves import Move
from ..rules.vocabulary import ConflictPhase
from ..state import StoryState
from . import effects


def advance(story: StoryState, conflict: ConflictState) -> None:
    """Go on until the conflict needs a player who is present, or closes."""
    while conflict in story.conflicts:
        skipped = [
            d for side in conflict.sides if side.skipped for d in options.skippable(conflict, side)
        ]
        if skipped:
            _default(story, skipped[0])
        elif conflict.paying:
            _release(story, conflict)
            return
        elif any(options.duties(conflict, side) for side in conflict.sides):
            return
        else:
            _AFTER[conflict.phase](story, conflict)


def close(story: StoryState, conflict: ConflictState, how: ConflictPhase) -> None:
    conflict.enter(how)
    conflict.row.closed_at = story.now
    story.conflicts.remove(conflict)
    for seat in conflict.seats:
        if seat.held_by == conflict.number:
            seat.held_by = None


def void(story: StoryState, conflict: ConflictState) -> None:
    """Drop a conflict whose cards have not changed hands. A sealed bid is never shown."""
    close(story, conflict, ConflictPhase.VOIDED)
    for side in conflict.sides:
        side.won = False
    summary = f"Conflict {conflict.number} is void. No card changes hands."
    story.record(Kind.VOIDED, summary, chapter=conflict.number)


def drop(story: StoryState, conflict: ConflictState, side: Side) -> None:
    """Note that this side leaves the conflict unplayed, by withdrawing or by never bidding."""
    seat = side.seat
    seat.ducked += 1
    # One absence counts once, or three objections to someone away would get them unseated.
    seat.spoiled += not side.initiator or (side.skipped and seat.away_since == seat.awaited_since)
    # An Initiator who can only yield could otherwise be held in one conflict after another.
    if not side.initiator or seat.ducked >= contest.MOST_UNPLAYED:
        initiator, objector = conflict.seats
        objector.cooling = {**objector.cooling, str(initiator.place): story.now.isoformat()}


def _played_out(story: StoryState, conflict: ConflictState) -> None:
    story.game.finished += 1
    story.game.finished_at = story.now
    places = {str(seat.place) for seat in conflict.seats}
    for seat in story.players:
        seat.cooling = {place: at for place, at in seat.cooling.items() if place not in places}
    for seat in conflict.seats:
        seat.finished += 1
        seat.last_scene, seat.may_note = story.game.finished, conflict.number
        seat.ducked, seat.spoiled, seat.cooling = 0, 0, {}
    if conflict.betrayals:
        effects.post_wavering(story, conflict)


def reveal(story: StoryState, conflict: ConflictState, side: Side, part: Cards, text: str) -> None:
    earlier = bool(side.shown)
    side.shown = {**side.shown, **part}
    side.revealed = side.shown == side.bid
    what = cards.written(part, ref) if part else "a bid of nothing"
    if not side.revealed:
        what += ", with more to come"
    elif earlier:
        what += f", making {cards.size(side.bid)} in all"
    story.record(
        Kind.REVEALED,
        f"{side.seat.ref} reveals {what}{':' if text else '.'}",
        text=text,
        chapter=conflict.number,
        instructed_by=None if side.seat == story.movers_seat else side.seat,
    )


def choose(story: StoryState, conflict: ConflictState, *, spoils: bool) -> None:
    """Break a tie under the second rules."""
    first, second = (seat.ref for seat in conflict.seats)
    conflict.initiator.takes_spoils = conflict.resister.won = spoils
    conflict.initiator.won = not spoils
    conflict.enter(ConflictPhase.CONCLUDE)
    choice = f"the spoils, so {second} wins" if spoils else "to win"
    story.record(Kind.CHOSE, f"{first} chooses {choice}.", chapter=conflict.number)


def exchange(story: StoryState, conflict: ConflictState) -> None:
    """Draw the spoils, swap the bids, and work out what is owed."""
    for side in conflict.sides:
        if side.takes_spoils:
            _take_spoils(story, conflict, side)
    changes: effects.Changes = []
    told = []
    for side in conflict.sides:
        seat, opponent = side.seat, conflict.other(side).seat
        passed = cards.minus(side.bid, {side.kept: 1})
        changes += effects.hand_over(seat, opponent, passed)
        seat.last_opponent = opponent.place
        if side.kept:
            told.append(f"{seat.ref} takes back one {side.kept.ref}.")
        if passed:
            told.append(f"{seat.ref} hands {opponent.ref} {cards.written(passed, ref)}.")
    story.record(Kind.EXCHANGED, " ".join(told), chapter=conflict.number, cards=changes)
    conflict.enter(ConflictPhase.BETRAYAL)
    owed = [debt for side in conflict.sides for debt in _debts(conflict, side)]
    story.add_betrayals([conflict], map(story.add, owed))
    for debt in conflict.debts:
        how = "a complete betrayal" if debt.complete else "a betrayal"
        story.record(
            Kind.OWED,
            f"{debt.oath.seat.ref} was outbid in {debt.oath.ref} by {debt.severity}, "
            f"and owes {how} of its Oath:",
            text=debt.oath.text,
            chapter=conflict.number,
            **effects.about(debt),
        )


def _open_bids(story: StoryState, conflict: ConflictState) -> None:
    conflict.enter(ConflictPhase.DESCRIBE)
    for side in conflict.sides:
        if side.description or not side.bid:
            reveal(story, conflict, side, side.bid, side.description)


def _judge(story: StoryState, conflict: ConflictState) -> None:
    low, high = sorted(conflict.sides, key=lambda side: cards.size(side.bid))
    least, most = cards.size(low.bid), cards.size(high.bid)
    choosing = most == least and conflict.second
    conflict.enter(ConflictPhase.CHOOSE if choosing else ConflictPhase.CONCLUDE)
    if most > least:
        high.won, high.takes_spoils = True, conflict.second
        summary = f"{high.seat.ref} beats {low.seat.ref}, {most} to {least}."
    else:
        summary = f"{low.seat.ref} and {high.seat.ref} tie at {most}."
        if not choosing:
            summary += " Nobody wins: a third force thwarts them both."
    story.record(Kind.JUDGED, summary, chapter=conflict.number)


def _concluded(story: StoryState, conflict: ConflictState) -> None:
    if not conflict.second and conflict.winner and cards.size(conflict.winner.bid) > 1:
        conflict.enter(ConflictPhase.KEEP)
    else:
        exchange(story, conflict)


#: What follows a phase once nobody owes a move in it. Choosing and keeping end their own.
_AFTER: dict[ConflictPhase, Callable[[StoryState, ConflictState], None]] = {
    ConflictPhase.BID: _open_bids,
    ConflictPhase.DESCRIBE: _judge,
    ConflictPhase.CONCLUDE: _concluded,
}


def _take_spoils(story: StoryState, conflict: ConflictState, side: Side) -> None:
    loser = conflict.other(side)
    taker, giver = side.seat, loser.seat
    unbid = cards.minus(giver.purse, loser.bid)
    loser.spoils = loser.spoils or effects.draw(unbid)
    if not loser.spoils:
        summary = f"{giver.ref} has no card left to lose as spoils."
        story.record(Kind.EXCHANGED, summary, chapter=conflict.number)
        return
    summary = f"{taker.ref} draws one of {giver.ref}'s cards as spoils."
    story.record(Kind.EXCHANGED, summary, chapter=conflict.number)
    story.record(
        Kind.SPOILS,
        f"Only you two see the card: 1 {loser.spoils.ref}.",
        to=conflict.seats,
        chapter=conflict.number,
        cards=effects.hand_over(giver, taker, {loser.spoils: 1}),
    )


def _debts(conflict: ConflictState, side: Side) -> list[Betrayal]:
    oaths: dict[str, Oath] = {oath.aspect: oath for oath in conflict.sworn(side) if oath.open}
    breaches = contest.breaches(
        oaths, mine=side.bid, theirs=conflict.other(side).bid, complete_at=conf.COMPLETE_BETRAYAL()
    )
    return [
        Betrayal(
            conflict=conflict.row,
            oath=oaths[breach.aspect],
            severity=breach.severity,
            complete=breach.complete,
        )
        for breach in breaches
    ]


def _release(story: StoryState, conflict: ConflictState) -> None:
    """Free whoever owes nothing, once all that is left has been put off."""
    for debt in conflict.debts:
        # A lesser betrayal by someone skipped needs no suggestion that they will never read.
        if conflict.debtor(debt).skipped and not debt.complete:
            effects.betray(story, conflict, debt, "")
    if not all(debt.deferred for debt in conflict.debts):
        return
    if conflict.phase is ConflictPhase.BETRAYAL:
        conflict.enter(ConflictPhase.OWED)
        _played_out(story, conflict)
    owing = [debt.oath.seat for debt in conflict.debts]
    for seat in conflict.seats:
        if seat.held_by == conflict.number and seat not in owing:
            seat.held_by = None
    if not owing:
        close(story, conflict, ConflictPhase.SETTLED)
        story.record(Kind.CLOSED, f"Conflict {conflict.number} is over.", chapter=conflict.number)


def _default(story: StoryState, duty: Option) -> None:
    """Make the move that a skipped player owes, with no prose and no choice made for them."""
    conflict, side = duty.conflict, duty.side
    if duty.debt:
        _default_debt(story, duty, duty.debt)
    elif duty.move is Move.BID:
        drop(story, conflict, side)
        void(story, conflict)
    elif duty.move is Move.DESCRIBE:
        reveal(story, conflict, side, cards.minus(side.bid, side.shown), "")
    elif duty.move is Move.CHOOSE:
        choose(story, conflict, spoils=False)
    elif duty.move is Move.CONCLUDE:
        side.concluded = True
    else:
        exchange(story, conflict)


def _default_debt(story: StoryState, duty: Option, debt: Betrayal) -> None:
    name, aspect = duty.side.seat.ref, debt.oath.ref
    if duty.move is Move.SUGGEST:
        debt.suggested = True
        summary = (
            f"{name} suggests nothing, so {debt.oath.seat.ref} decides how to betray {aspect}."
        )
    elif duty.move is Move.DICTATE:
        debt.dictated = True
        summary = f"{name} dictates nothing, so the Oath of {aspect} keeps its words."
    elif duty.move is Move.SUBMIT:
        debt.deferred = True
        summary = f"{name} must still submit or destroy {aspect}, but nobody need wait for it."
    else:
        effects.betray(story, duty.conflict, debt, "")
        return
    story.record(Kind.SKIPPED, summary, chapter=duty.conflict.number, **effects.about(debt))
