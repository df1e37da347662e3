"""Preparations: turning the Focus on a token into points."""

from parley.core import words
from parley.core.errors import Refusal
from parley.core.people import Actor
from parley.core.steps import Step
from parley.core.storage.work import read, read_columns

from .. import conf
from ..journal import Kind
from ..models import Member, Offer, Sheet, Token, TokenLine
from ..rules.handshakes import OfferKind
from ..rules.moves import Move
from ..state import WarState
from . import alts, handshakes, ledger, tokens


def offer(*, actor: Actor, number: int, token_id: int) -> None:
    with WarState.play(number, actor, Move.CASH_OUT) as war:
        member = war.player(actor)
        war.require_opening(member.side, Move.CASH_OUT)
        rival = war.captains[1 - member.side]
        if mine := next((each for each in war.cashouts if each.member_id == member.pk), None):
            raise Refusal(f"Your token {mine.token_id} is on offer, and waits for {rival.name}.")
        token = tokens.held(war, member.sheet_id, token_id)
        _require_cashable(actor, token)
        if not (points := war.points_of(member, token)):
            most = words.count(war.game.terms["tokens"], "point")
            raise Refusal(f"The terms let a side cash {most} from tokens, and yours has none left.")
        alts.require_may_spend(war, member)
        alts.require_two_players(war, member, rival)
        if member.offers_left == 0:
            raise Refusal("After those denied, you have no more offers in this turn.")
        member.denied_token = None
        handshakes.offer(war, OfferKind.CASHOUT, member, token)
        tokens.show_to(war, token, [rival.character_id])
        worth = words.count(points, "point")
        summary = f"{member.ref} offers to cash out token {token.pk} for {worth}."
        war.record(Kind.OFFERED, summary, token=token.pk)
        summary = f"{token.details(points)}:"
        war.record(Kind.SHOWN, summary, template=token.template, to=[member, rival], token=token.pk)


def require_answered(war: WarState, captain: Member) -> None:
    """A token holds nothing up, but its answer comes before an approval or a ready."""
    for waiting in war.cashouts:
        if waiting.side != captain.side:
            raise Refusal(f"Answer {war.seat(waiting.member_id).name}'s token first.")


def approve(war: WarState, captain: Member, waiting: Offer) -> None:
    member = war.seat(waiting.member_id)
    token = tokens.held(war, member.sheet_id, waiting.token_id or 0, free=False)
    handshakes.match(war, waiting, captain)
    deny = Step(Move.DENY, waiting.handshake.refuse, version=waiting.version)
    focus, points = _cash(war, member, token, deny)
    war.record(
        Kind.CASHED,
        f"{captain.ref} approves, and {member.ref} cashes out {focus} Focus from token "
        f"{token.pk} for {words.count(points, 'point')}. {war.score_line}.",
        text=token.title,
        token=token.pk,
        side=member.side,
        points=points,
    )


def deny(war: WarState, waiting: Offer) -> None:
    member = war.seat(waiting.member_id)
    left = member.offers_left
    member.offers_left = conf.CASHOUT_RETRIES() if left is None else left - 1
    member.denied_token_id = waiting.token_id


def press(war: WarState, captain: Member, token_id: int) -> None:
    """Its points count. Its words were refused, so they stay out of the record."""
    if "tokens" not in war.game.terms:
        raise Refusal("A token can be pressed only where the terms limit tokens.")
    if (member := war.pressable_tokens(captain.side).get(token_id)) is None:
        raise Refusal(f"Token {token_id} is not one of your side's that was denied this turn.")
    member.denied_token, token = None, tokens.held(war, member.sheet_id, token_id)
    _require_cashable(member.actor, token)
    focus, points = _cash(war, member, token)
    war.record(
        Kind.CASHED,
        f"{captain.ref} presses a denied token of {member.ref}'s. Its {focus} Focus make "
        f"{words.count(points, 'point')}. {war.score_line}.",
        side=member.side,
        points=points,
    )


def _cash(war: WarState, member: Member, token: Token, *steps: Step) -> tuple[int, int]:
    """Returns the Focus that it takes, and the points that it gives."""
    points = war.points_of(member, token)
    if not points or alts.barred(war, member, member.side):
        raise Refusal(f"{member.name}'s token can't be cashed out now.", *steps)
    focus = points * conf.FOCUS_PER_POINT()
    where = "" if war.game.private else f" in {war.label}"  # Its next holder reads this line.
    tokens.change(war, token, -focus, f"Cashed out by {member.name}{where}")
    ledger.stake(war, member, focus=focus, token=token, points=points)
    war.sides[member.side].score += points
    war.turn.scores = war.turn.scores and list(war.scores)
    handshakes.renew(war, OfferKind.END)
    return focus, points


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
