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
from . import alts, handshakes, tokens


def offer(*, actor: Actor, number: int, token_id: int) -> None:
    with WarState.play(number, actor, Move.CASH_OUT) as war:
        member = war.player(actor)
        rival = war.captains[1 - member.side]
        if mine := next((each for each in war.cashouts if each.member_id == member.pk), None):
            raise Refusal(f"Your token {mine.token_id} is on offer, and waits for {rival.name}.")
        token = tokens.held(war, member.sheet_id, token_id)
        points = _require_cashable(actor, token)
        alts.require_may_spend(war, member)
        alts.require_two_players(war, member, rival)
        if member.offers_left == 0:
            raise Refusal("After a denial, you have no more offers in this opening.")
        if member.offers_left:
            member.offers_left -= 1
        handshakes.offer(war, OfferKind.CASHOUT, member, token)
        tokens.show_to(war, token, [rival.character_id])
        worth = words.count(points, "point")
        war.record(Kind.OFFERED, f"{member.name} offers to cash out token {token.pk} for {worth}.")
        summary = f"Token {token.pk} holds {token.focus} Focus, and reads:"
        war.record(Kind.SHOWN, summary, text=tokens.wording(token), to=[member, rival])


def approve(war: WarState, captain: Member, waiting: Offer) -> None:
    member = war.seat(waiting.member_id)
    token = tokens.held(war, member.sheet_id, waiting.token_id or 0, free=False)
    points = token.focus // conf.FOCUS_PER_POINT()
    if not points or alts.barred(war, member, member.side):
        deny = Step(Move.DENY, waiting.handshake.refuse, version=waiting.version)
        raise Refusal(f"{member.name}'s token can't be cashed out now.", deny)
    handshakes.match(war, waiting, captain)
    focus = points * conf.FOCUS_PER_POINT()
    tokens.change(war, token, -focus, f"Cashed out by {member.name} in {war.label}")
    war.add(
        Stake(
            turn=war.turn, member=member, side=member.side, focus=focus, token=token, points=points
        )
    )
    alts.contribute(war, member)
    war.sides[member.side].score += points
    war.record(
        Kind.CASHED,
        f"{captain.name} approves, and {member.name} cashes out {focus} Focus from token "
        f"{token.pk} for {words.count(points, 'point')}. {war.score_line}.",
        text=token.title,
        side=member.side,
        points=points,
    )
    handshakes.renew(war, OfferKind.END)


def deny(war: WarState, waiting: Offer) -> None:
    member = war.seat(waiting.member_id)
    if member.offers_left is None:
        member.offers_left = conf.CASHOUT_RETRIES()


def _require_cashable(actor: Actor, token: Token) -> int:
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
    return token.focus // rate
