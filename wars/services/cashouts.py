"""Preparations: turning the Focus on a token into points."""

from parley.core import words
from parley.core.errors import Refusal
from parley.core.people import Actor
from parley.core.steps import Step
from parley.core.work import read, read_columns

from .. import conf
from ..journal import Kind
from ..models import Member, Offer, Sheet, Stake, Token, TokenLine
from ..rules.handshakes import OfferKind
from ..rules.moves import Move
from ..state import WarState
from . import alts, chests, clocks, handshakes, tokens

#: How many offers a player may withdraw in an opening, or see voided, as each one holds up play.
WITHDRAWALS = 4


def offer(*, actor: Actor, number: int, token_id: int) -> None:
    with WarState.play(number, actor, Move.CASH_OUT) as war:
        member = war.player(actor)
        war.require_opening(member.side, Move.CASH_OUT)
        rival = war.captains[1 - member.side]
        if mine := next((each for each in war.cashouts if each.member_id == member.pk), None):
            raise Refusal(f"Your token {mine.token_id} is on offer, and waits for {rival.name}.")
        token = tokens.held(war, member.sheet_id, token_id)
        _require_cashable(actor, token)
        chests.require_room(war, member)
        alts.require_may_spend(war, member)
        alts.require_two_players(war, member, rival)
        member.offers_left = _offers_left(war, member)
        if member.offers_left == 0:
            raise Refusal(
                "After those denied or withdrawn, you have no more offers in this opening."
            )
        member.offers_left = (member.offers_left or conf.CASHOUT_RETRIES() + WITHDRAWALS + 2) - 1
        clocks.offered(war, handshakes.offer(war, OfferKind.CASHOUT, member, token))
        tokens.show_to(war, token, [rival.character_id])
        points = war.points_of(member, token)
        worth = words.count(points, "point")
        summary = f"{member.ref} offers to cash out token {token.pk} for {worth}."
        war.record(Kind.OFFERED, summary, token=token.pk)
        summary = f"{token.details(points)}:"
        war.record(Kind.SHOWN, summary, template=token.template, to=[member, rival], token=token.pk)


def _offers_left(war: WarState, member: Member) -> int | None:
    """One player's characters share them, so that a new one brings no more."""
    counted = (seat for seat in war.seats if seat.offers_left is not None)
    own = [seat for seat in counted if seat == member or alts.same_player(war, member, seat)]
    return min((seat.offers_left or 0 for seat in own), default=None)


def approve(war: WarState, captain: Member, waiting: Offer) -> None:
    member = war.seat(waiting.member_id)
    token = tokens.held(war, member.sheet_id, waiting.token_id or 0, free=False)
    points = war.points_of(member, token)
    if not points or alts.barred(war, member, member.side):
        deny = Step(Move.DENY, waiting.handshake.refuse, version=waiting.version)
        raise Refusal(f"{member.name}'s token can't be cashed out now.", deny)
    handshakes.match(war, waiting, captain)
    focus = points * conf.FOCUS_PER_POINT()
    where = "" if war.game.private else f" in {war.label}"  # Its next holder reads this line.
    tokens.change(war, token, -focus, f"Cashed out by {member.name}{where}")
    war.add(
        Stake(
            turn=war.turn, member=member, side=member.side, focus=focus, token=token, points=points
        )
    )
    alts.contribute(war, member)
    chests.draw(war, member, points)
    if member.offers_left and member.offers_left > conf.CASHOUT_RETRIES():  # None was denied.
        member.offers_left += 1
    war.sides[member.side].score += points
    war.record(
        Kind.CASHED,
        f"{captain.ref} approves, and {member.ref} cashes out {focus} Focus from token "
        f"{token.pk} for {words.count(points, 'point')}. {war.score_line}.",
        text=token.title,
        token=token.pk,
        side=member.side,
        points=points,
    )
    handshakes.renew(war, OfferKind.END)


def in_the_way(war: WarState, captain: Member, refused: str) -> list[Offer]:
    """Teammates' offers, which the captain's move withdraws. Any other refuses it.

    `refused` begins the refusal, as "Nobody declares".
    """
    teammates = [o for o in war.cashouts if o.side == captain.side and o.member_id != captain.pk]
    if blocking := [offer for offer in war.cashouts if offer not in teammates]:
        offered = words.listed(war.seat(offer.member_id).name for offer in blocking)
        raise Refusal(f"{refused} while a token is on offer, as from {offered}.")
    return teammates


def deny(war: WarState, waiting: Offer) -> None:
    member = war.seat(waiting.member_id)
    if member.offers_left is None or member.offers_left > conf.CASHOUT_RETRIES():
        member.offers_left = conf.CASHOUT_RETRIES()


def allow_afresh(war: WarState) -> None:
    """A new opening, by no choice of the attacker's, gives everyone their offers back."""
    for member in war.seats:
        member.offers_left = None


def _require_cashable(actor: Actor, token: Token) -> None:
    rate = conf.FOCUS_PER_POINT()
    if token.focus < rate:
        raise Refusal(
            f"Token {token.pk} holds {token.focus} Focus, and a point takes {rate}.",
            Step(Move.INVEST, token=token.pk, focus=rate - token.focus),
        )
    lines = read_columns(TokenLine, "investor_id", "player", token_id=token.pk)
    others = [
        pk for pk, player in lines if pk not in (None, token.holder_id) and player in actor.players
    ]
    if read(Sheet, id=others, npc=False) and not token.holder.npc:
        raise Refusal("Another of your characters invested in that token, so you can't cash it.")
