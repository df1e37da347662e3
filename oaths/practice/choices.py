"""What a player should do next, judged only from their own status. Pure.

The computer plays these choices, and the coach suggests them.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto

from parley.core import words

from ..reads import BetrayalView, ConflictView, Mine, PlayerView, Status
from ..rules import cards, contest, wording
from ..rules.terms import OathKind, OathStatus, Payment, Phase, RuleSet, Step
from . import bidding, scenario


class Do(Enum):
    SWEAR = auto()
    PERSONAL = auto()
    TARGETED = auto()
    HAND_HOST = auto()
    START = auto()
    ASSERT = auto()
    OBJECT = auto()
    PEEK = auto()
    WITHDRAW = auto()
    BID = auto()
    DESCRIBE = auto()
    CHOOSE = auto()
    CONCLUDE = auto()
    KEEP = auto()
    REWRITE = auto()
    SUGGEST = auto()
    SUBMIT = auto()
    DICTATE = auto()
    BETRAY = auto()
    FULFILL = auto()
    LEVERAGE = auto()
    END = auto()
    EPILOGUE = auto()


@dataclass(frozen=True)
class Choice:
    """`text` is the words of an Oath, or the cards of a bid. `swap` is a word and its heir."""

    do: Do
    aspect: str = ""
    player: str = ""
    text: str = ""
    swap: tuple[str, str] = ("", "")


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


def choices(seat: Outlook, *, stalled: bool = False) -> Iterator[Choice]:
    """Best first. `stalled` says that the bar on rematches leaves the learner nobody to face."""
    view, own = seat.view, seat.own
    if own.computer and own.host and view.phase != Phase.ENDED:
        yield Choice(Do.HAND_HOST, player=seat.learner.name)
    if view.phase == Phase.GATHERING:
        yield from _gathering(seat)
        return
    for aspect in seat.me.claimable:
        mine = any(oath.aspect == aspect for oath in own.oaths)
        yield Choice(Do.FULFILL if mine else Do.LEVERAGE, aspect)
    if view.phase == Phase.ENDED:
        if view.begun and not own.epilogue:
            yield Choice(Do.EPILOGUE)
    elif seat.conflict:
        yield from _in_conflict(seat, seat.conflict)
    elif not view.closing:
        yield from _computer_opens(seat, stalled) if own.computer else _learner_opens(seat)


def _gathering(seat: Outlook) -> Iterator[Choice]:
    view, own = seat.view, seat.own
    if view.seats_needed:
        yield from [Choice(Do.END)] * (not own.computer)
        return
    taken = {words.fold(oath.aspect) for player in view.players for oath in player.oaths}
    stock = part(own.name).oaths if own.computer else scenario.OWN_OATHS
    aspect, text = next((o for o in stock if words.fold(o[0]) not in taken), stock[0])
    kinds = {oath.kind for oath in own.oaths}
    if not kinds & {OathKind.PLAIN, OathKind.PERSONAL}:
        yield Choice(Do.SWEAR if view.rules == RuleSet.FIRST else Do.PERSONAL, aspect, text=text)
    elif view.rules == RuleSet.SECOND and OathKind.TARGETED not in kinds:
        target = [player for player in view.players if player.computer and player != own][-1]
        yield Choice(Do.TARGETED, aspect, target.name, text)
    elif not own.computer:
        yield Choice(Do.START)


def part(name: str) -> scenario.Part:
    """A computer player's part. Their name is numbered if the learner shares it."""
    return scenario.CAST[name.partition("#")[0]]


def _learner_opens(seat: Outlook) -> Iterator[Choice]:
    """Go on until an Oath is fulfilled, or until there is little hope of it."""
    statuses = {oath.status for oath in seat.own.oaths}
    hopeful = OathStatus.OPEN in statuses and seat.view.finished < scenario.MOST_CONFLICTS
    if hopeful and OathStatus.FULFILLED not in statuses:
        claimants = [name for name in seat.me.may_face if seat.player(name).claim]
        yield from (Choice(Do.OBJECT, player=name) for name in claimants)
        if seat.may_initiate and not seat.own.claim:
            yield Choice(Do.ASSERT)
    yield Choice(Do.END)


def _computer_opens(seat: Outlook, stalled: bool) -> Iterator[Choice]:
    """Share the Initiator's role with the learner. Face each other only to lift the bar."""
    learner, may_face = seat.learner, seat.me.may_face
    if learner.name in may_face:
        if learner.claim:
            yield Choice(Do.OBJECT, player=learner.name)
        begins = seat.view.finished % 2 and not any(p.claim for p in seat.view.players)
    else:
        begins = bool(stalled and learner.claim and not seat.own.claim)
        if stalled and learner.claim:
            yield from (Choice(Do.OBJECT, player=n) for n in may_face if seat.player(n).claim)
    if begins and seat.may_initiate:
        yield Choice(Do.ASSERT)


def _in_conflict(seat: Outlook, conflict: ConflictView) -> Iterator[Choice]:
    me = seat.me
    mine, theirs = sorted(conflict.sides, key=lambda side: side.name != me.name)
    if not mine.awaited:
        return
    match Step(conflict.step):
        case Step.BID:
            yield from _bidding(seat, seat.player(theirs.name), sealed=theirs.sealed)
        case Step.DESCRIBE:
            yield Choice(Do.DESCRIBE)
        case Step.CHOOSE:
            yield Choice(Do.CHOOSE)
        case Step.CONCLUDE:
            yield Choice(Do.CONCLUDE)
        case Step.KEEP:
            own = [oath.aspect for oath in seat.own.oaths if oath.aspect in mine.shown]
            yield Choice(Do.KEEP, [*own, *mine.shown][0])
        case _:
            for debt in conflict.betrayals:
                if debt.payment == Payment.OWED:
                    yield from _paying(seat, debt)


def _bidding(seat: Outlook, rival: PlayerView, *, sealed: bool) -> Iterator[Choice]:
    view, me, own = seat.view, seat.me, seat.own
    if not me.may_bid:
        yield Choice(Do.WITHDRAW)
    elif not own.computer:
        most = bidding.likely_most(
            view.aspect_cards, len(view.players), initiator=not me.must_bid_own
        )
        bid = bidding.pressure(me, own, rival, at_least=most + 1)
        yield Choice(Do.BID, text=cards.written(bid))
    elif sealed or rival.computer:  # A learner keeps the chance to peek or withdraw.
        yield Choice(Do.BID, text=cards.written(bidding.pressure(me, own, rival)))
    elif me.peek_offered and not me.spoils:
        yield Choice(Do.PEEK)


def _paying(seat: Outlook, debt: BetrayalView) -> Iterator[Choice]:
    second = seat.view.rules == RuleSet.SECOND
    by_one_word = contest.paid_by_one_word(second_rules=second, complete=debt.complete)
    undictated = debt.complete and not debt.dictation
    if debt.debtor != seat.me.name:
        if by_one_word or (debt.complete and not debt.submitted):
            return
        if not debt.suggestion:
            yield Choice(Do.SUGGEST, debt.aspect)
        elif undictated:
            yield Choice(Do.DICTATE, debt.aspect)
    elif by_one_word:
        text = next(oath.text for oath in seat.own.oaths if oath.aspect == debt.aspect)
        yield Choice(Do.REWRITE, debt.aspect, swap=_swap(text))
    elif debt.complete and not debt.submitted:
        yield Choice(Do.SUBMIT, debt.aspect)
    elif debt.suggestion and not undictated:
        yield Choice(Do.BETRAY, debt.aspect)


def _swap(oath: str) -> tuple[str, str]:
    found = [words.fold(word) for word in wording.split(oath)]
    for old, new in scenario.SWAPS.items():
        if found.count(old) == 1:
            return old, new
    old = wording.example(oath)
    return old, next(new for new in scenario.SPARE_WORDS if not words.fold(old).startswith(new))
