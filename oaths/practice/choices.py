"""What a player should do next, judged only from their own status. Pure.

The computer plays these choices, and the coach suggests them.
"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from parley.core import words
from parley.core.steps import Step

from ..reads import ConflictView, Holding, Mine, PlayerView, Status
from ..rules import cards, wording
from ..rules.moves import DESCRIPTION, Move
from ..rules.phases import PAYING
from ..rules.vocabulary import ConflictPhase, OathKind, OathStatus, Phase, RuleSet
from . import scenario

HOARD = 4  # This many of a target's Aspect are worth saving for leverage.


def pressure(me: Mine, own: PlayerView, rival: PlayerView, *, at_least: int = 1) -> dict[str, int]:
    """Bid every card of one open Oath of the rival's, to force its betrayal.

    Cards that one's own Oaths need stay at home, but for the one that an Initiator must bid.
    Spare cards bring the bid up to `at_least`.
    """
    held = [holding for holding in me.purse if holding.biddable]
    bid: Counter[str] = Counter()
    least_dear = held[::-1]  # A purse lists Personal Aspects before Targeted ones.
    if me.must_bid_own:
        bid[min((holding for holding in least_dear if holding.own), key=_is_open).aspect] = 1
    spare = [holding for holding in held if not _needed(holding, own)]
    for holding in [h for h in spare if h.owner == rival.name and _is_open(h)][:1]:
        bid[holding.aspect] = holding.biddable
    fillers = [holding for holding in least_dear if holding in spare]
    for holding in sorted(fillers, key=lambda h: h.owner == rival.name):
        left = holding.biddable - bid[holding.aspect]
        bid[holding.aspect] += max(min(left, at_least - bid.total()), 0)
    return dict(+bid)


def likely_most(aspect_cards: int, players: int, *, initiator: bool) -> int:
    """The largest bid to expect of a player who presses with an even share of one Aspect."""
    return -(-aspect_cards // players) + initiator


def _is_open(holding: Holding) -> bool:
    return holding.status == OathStatus.OPEN


def _needed(holding: Holding, own: PlayerView) -> bool:
    """For fulfilling one's own Oath, or as the better part of leverage over one's target."""
    aims = [o for o in own.oaths if o.kind == OathKind.TARGETED and o.status == OathStatus.OPEN]
    leverage = any(oath.target == holding.owner for oath in aims) and holding.count >= HOARD
    return _is_open(holding) and (holding.own or leverage)


@dataclass(frozen=True)
class Outlook:
    view: Status
    me: Mine

    @property
    def own(self) -> PlayerView:
        return self.player(self.me.name)

    @property
    def learner(self) -> PlayerView:
        return next(player for player in self.view.players if not player.computer)

    @property
    def conflict(self) -> ConflictView | None:
        return next((c for c in self.view.conflicts if c.number == self.me.conflict), None)

    @property
    def may_initiate(self) -> bool:
        return any(holding.own for holding in self.me.purse)

    def player(self, name: str) -> PlayerView:
        return next(player for player in self.view.players if player.name == name)


def choices(seat: Outlook, *, stalled: bool = False) -> Iterator[Step]:
    """Best first. `stalled` says that the bar on rematches leaves the learner nobody to face."""
    view, own = seat.view, seat.own
    if own.computer and own.host and view.phase != Phase.ENDED:
        yield Step(Move.HOST, player=seat.learner.name)
    if view.phase == Phase.GATHERING:
        yield from _gathering(seat)
        return
    for aspect in seat.me.claimable:
        mine = any(oath.aspect == aspect for oath in own.oaths)
        yield Step(Move.FULFILL if mine else Move.LEVERAGE, aspect=aspect)
    if view.phase == Phase.ENDED:
        if view.begun and not own.epilogue:
            yield Step(Move.EPILOGUE)
    elif seat.conflict:
        yield from _in_conflict(seat, seat.conflict)
    elif not view.closing:
        yield from _computer_opens(seat, stalled) if own.computer else _learner_opens(seat)


def _gathering(seat: Outlook) -> Iterator[Step]:
    view, own = seat.view, seat.own
    if view.seats_needed:
        yield from [Step(Move.END)] if not own.computer else []
        return
    taken = {words.fold(oath.aspect) for player in view.players for oath in player.oaths}
    stock = part(own.name).oaths if own.computer else scenario.OWN_OATHS
    aspect, text = next((o for o in stock if words.fold(o[0]) not in taken), stock[0])
    kinds = {oath.kind for oath in own.oaths}
    if not kinds & {OathKind.PLAIN, OathKind.PERSONAL}:
        move = Move.SWEAR if view.rules == RuleSet.FIRST else Move.PERSONAL
        yield Step(move, aspect=aspect, text=text)
    elif view.rules == RuleSet.SECOND and OathKind.TARGETED not in kinds:
        target = [player for player in view.players if player.computer and player != own][-1]
        yield Step(Move.TARGETED, aspect=aspect, player=target.name, text=text)
    elif not own.computer:
        yield Step(Move.START)


def part(name: str) -> scenario.Part:
    """A computer player's part. Their name is numbered if the learner shares it."""
    return scenario.CAST[name.partition("#")[0]]


def _learner_opens(seat: Outlook) -> Iterator[Step]:
    """Go on until an Oath is fulfilled, or until there is little hope of it."""
    statuses = {oath.status for oath in seat.own.oaths}
    hopeful = OathStatus.OPEN in statuses and seat.view.finished < scenario.MOST_CONFLICTS
    if hopeful and OathStatus.FULFILLED not in statuses:
        claimants = [name for name in seat.me.may_face if seat.player(name).claim]
        yield from (Step(Move.OBJECT, player=name) for name in claimants)
        if seat.may_initiate and not seat.own.claim:
            offered = (each.step for each in seat.view.steps if each.step.move is Move.ASSERT)
            yield next(offered, Step(Move.ASSERT))
    yield Step(Move.END)


def _computer_opens(seat: Outlook, stalled: bool) -> Iterator[Step]:
    """Share the Initiator's role with the learner. Face each other only to lift the bar."""
    learner, may_face = seat.learner, seat.me.may_face
    if learner.name in may_face:
        if learner.claim:
            yield Step(Move.OBJECT, player=learner.name)
        begins = seat.view.finished % 2 and not any(p.claim for p in seat.view.players)
    else:
        begins = bool(stalled and learner.claim and not seat.own.claim)
        if stalled and learner.claim:
            yield from (Step(Move.OBJECT, player=n) for n in may_face if seat.player(n).claim)
    if begins and seat.may_initiate:
        yield Step(Move.ASSERT)


def _in_conflict(seat: Outlook, conflict: ConflictView) -> Iterator[Step]:
    me = seat.me
    mine, theirs = sorted(conflict.sides, key=lambda side: side.name != me.name)
    if not mine.awaited:
        return
    match ConflictPhase(conflict.phase):
        case ConflictPhase.BID:
            yield from _bidding(seat, seat.player(theirs.name), sealed=theirs.sealed)
        case ConflictPhase.DESCRIBE:
            yield Step(Move.DESCRIBE)
        case ConflictPhase.CHOOSE:
            yield Step(Move.CHOOSE, "Win with no spoils", choice="win")
        case ConflictPhase.CONCLUDE:
            yield Step(Move.CONCLUDE)
        case ConflictPhase.KEEP:
            own = [oath.aspect for oath in seat.own.oaths if oath.aspect in mine.shown]
            yield Step(Move.KEEP, aspect=[*own, *mine.shown][0])
        case _:
            yield from _paying(seat)


def _bidding(seat: Outlook, rival: PlayerView, *, sealed: bool) -> Iterator[Step]:
    view, me, own = seat.view, seat.me, seat.own
    if not me.may_bid:
        yield Step(Move.WITHDRAW)
    elif not own.computer:
        most = likely_most(view.aspect_cards, len(view.players), initiator=not me.must_bid_own)
        bid = pressure(me, own, rival, at_least=most + 1)
        yield Step(Move.BID, asks=(DESCRIPTION,), cards=cards.written(bid))
    elif sealed or rival.computer:  # A learner keeps the chance to peek or withdraw.
        yield Step(Move.BID, cards=cards.written(pressure(me, own, rival)))
    elif me.peek_offered and not me.spoils:
        yield Step(Move.PEEK)


def _paying(seat: Outlook) -> Iterator[Step]:
    """The steps that the player owes, with the word to change picked for them."""
    for step in (each.step for each in seat.view.steps if each.owed and each.step.move in PAYING):
        if step.move is Move.REWRITE:
            old, new = _swap(step.about)
            yield step.answered(old=old, new=new)
        else:
            yield step


def _swap(oath: str) -> tuple[str, str]:
    found = [words.fold(word) for word in wording.split(oath)]
    for old, new in scenario.SWAPS.items():
        if found.count(old) == 1:
            return old, new
    old = wording.example(oath)
    return old, next(new for new in scenario.SPARE_WORDS if not words.fold(old).startswith(new))
