"""The steps that are open to one player now. They are secret, since they reflect the purse."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from parley.core.steps import Step, Text, sentence_case

from .. import conf
from ..models import Betrayal, Seat
from ..options import Option
from ..rules import cards, wording
from ..rules.moves import Move
from ..rules.vocabulary import OathKind, Phase
from ..state import StoryState

_AFTER_REFUSAL = 3
_ON_AN_ASPECT = "naming the Aspect (the resource) that it draws on"


class OpenStep(NamedTuple):
    """`owed` means that others are waiting for it.

    `why` follows "You may", and is empty for the moves that are always there between conflicts.
    """

    step: Step
    why: Text
    owed: bool = False


def open_steps(story: StoryState, seat: Seat | None) -> tuple[OpenStep, ...]:
    """The most pressing first."""
    if seat is None or not seat.playing:
        return (_open(Move.JOIN, number=story.number),) if story.phase is Phase.GATHERING else ()
    if story.phase is Phase.GATHERING:
        return (*_gathering(story, seat), *_hosting(story, seat))
    if story.phase is Phase.ENDED:
        unwritten = bool(story.game.begun_at and not seat.epilogue)
        return (*_claims(story, seat), *[_open(Move.EPILOGUE)] * unwritten)
    allowed = [option for option in story.options_of(seat) if not option.bar]
    moves = [each for option in allowed for each in _of_option(option, allowed)]
    return (
        *(each for each in moves if each.owed),
        *_skips(story, seat),
        *(each for each in moves if not each.owed),
        *_claims(story, seat),
        *_free(story, seat),
        *_hosting(story, seat),
    )


def after_refusal(story: StoryState, seat: Seat) -> tuple[Step, ...]:
    steps = tuple(each.step for each in open_steps(story, seat)[:_AFTER_REFUSAL])
    return steps or (Step(Move.SHOW),)


def skipping(story: StoryState, seat: Seat) -> Step:
    return Step(Move.SKIP, f"Go on without {seat.name}", player=story.handles()[seat.pk])


def _open(move: Move, why: str = "", label: str = "", **given: Any) -> OpenStep:
    why = why or move.phrase
    return OpenStep(Step(move, label or sentence_case(why), **given), why)


def _owed(move: Move, why: str = "", label: str = "", **given: Any) -> OpenStep:
    return _open(move, why, label, **given)._replace(owed=True)


def _gathering(story: StoryState, seat: Seat) -> Iterator[OpenStep]:
    for kind in story.unsworn(seat):
        if kind is not OathKind.TARGETED:
            move = Move.SWEAR if kind is OathKind.PLAIN else Move.PERSONAL
            yield _owed(move, f"{move.phrase}, {_ON_AN_ASPECT}", move.label)
        elif len(story.players) > 1:
            aimed = story.targeted(seat)
            why = "swear a Targeted Oath against another player"
            yield _owed(Move.TARGETED, why, **({"aspect": aimed.aspect} if aimed else {}))
    if story.awaited().get(seat) == "start":
        yield _owed(Move.START)
    if not story.second and 0 < len(story.sworn(seat)) < conf.MOST_OATHS():
        yield _open(Move.SWEAR, "swear another Oath")


def _hosting(story: StoryState, seat: Seat) -> Iterator[OpenStep]:
    if seat.host:
        for other in story.players:
            if other.gone and not story.holding_up(other):
                yield _open(Move.UNSEAT, "clear an empty seat", player=story.handles()[other.pk])
    elif story.host is None or story.host.absent or story.idle(story.host):
        yield _open(Move.CLAIM)


def _skips(story: StoryState, seat: Seat) -> Iterator[OpenStep]:
    for other in story.players:
        if story.overdue(other) and story.may_skip(seat, other):
            yield OpenStep(skipping(story, other), f"go on without {other.name}")


def _claims(story: StoryState, seat: Seat) -> Iterator[OpenStep]:
    for oath in story.claimable(seat):
        if oath.seat == seat:
            move, why = Move.FULFILL, f"fulfil your Oath of {oath.aspect}"
        else:
            why = f"fulfil your Targeted Oath by rewriting {oath.seat.name}'s Oath of {oath.aspect}"
            move = Move.LEVERAGE
        yield _open(move, why, about=oath.text, aspect=oath.aspect)


def _free(story: StoryState, seat: Seat) -> Iterator[OpenStep]:
    aimed = story.targeted(seat)
    if aimed and aimed.aimless:
        yield _open(Move.RETARGET, about=aimed.text)
    if seat.held_by:
        return
    if not story.game.ending:
        yield from _openings(story, seat)
    if seat.may_note:
        yield _open(Move.NOTE, f"post a note on conflict {seat.may_note}")


def _openings(story: StoryState, seat: Seat) -> Iterator[OpenStep]:
    """One objection, to whoever has a claim standing or has waited longest for a conflict."""
    open_to = [other for other, bar in story.opponents(seat).items() if not bar]
    if not open_to:
        return
    best = min(open_to, key=lambda other: (other.away, not other.claim, other.last_scene))
    name = story.handles()[best.pk]
    yield OpenStep(Step(Move.OBJECT, f"Object to {name}", about=best.claim, player=name), "")
    if not seat.claim and story.contender(seat).can_initiate:
        yield OpenStep(Step(Move.ASSERT), "")


def _of_option(option: Option, allowed: list[Option]) -> list[OpenStep]:
    if option.move is Move.WITHDRAW and option.conflict.stranded(option.side):
        why = "withdraw, as you hold no card of your own to bid"
        return [_owed(Move.WITHDRAW, why, "Withdraw")]
    if option.debt:
        several = sum(other.move is option.move for other in allowed) > 1
        found = [_paying(option, option.debt, several=several)]
    else:
        found = _contesting(option)
    return [OpenStep(each.step, each.why, option.owed) for each in found]


def _contesting(option: Option) -> list[OpenStep]:
    move, side = option.move, option.side
    other = option.conflict.other(side)
    match move:
        case Move.BID:
            return _bidding(option)
        case Move.PEEK if other.asked_peek:
            return [_open(move, "agree to peek at the spoils")]
        case Move.CHOOSE:
            return [
                _open(move, "win with no spoils", choice="win"),
                _open(move, f"take the spoils and let {other.seat.name} win", choice="spoils"),
            ]
        case Move.CONCLUDE if not side.won:
            return [_open(move, "tell how a third force thwarts you both")]
        case Move.KEEP:
            held = [aspect for aspect, _ in cards.ordered(side.bid)]
            keeps = [_open(move, label=f"Take back one {each}", aspect=each) for each in held]
            return [*keeps, _open(move, "hand it all over", aspect="none")]
        case _:
            return [_open(move)]


def _bidding(option: Option) -> list[OpenStep]:
    conflict, side = option.conflict, option.side
    if side.sealed:
        return [_open(Move.BID, "change your bid")]
    own = conflict.own(side)
    held = [aspect for aspect, _ in cards.ordered(conflict.biddable(side))]
    held.sort(key=lambda aspect: aspect not in own)
    least = [Step(Move.BID, f"Bid 1 {aspect}", cards=f"1 {aspect}") for aspect in held[:1]]
    purse = Step(Move.PURSE)
    if side.initiator:
        why = "bid cards from your ", purse, ", at least one of them your own"
        return [OpenStep(least[0], why)]
    some = [OpenStep(step, ("bid any cards from your ", purse)) for step in least]
    return [*some, _open(Move.BID, "bid none", cards="none")]


def _paying(option: Option, debt: Betrayal, *, several: bool) -> OpenStep:
    move, oath = option.move, debt.oath
    aspect, debtor = oath.aspect, oath.seat.name
    given: dict[str, Any] = {"about": oath.text} | ({"aspect": aspect} if several else {})
    match move:
        case Move.REWRITE:
            why = f"change any one word of your Oath of {aspect}"
            given["old"] = wording.example(oath.text)
        case Move.BETRAY:
            why = f"tell how you betray {aspect}"
            given["about"] = debt.suggestion or oath.text
        case Move.SUBMIT:
            why = f"submit, keeping the cards and taking a dictated Oath of {aspect}"
        case Move.DESTROY:
            why = f"refuse, and destroy {aspect} for ever"
        case Move.SUGGEST:
            why = f"say what {debtor} does to betray {aspect}" if option.owed else "suggest again"
        case _:
            why = f"write {debtor}'s new Oath, which must not fulfil either side's Oath"
            why = why if option.owed else "dictate again"
    return _open(move, why, **given)
