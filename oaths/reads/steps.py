"""The steps that are open to one player now. They are secret, since they reflect the purse."""

from collections.abc import Iterator
from typing import Any

from parley.core.steps import Exhibit, Step

from .. import conf
from ..models import Betrayal, Seat
from ..options import Option
from ..rules import cards, wording
from ..rules.moves import Move
from ..rules.vocabulary import OathKind, Phase
from ..state import StoryState
from . import seats
from .board import recent_notes, thread_for
from .seats import OpenStep, demand, offer

_ON_AN_ASPECT = "naming the Aspect (the resource) that it draws on"


def open_steps(story: StoryState, seat: Seat | None) -> tuple[OpenStep, ...]:
    """The most pressing first."""
    if seat is None or not seat.playing:
        return tuple(seats.of_outsider(story, seat))
    if story.phase is Phase.GATHERING:
        return (*_gathering(story, seat), *_remedies(story, seat))
    if story.phase is Phase.ENDED:
        unwritten = bool(story.game.begun_at and not seat.epilogue)
        epilogue = [offer(Move.EPILOGUE)] if unwritten else []
        return (*_claims(story, seat), *epilogue, *seats.consenting(story, seat))
    allowed = [option for option in story.options_of(seat) if not option.bar]
    moves = [each for option in allowed for each in _of_option(option, allowed)]
    return (
        *_hidden_oaths(story, seat),
        *(each for each in moves if each.owed),
        *_skips(story, seat),
        *(each for each in moves if not each.owed),
        *_claims(story, seat),
        *_free(story, seat),
        *_remedies(story, seat),
    )


def skipping(story: StoryState, seat: Seat) -> Step:
    return Step(Move.SKIP, f"Go on without {seat.name}", player=story.handles()[seat.pk])


def _gathering(story: StoryState, seat: Seat) -> Iterator[OpenStep]:
    for kind in story.unsworn(seat):
        if kind is not OathKind.TARGETED:
            move = Move.SWEAR if kind is OathKind.PLAIN else Move.PERSONAL
            hidden = [
                oath.aspect for oath in story.sworn(seat) if oath.hidden and oath.kind == kind
            ]
            given = {"aspect": hidden[0]} if hidden else {}
            yield demand(move, f"{move.phrase}, {_ON_AN_ASPECT}", move.label, **given)
        elif len(story.players) > 1:
            aimed = story.targeted(seat)
            why = "swear a Targeted Oath against another player"
            yield demand(Move.TARGETED, why, **({"aspect": aimed.aspect} if aimed else {}))
    yield from seats.answering(story, seat)
    if story.awaited().get(seat) == "start":
        yield demand(Move.START)
    if not story.second and 0 < len(story.sworn(seat)) < conf.MOST_OATHS():
        yield offer(Move.SWEAR, "swear another Oath")


def _hidden_oaths(story: StoryState, seat: Seat) -> Iterator[OpenStep]:
    """It holds up play only when one of its words must be changed."""
    blocked = [
        option.debt.oath
        for option in story.options_of(seat)
        if option.debt and option.bar and option.owed
    ]
    for oath in story.sworn(seat):
        if oath.hidden:
            why = f"swear your Oath of {oath.aspect} again, as staff have hidden it"
            yield (demand if oath in blocked else offer)(Move.RESWEAR, why, aspect=oath.aspect)


def _remedies(story: StoryState, seat: Seat) -> Iterator[OpenStep]:
    yield from seats.unseating(story, seat)
    yield from seats.claiming(story, seat)
    yield from seats.consenting(story, seat)


def _skips(story: StoryState, seat: Seat) -> Iterator[OpenStep]:
    for other in story.overdue_players:
        if story.may_skip(seat, other):
            yield OpenStep(skipping(story, other), f"go on without {other.name}")


def _claims(story: StoryState, seat: Seat) -> Iterator[OpenStep]:
    for oath in story.claimable(seat):
        if oath.seat == seat:
            move, why = Move.FULFILL, f"fulfil your Oath of {oath.aspect}"
        else:
            why = f"fulfil your Targeted Oath by rewriting {oath.seat.name}'s Oath of {oath.aspect}"
            move = Move.LEVERAGE
        yield offer(move, why, about=oath.text, aspect=oath.aspect)


def _free(story: StoryState, seat: Seat) -> Iterator[OpenStep]:
    aimed = story.targeted(seat)
    if aimed and aimed.aimless:
        yield offer(Move.RETARGET, about=aimed.text)
    if seat.held_by:
        return
    openings = [] if story.game.ending else [OpenStep(s, "") for s in _openings(story, seat)]
    yield from openings[:1]
    if seat.may_note and all(note.conflict != seat.may_note for note in recent_notes(story)):
        yield offer(Move.NOTE, f"post a note on conflict {seat.may_note}")
        yield offer(Move.POST_OUTCOME, "put its outcome on the board")
    yield from openings[1:]


def _openings(story: StoryState, seat: Seat) -> list[Step]:
    """A claim, and one objection: to whoever plays, and has a claim standing or has waited longest.

    A standing claim is answered first, or everyone would take up a thread and nobody resist.
    """
    open_to = [other for other, bar in story.opponents(seat).items() if not bar]
    may_be_faced = open_to or seat.cooling or not seat.may_object
    may_claim = may_be_faced and not seat.claim and story.contender(seat).can_initiate
    objections = []
    if open_to:
        best = min(open_to, key=lambda o: (o.away, o.ducked, not o.claim, o.last_scene))
        name = story.handles()[best.pk]
        objections = [Step(Move.OBJECT, f"Object to {name}", about=best.claim, player=name)]
    if not may_claim:
        return objections
    if objections and objections[0].about:
        return [*objections, Step(Move.ASSERT)]
    if thread := thread_for(story, seat):
        shown = Exhibit(story.fill(thread.caption), thread.gist(seat))
        acting = Step(Move.ASSERT, "Act on this thread", exhibits=(shown,), note=thread.note.number)
        return [acting, *objections, Step(Move.ASSERT, "Do something else")]
    return [Step(Move.ASSERT), *objections]


def _of_option(option: Option, allowed: list[Option]) -> list[OpenStep]:
    if option.move is Move.WITHDRAW and option.conflict.stranded(option.side):
        why = "withdraw, as you hold no card of your own to bid"
        return [demand(Move.WITHDRAW, why, "Withdraw")]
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
            return [offer(move, "agree to peek at the spoils")]
        case Move.PEEK:
            return [OpenStep(Step(move), "")]
        case Move.CHOOSE:
            return [
                offer(move, "take the win", choice="win"),
                offer(move, "take the spoils and lose", choice="spoils"),
            ]
        case Move.CONCLUDE if not side.won:
            return [offer(move, "tell how a third force thwarts you both")]
        case Move.KEEP:
            held = [aspect for aspect, _ in cards.ordered(side.bid)]
            keeps = [offer(move, label=f"Take back one {each}", aspect=each) for each in held]
            return [*keeps, offer(move, "hand it all over", aspect="none")]
        case _:
            return [offer(move)]


def _bidding(option: Option) -> list[OpenStep]:
    conflict, side = option.conflict, option.side
    if side.sealed:
        return [offer(Move.BID, "change your bid")]
    own = conflict.own(side)
    held = [aspect for aspect, _ in cards.ordered(conflict.biddable(side))]
    held.sort(key=lambda aspect: aspect not in own)
    least = [Step(Move.BID, f"Bid 1 {aspect}", cards=f"1 {aspect}") for aspect in held[:1]]
    purse = Step(Move.PURSE, "purse")
    if side.initiator:
        why = "bid from your ", purse, ", with a card of your own"
        return [OpenStep(least[0], why)]
    some = [OpenStep(step, ("bid from your ", purse)) for step in least]
    return [*some, offer(Move.BID, "bid none", cards="none")]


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
            given |= {"about": debt.suggestion or oath.text} | _signed(option, debt)
        case Move.SUBMIT:
            why = f"submit, keeping the cards and taking a dictated Oath of {aspect}"
        case Move.DESTROY:
            why = f"refuse, and destroy {aspect} for ever"
        case Move.SUGGEST:
            why = f"say what {debtor} does to betray {aspect}" if option.owed else "suggest again"
        case _:
            why = f"write {debtor}'s new Oath{option.conflict.dictation_rule}"
            why = why if option.owed else "dictate again"
    return offer(move, why, **given)


def _signed(option: Option, debt: Betrayal) -> dict[str, Any]:
    """The other player's words that a betrayal binds its debtor to."""
    creditor = option.conflict.creditor(debt).seat.name
    texts = {
        f"{creditor} suggests:": debt.suggestion,
        f"{creditor} dictates, as your new Oath of {debt.oath.aspect}:": debt.dictation,
    }
    exhibits = tuple(Exhibit(title, text) for title, text in texts.items() if text)
    version = {"version": debt.version} if debt.version else {}
    return {"exhibits": exhibits, "shown_by": Step(Move.CONFLICT), **version} if exhibits else {}
