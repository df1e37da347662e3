"""A conflict, from the claim to the exchange of bids."""

from parley.core import limits, words
from parley.core.errors import Refusal
from parley.core.people import Actor
from parley.core.steps import Step
from parley.core.storage.texts import NOTHING, ids_in, ref

from .. import conf
from ..journal import Kind
from ..models import Conflict, Note, Seat, Side, Text
from ..options import Option
from ..rules import cards, contest
from ..rules.cards import Cards
from ..rules.moves import ASPECT, COUNT, Move
from ..rules.vocabulary import ConflictPhase
from ..state import StoryState
from . import board, effects, flow
from .base import choosing, foreseen, playing, require_free


def assert_claim(*, actor: Actor, number: int, text: str, note: int | None = None) -> None:
    """Anyone may, whatever their purse holds: a refusal would be noticed."""
    with playing(number, actor, Move.ASSERT) as (story, seat):
        _require_opening(story, seat)
        text = story.write(limits.statement(text, "claim"), seat)
        if note is not None:
            board.find(story, note)
        seat.claim, seat.claim_note = text, note
        source = f", from note #{note}" if note else ""
        story.record(Kind.ASSERTED, f"{seat.ref} asserts{source}:", text=text, claim=text.id)


def object_to(*, actor: Actor, number: int, who: int, text: str) -> None:
    """Open a conflict.

    The objector's own claim lapses, or it would be attached to a later, unrelated objection. A
    conflict keeps its number when an earlier one is withdrawn, since notes and links name it by
    that.
    """
    with playing(number, actor, Move.OBJECT) as (story, seat):
        _require_opening(story, seat)
        initiator = story.seated(who)
        if initiator == seat:
            raise Refusal("A conflict takes two: object to another player.")
        if bar := story.opponents(seat)[initiator]:
            raise Refusal(bar)
        text = story.write(limits.statement(text, "objection"), seat)
        game = story.game
        game.opened += 1
        conflict = story.add(
            Conflict(
                game=game,
                number=game.opened,
                act=game.act,
                claim=initiator.claim,
                note=initiator.claim_note,
                objection=text,
                opened_at=story.now,
            )
        )
        for source in story.rows(Note, number=conflict.note) if conflict.note else ():
            source.taken_up = True
        sides = [Side(conflict=conflict, seat=s, initiator=s != seat) for s in (initiator, seat)]
        story.conflicts.extend(story.assemble(map(story.add, sides)))
        for party in (initiator, seat):
            party.claim, party.claim_note, party.held_by = NOTHING, None, conflict.number
        story.record(
            Kind.OBJECTED,
            f"Conflict {conflict.number}: {seat.ref} objects to {initiator.ref}:",
            text=text,
            chapter=conflict.number,
        )


def _require_opening(story: StoryState, seat: Seat) -> None:
    require_free(seat)
    if story.game.ending:
        raise Refusal(f"{story.label} is drawing to a close, so no new conflict opens.")


def withdraw(*, actor: Actor, number: int) -> None:
    with choosing(number, actor, Move.WITHDRAW) as (story, option):
        conflict = option.conflict
        flow.drop(story, conflict, option.side)
        flow.close(story, conflict, ConflictPhase.WITHDRAWN)
        rival = conflict.other(option.side).seat
        story.record(
            Kind.WITHDRAWN,
            f"{story.mover} withdraws, yielding the point to {rival.ref}. No card changes hands.",
            chapter=conflict.number,
        )


def peek(*, actor: Actor, number: int) -> None:
    with choosing(number, actor, Move.PEEK) as (story, option):
        conflict = option.conflict
        option.side.asked_peek = True
        if not conflict.other(option.side).asked_peek:
            summary = f"{story.mover} asks to peek at the spoils. After a peek nobody can withdraw."
            story.record(Kind.PEEK_ASKED, summary, to=conflict.seats, chapter=conflict.number)
            return
        conflict.row.peeked = True
        for side in conflict.sides:
            sparing = conflict.own(side) if side.initiator else ()
            side.spoils = effects.draw(side.seat.purse, sparing=sparing)
        names = words.listed(player.ref for player in conflict.seats)
        story.record(Kind.PEEKED, f"{names} peek at the spoils.", chapter=conflict.number)
        stakes = words.listed(
            f"{s.seat.ref} stands to lose {f'1 {s.spoils.ref}' if s.spoils else 'nothing'}"
            for s in conflict.sides
        )
        summary = f"{stakes}. Those cards can't be bid."
        story.record(Kind.SPOILS, summary, to=conflict.seats, chapter=conflict.number)


def bid(*, actor: Actor, number: int, offer: str, text: str = "") -> None:
    """Seal the cards that `offer` lists, in place of any earlier bid and its description."""
    with choosing(number, actor, Move.BID) as (story, option):
        conflict, side = option.conflict, option.side
        offered = _read_bid(story, option, offer)
        text = limits.statement(text, "description") if text.strip() else ""
        echo = _echo(option, offered)
        if side.description and not text:
            echo += " Your earlier description is dropped."
        if not side.sealed:
            story.record(Kind.SEALED, f"{story.mover} seals a bid.", chapter=conflict.number)
        story.remove(*story.fetch(Text, id=ids_in(side.description.ref)))
        side.sealed, side.bid, side.description = True, offered, story.write(text, side.seat)
        story.record(Kind.BID, f"Your bid: {echo}", to=[side.seat], chapter=conflict.number)


def weigh(*, actor: Actor, number: int, offer: str) -> str:
    """What `bid` would say of these cards. Changes nothing."""
    story, option = foreseen(number, actor, Move.BID)
    return story.fill(_echo(option, _read_bid(story, option, offer)))


def _read_bid(story: StoryState, option: Option, offer: str) -> dict[str, int]:
    side, own = option.side, option.conflict.own(option.side)
    try:
        offered = cards.read(offer, story.aspects)
        contest.check_held(offered, side.seat.purse, spoils=side.spoils)
    except Refusal as refusal:
        again = Step(Move.BID, asks=(COUNT, ASPECT))
        raise Refusal(refusal.reason, Step(Move.PURSE), again) from None
    if side.initiator and not contest.holds_own(offered, own):
        raise Refusal(
            f"As the Initiator you must bid at least one card of your own: "
            f"{words.listed(own, 'or')}."
        )
    return offered


def _echo(option: Option, offered: Cards) -> str:
    """What a bid hands over and could force, from nothing that the bidder may not know.

    It is a template. Only someone who has yet to finish a conflict is told that it changes hands.
    """
    conflict = option.conflict
    other = conflict.other(option.side)
    name = other.seat.ref
    if not offered:
        return f"none. You hand over nothing, and {name} will win."
    less = (
        " If you win you may take one back."
        if not conflict.second and cards.size(offered) > 1
        else ""
    )
    at_risk = [oath.aspect for oath in conflict.sworn(other) if oath.open]
    threats = [
        f"a complete betrayal of {ref(breach.aspect)}"
        if breach.complete
        else f"a betrayal of {ref(breach.aspect)} by up to {breach.severity}"
        for breach in contest.breaches(
            at_risk, mine={}, theirs=offered, complete_at=conf.COMPLETE_BETRAYAL()
        )
    ]
    force = f" It could force {words.listed(threats)}." if threats else ""
    lesson = "" if option.side.seat.finished else f" Win or lose, {name} gets it.{less}"
    return f"{cards.written(offered, ref)}.{lesson}{force}"


def describe(*, actor: Actor, number: int, text: str, aspect: str = "") -> None:
    """Reveal one Aspect of the bid, or all that is left of it."""
    with choosing(number, actor, Move.DESCRIBE) as (story, option):
        part = cards.minus(option.side.bid, option.side.shown)
        if aspect:
            names = {name: name for name, _ in cards.ordered(part)}
            name = words.choose(aspect, names, "unrevealed Aspect of your bid")
            part = {name: part[name]}
        flow.reveal(
            story, option.conflict, option.side, part, limits.statement(text, "description")
        )


def choose(*, actor: Actor, number: int, choice: str) -> None:
    with choosing(number, actor, Move.CHOOSE) as (story, option):
        spoils = words.choose(choice, {"win": False, "spoils": True}, "choice")
        flow.choose(story, option.conflict, spoils=spoils)


def conclude(*, actor: Actor, number: int, text: str) -> None:
    with choosing(number, actor, Move.CONCLUDE) as (story, option):
        text = limits.statement(text, "outcome")
        option.side.concluded = True
        what = "the outcome" if option.side.won else "of the third force"
        summary = f"{story.mover} tells {what}:"
        story.record(Kind.CONCLUDED, summary, text=text, chapter=option.conflict.number)


def keep(*, actor: Actor, number: int, aspect: str) -> None:
    """`aspect` may be "none"."""
    with choosing(number, actor, Move.KEEP) as (story, option):
        if words.fold(aspect) not in cards.NONE:
            names = {name: story.aspects[name].aspect for name, _ in cards.ordered(option.side.bid)}
            option.side.kept = words.choose(aspect.removeprefix("1 "), names, "Aspect of your bid")
        flow.exchange(story, option.conflict)
