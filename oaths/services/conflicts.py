"""A conflict, from the claim to the exchange of bids."""

from parley.core import limits, words
from parley.core.errors import Refusal
from parley.core.people import Actor

from .. import chance, conf
from ..journal import Kind
from ..models import Conflict, Seat, Side
from ..moves import Move, Option
from ..rules import cards, contest, dealing
from ..rules.cards import Cards
from ..rules.terms import Step
from ..table import StoryTable
from . import board, flow
from .base import allowed, playing, require_dealt, require_free


def assert_claim(*, actor: Actor, number: int, text: str, note: int | None = None) -> None:
    """Anyone may, whatever their purse holds: a refusal would be noticed."""
    with playing(number, actor) as (table, seat):
        _require_opening(table, seat)
        text = limits.statement(text, "claim")
        if note is not None:
            board.find(table, note).taken_up = True
        seat.claim, seat.claim_note = text, note
        source = f", from note #{note}" if note else ""
        table.record(Kind.ASSERTED, f"{seat.name} asserts{source}:", text=text)


def object_to(*, actor: Actor, number: int, player: str, text: str) -> None:
    with playing(number, actor) as (table, seat):
        _require_opening(table, seat)
        initiator = table.named(player)
        if initiator == seat:
            raise Refusal("A conflict takes two: object to another player.")
        if bar := table.opponents(seat)[initiator]:
            raise Refusal(bar)
        text = limits.statement(text, "objection")
        story = table.game
        story.opened += 1
        conflict = Conflict.objects.create(
            game=story,
            number=story.opened,
            act=story.act,
            claim=initiator.claim,
            note=initiator.claim_note,
            objection=text,
            opened_at=table.now,
        )
        sides = [Side(conflict=conflict, seat=s, initiator=s != seat) for s in (initiator, seat)]
        table.scenes.extend(table.stage(Side.objects.bulk_create(sides)))
        for party in (initiator, seat):
            party.claim, party.claim_note, party.held_by = "", None, conflict.number
        table.record(
            Kind.OBJECTED,
            f"Conflict {conflict.number}: {initiator.name} is the Initiator, "
            f"and {seat.name} objects:",
            text=text,
            chapter=conflict.number,
        )


def _require_opening(table: StoryTable, seat: Seat) -> None:
    require_dealt(table)
    require_free(seat)
    if table.game.ending:
        raise Refusal(f"{table.label} is drawing to a close, so no new conflict opens.")


def withdraw(*, actor: Actor, number: int) -> None:
    with playing(number, actor) as (table, seat):
        option = allowed(table, seat, Move.WITHDRAW)
        scene = option.scene
        flow.close(table, scene, Step.WITHDRAWN)
        table.record(
            Kind.WITHDRAWN,
            f"{seat.name} withdraws, yielding the point to {scene.other(option.side).seat.name}. "
            "No card changes hands.",
            chapter=scene.number,
        )


def peek(*, actor: Actor, number: int) -> None:
    with playing(number, actor) as (table, seat):
        option = allowed(table, seat, Move.PEEK)
        scene = option.scene
        option.side.asked_peek = True
        if not scene.other(option.side).asked_peek:
            summary = f"{seat.name} asks to peek at the spoils. After a peek nobody can withdraw."
            table.record(Kind.PEEK_ASKED, summary, to=scene.seats, chapter=scene.number)
            return
        scene.conflict.peeked = True
        for side in scene.sides:
            sparing = scene.own(side) if side.initiator else ()
            side.spoils = dealing.draw(side.seat.purse, chance.source, sparing=sparing)
        names = words.listed(player.name for player in scene.seats)
        table.record(Kind.PEEKED, f"{names} peek at the spoils.", chapter=scene.number)
        stakes = words.listed(
            f"{side.seat.name} stands to lose {f'1 {side.spoils}' if side.spoils else 'nothing'}"
            for side in scene.sides
        )
        summary = f"{stakes}. Those cards can't be bid."
        table.record(Kind.SPOILS, summary, to=scene.seats, chapter=scene.number)


def bid(*, actor: Actor, number: int, offer: str, text: str = "") -> None:
    """Seal the cards that `offer` lists, in place of any earlier bid and its description."""
    with playing(number, actor) as (table, seat):
        option = allowed(table, seat, Move.BID)
        scene, side = option.scene, option.side
        offered = _read_bid(table, option, offer)
        text = limits.statement(text, "description") if text.strip() else ""
        echo = _echo(option, offered)
        if side.description and not text:
            echo += " Your earlier description is dropped."
        if not side.sealed:
            table.record(Kind.SEALED, f"{seat.name} seals a bid.", chapter=scene.number)
        side.sealed, side.bid, side.description = True, offered, text
        table.record(Kind.BID, f"Your bid: {echo}", to=[seat], chapter=scene.number)


def weigh(*, actor: Actor, number: int, offer: str) -> str:
    """What `bid` would say of these cards. Changes nothing."""
    table = StoryTable.load(number, actor)
    option = allowed(table, table.player(actor), Move.BID)
    return _echo(option, _read_bid(table, option, offer))


def _read_bid(table: StoryTable, option: Option, offer: str) -> dict[str, int]:
    side, own = option.side, option.scene.own(option.side)
    try:
        offered = cards.read(offer, table.aspects)
        contest.check_held(offered, side.seat.purse, spoils=side.spoils)
    except Refusal as refusal:
        raise Refusal(refusal.reason, "+purse", "+bid <count> <aspect>, <count> <aspect>") from None
    if side.initiator and not contest.holds_own(offered, own):
        raise Refusal(
            f"As the Initiator you must bid at least one card of your own: "
            f"{words.listed(own, 'or')}."
        )
    return offered


def _echo(option: Option, offered: Cards) -> str:
    """What a bid hands over and could force, from nothing that the bidder may not know."""
    scene = option.scene
    other = scene.other(option.side)
    name = other.seat.name
    if not offered:
        return f"none. You hand over nothing, and {name} will win."
    less = (
        " If you win you may take one back." if not scene.second and cards.size(offered) > 1 else ""
    )
    at_risk = [oath.aspect for oath in scene.sworn(other) if oath.open]
    threats = [
        f"a complete betrayal of {breach.aspect}"
        if breach.complete
        else f"a betrayal of {breach.aspect} by up to {breach.severity}"
        for breach in contest.breaches(
            at_risk, mine={}, theirs=offered, complete_at=conf.COMPLETE_BETRAYAL()
        )
    ]
    force = f"It could force {words.listed(threats)}." if threats else "It can force no betrayal."
    return f"{cards.written(offered)}. Win or lose, you hand it to {name}.{less} {force}"


def describe(*, actor: Actor, number: int, text: str, aspect: str = "") -> None:
    """Reveal one Aspect of the bid, or all that is left of it."""
    with playing(number, actor) as (table, seat):
        option = allowed(table, seat, Move.DESCRIBE)
        part = cards.minus(option.side.bid, option.side.shown)
        if aspect:
            names = {name: name for name, _ in cards.ordered(part)}
            name = words.choose(aspect, names, "unrevealed Aspect of your bid")
            part = {name: part[name]}
        flow.reveal(table, option.scene, option.side, part, limits.statement(text, "description"))


def choose(*, actor: Actor, number: int, choice: str) -> None:
    with playing(number, actor) as (table, seat):
        option = allowed(table, seat, Move.CHOOSE)
        spoils = words.choose(choice, {"win": False, "spoils": True}, "choice")
        flow.choose(table, option.scene, spoils=spoils)


def conclude(*, actor: Actor, number: int, text: str) -> None:
    with playing(number, actor) as (table, seat):
        option = allowed(table, seat, Move.CONCLUDE)
        text = limits.statement(text, "outcome")
        option.side.concluded = True
        what = "the outcome" if option.side.won else "of the third force"
        summary = f"{seat.name} tells {what}:"
        table.record(Kind.CONCLUDED, summary, text=text, chapter=option.scene.number)


def keep(*, actor: Actor, number: int, aspect: str) -> None:
    """`aspect` may be "none"."""
    with playing(number, actor) as (table, seat):
        option = allowed(table, seat, Move.KEEP)
        if words.fold(aspect) not in cards.NONE:
            names = {name: name for name, _ in cards.ordered(option.side.bid)}
            option.side.kept = words.choose(aspect.removeprefix("1 "), names, "Aspect of your bid")
        flow.exchange(table, option.scene)
