"""What a conflict does by itself between its players' moves."""

from collections.abc import Callable

from .. import chance, conf, moves
from ..journal import Kind
from ..models import Betrayal, Side
from ..moves import Move, Option
from ..rules import cards, contest, dealing
from ..rules.cards import Cards
from ..rules.terms import Step
from ..scene import Scene
from ..table import StoryTable
from . import effects


def advance(table: StoryTable, scene: Scene) -> None:
    """Go on until the conflict needs a player who is present, or closes."""
    while scene in table.scenes:
        skipped = [d for side in scene.sides if side.skipped for d in moves.skippable(scene, side)]
        if skipped:
            _default(table, skipped[0])
        elif scene.step in (Step.BETRAYAL, Step.OWED):
            _release(table, scene)
            return
        elif any(moves.duties(scene, side) for side in scene.sides):
            return
        else:
            _AFTER[scene.step](table, scene)


def close(table: StoryTable, scene: Scene, how: Step) -> None:
    scene.conflict.step, scene.conflict.closed_at = how, table.now
    table.scenes.remove(scene)
    for seat in scene.seats:
        if seat.held_by == scene.number:
            seat.held_by = None


def void(table: StoryTable, scene: Scene) -> None:
    """Drop a conflict whose cards have not changed hands. A sealed bid is never shown."""
    close(table, scene, Step.VOIDED)
    for side in scene.sides:
        side.won = False
    summary = f"Conflict {scene.number} is void. No card changes hands."
    table.record(Kind.VOIDED, summary, chapter=scene.number)


def reveal(table: StoryTable, scene: Scene, side: Side, part: Cards, text: str) -> None:
    earlier = bool(side.shown)
    side.shown = {**side.shown, **part}
    side.revealed = side.shown == side.bid
    what = cards.written(part) if part else "a bid of nothing"
    if not side.revealed:
        what += ", with more to come"
    elif earlier:
        what += f", making {cards.size(side.bid)} in all"
    table.record(
        Kind.REVEALED,
        f"{side.seat.name} reveals {what}{':' if text else '.'}",
        text=text,
        chapter=scene.number,
        player=side.seat.name,
        shown=dict(cards.ordered(part)),
    )


def choose(table: StoryTable, scene: Scene, *, spoils: bool) -> None:
    """Break a tie under the second rules."""
    first, second = (seat.name for seat in scene.seats)
    scene.initiator.takes_spoils = scene.resister.won = spoils
    scene.initiator.won = not spoils
    scene.conflict.step = Step.CONCLUDE
    choice = f"the spoils, so {second} wins" if spoils else "to win, and takes no spoils"
    table.record(Kind.CHOSE, f"{first} chooses {choice}.", chapter=scene.number)


def exchange(table: StoryTable, scene: Scene) -> None:
    """Draw the spoils, swap the bids, and work out what is owed."""
    for side in scene.sides:
        if side.takes_spoils:
            _take_spoils(table, scene, side)
    changes: effects.Changes = []
    told = []
    for side in scene.sides:
        seat, opponent = side.seat, scene.other(side).seat
        passed = cards.minus(side.bid, {side.kept: 1})
        changes += effects.hand_over(seat, opponent, passed)
        seat.last_opponent = opponent.place
        if side.kept:
            told.append(f"{seat.name} takes back one {side.kept}.")
        if passed:
            told.append(f"{seat.name} hands {opponent.name} {cards.written(passed)}.")
    table.record(Kind.EXCHANGED, " ".join(told), chapter=scene.number, cards=changes)
    scene.conflict.step = Step.BETRAYAL
    owed = [debt for side in scene.sides for debt in _debts(scene, side)]
    table.add_betrayals([scene], Betrayal.objects.bulk_create(owed))
    for debt in scene.debts:
        how = "a complete betrayal" if debt.complete else "a betrayal"
        table.record(
            Kind.OWED,
            f"{debt.oath.seat.name} was outbid in {debt.oath.aspect} by {debt.severity}, "
            f"and owes {how} of its Oath:",
            text=debt.oath.text,
            chapter=scene.number,
        )


def _open_bids(table: StoryTable, scene: Scene) -> None:
    scene.conflict.step = Step.DESCRIBE
    for side in scene.sides:
        if side.description or not side.bid:
            reveal(table, scene, side, side.bid, side.description)


def _judge(table: StoryTable, scene: Scene) -> None:
    low, high = sorted(scene.sides, key=lambda side: cards.size(side.bid))
    least, most = cards.size(low.bid), cards.size(high.bid)
    scene.conflict.step = Step.CONCLUDE
    if most > least:
        high.won, high.takes_spoils = True, scene.second
        summary = f"{high.seat.name} beats {low.seat.name}, {most} to {least}."
    else:
        summary = f"{low.seat.name} and {high.seat.name} tie at {most}"
        if scene.second:
            scene.conflict.step = Step.CHOOSE
            summary += f". {low.seat.name} chooses between the win and the spoils."
        else:
            summary += ". Nobody wins: a third force thwarts them both."
    table.record(Kind.JUDGED, summary, chapter=scene.number)


def _concluded(table: StoryTable, scene: Scene) -> None:
    if not scene.second and scene.winner and cards.size(scene.winner.bid) > 1:
        scene.conflict.step = Step.KEEP
    else:
        exchange(table, scene)


#: What follows a step once nobody owes a move in it. Choosing and keeping end their own steps.
_AFTER: dict[Step, Callable[[StoryTable, Scene], None]] = {
    Step.BID: _open_bids,
    Step.DESCRIBE: _judge,
    Step.CONCLUDE: _concluded,
}


def _take_spoils(table: StoryTable, scene: Scene, side: Side) -> None:
    loser = scene.other(side)
    taker, giver = side.seat, loser.seat
    unbid = cards.minus(giver.purse, loser.bid)
    loser.spoils = loser.spoils or dealing.draw(unbid, chance.source)
    if not loser.spoils:
        summary = f"{giver.name} has no card left to lose as spoils."
        table.record(Kind.EXCHANGED, summary, chapter=scene.number)
        return
    summary = f"{taker.name} draws one of {giver.name}'s cards as spoils."
    table.record(Kind.EXCHANGED, summary, chapter=scene.number)
    table.record(
        Kind.SPOILS,
        f"Only you two see the card: 1 {loser.spoils}.",
        to=scene.seats,
        chapter=scene.number,
        cards=effects.hand_over(giver, taker, {loser.spoils: 1}),
    )


def _debts(scene: Scene, side: Side) -> list[Betrayal]:
    oaths = {oath.aspect: oath for oath in scene.sworn(side) if oath.open}
    breaches = contest.breaches(
        oaths, mine=side.bid, theirs=scene.other(side).bid, complete_at=conf.COMPLETE_BETRAYAL()
    )
    return [
        Betrayal(
            conflict=scene.conflict,
            oath=oaths[breach.aspect],
            severity=breach.severity,
            complete=breach.complete,
        )
        for breach in breaches
    ]


def _release(table: StoryTable, scene: Scene) -> None:
    """Free whoever owes nothing, once all that is left has been put off."""
    for debt in scene.debts:
        # A lesser betrayal by someone skipped needs no suggestion that they will never read.
        if scene.debtor(debt).skipped and not debt.complete:
            effects.betray(table, scene, debt, "")
    if not all(debt.deferred for debt in scene.debts):
        return
    if scene.step is Step.BETRAYAL:
        scene.conflict.step = Step.OWED
        table.game.finished += 1
        for seat in scene.seats:
            seat.finished += 1
            seat.last_scene, seat.may_note = table.game.finished, scene.number
    owing = [debt.oath.seat for debt in scene.debts]
    for seat in scene.seats:
        if seat.held_by == scene.number and seat not in owing:
            seat.held_by = None
    if not owing:
        close(table, scene, Step.SETTLED)
        table.record(Kind.CLOSED, f"Conflict {scene.number} is over.", chapter=scene.number)


def _default(table: StoryTable, duty: Option) -> None:
    """Take the step that a skipped player owes, with no prose and no choice made for them."""
    scene, side = duty.scene, duty.side
    if duty.debt:
        _default_debt(table, duty, duty.debt)
    elif duty.move is Move.BID:
        void(table, scene)
    elif duty.move is Move.DESCRIBE:
        reveal(table, scene, side, cards.minus(side.bid, side.shown), "")
    elif duty.move is Move.CHOOSE:
        choose(table, scene, spoils=False)
    elif duty.move is Move.CONCLUDE:
        side.concluded = True
    else:
        exchange(table, scene)


def _default_debt(table: StoryTable, duty: Option, debt: Betrayal) -> None:
    name, aspect = duty.side.seat.name, debt.oath.aspect
    if duty.move is Move.SUGGEST:
        debt.suggested = True
        summary = (
            f"{name} suggests nothing, so {debt.oath.seat.name} decides how to betray {aspect}."
        )
    elif duty.move is Move.DICTATE:
        debt.dictated = True
        summary = f"{name} dictates nothing, so the Oath of {aspect} keeps its words."
    elif duty.move is Move.SUBMIT:
        debt.deferred = True
        summary = f"{name} must still submit or destroy {aspect}, but nobody need wait for it."
    else:
        effects.betray(table, duty.scene, debt, "")
        return
    table.record(Kind.SKIPPED, summary, chapter=duty.scene.number)
