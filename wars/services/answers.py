"""Approving, denying or withdrawing whatever is on offer, and going on without an answer."""

from collections.abc import Sequence
from typing import NamedTuple

from parley.core import limits, words
from parley.core.errors import Refusal
from parley.core.games import appeals
from parley.core.people import Actor
from parley.core.steps import Step
from parley.core.storage.texts import NOTHING

from .. import loadouts
from ..journal import Kind
from ..models import Member, Offer
from ..rules.clock import SIGNATURES
from ..rules.handshakes import BEFORE_THE_ROLL, HANDSHAKES, Handshake, OfferKind
from ..rules.moves import Ending, Move, Phase
from ..rules.roll import Risk
from ..state import WarState
from . import cashouts, challenges, endings, handshakes, members, openings, texts, turns


class Waiting(NamedTuple):
    """Something that a captain could answer. An amendment that nobody has signed has no `offer`."""

    handshake: Handshake
    member: Member
    version: int
    offer: Offer | None


def approve(
    *, actor: Actor, number: int, who: int | None = None, version: int | None = None
) -> None:
    """Approve a token or a declaration."""
    with WarState.play(number, actor, Move.APPROVE) as war:
        captain = war.captain(actor)
        asked = [each for each in _waiting(war, captain) if each.handshake.answer is Move.APPROVE]
        offer = _meant(war, asked, Move.APPROVE, who, version).offer
        assert offer is not None
        if offer.kind == OfferKind.CASHOUT:
            cashouts.approve(war, captain, offer)
        else:
            cashouts.require_answered(war, captain)
            handshakes.match(war, offer, captain)
            turns.make_roll(war, f"{captain.ref} approves. ")


def deny(
    *, actor: Actor, number: int, who: int | None = None, version: int | None = None, text: str = ""
) -> None:
    """Turn down the offer that has this version. With no version, the one that presses most.

    Between equals it asks which.
    """
    with WarState.play(number, actor, Move.DENY) as war:
        captain = war.captain(actor)
        handshake, member, _, offer = _meant(war, _waiting(war, captain), Move.DENY, who, version)
        text = limits.statement(text, "reason") if text else ""
        if not handshake.refuse:
            raise Refusal(f"{member.name}'s {handshake.noun} asks nothing, so it can't be denied.")
        if offer is None:
            texts.drop_amendment(war, captain, text)
        elif handshake.kind is OfferKind.CHALLENGE:
            challenges.turn_down(war, captain, text)
        else:
            summary = f"{captain.ref} denies {member.ref}'s {handshake.noun}."
            war.record(Kind.DENIED, summary, text=text)
            handshakes.remove(war, offer)
            _after_denial(war, captain, offer)


def _after_denial(war: WarState, captain: Member, offer: Offer) -> None:
    if offer.kind == OfferKind.CASHOUT:
        cashouts.deny(war, offer)
    elif offer.kind == OfferKind.DECLARATION:
        openings.keep_denied(war, war.seat(offer.member_id))
        openings.reopen(war, war.clock.denied(war.waits.clock_time))
    elif offer.kind == OfferKind.CONTRACT and war.amending:
        texts.drop_amendment(war, captain)


def cancel(*, actor: Actor, number: int) -> bool:
    """Withdraw the first of these that the actor has: a declaration made ahead, an ally's ready,
    their latest offer, a queued change, a drafted amendment. True for the declaration, which makes
    no news.
    """
    with WarState.play(number, actor, Move.CANCEL) as war:
        member = war.find(actor.id) or war.player(actor)
        if member.declared_ahead:
            openings.take_back(war, member)
        elif war.ready_ally(member):
            turns.take_back_ready(war, member)
        elif mine := [offer for offer in war.offers if offer.member_id == member.pk]:
            _withdraw(war, member, mine[-1])
        elif members.unqueue(war, member):
            return False
        elif member in war.captains and war.unsigned_amendment:
            texts.drop_amendment(war, member)
        else:
            raise Refusal("You have no offer to withdraw.")
        return war.secret


def _withdraw(war: WarState, member: Member, offer: Offer) -> None:
    summary = f"{member.ref} withdraws their {offer.handshake.noun}."
    if offer.kind == OfferKind.CHALLENGE:
        endings.close(war, Ending.CANCELLED, summary)
        return
    handshakes.remove(war, offer)
    war.record(Kind.VOIDED, summary, matter=offer.kind)
    if offer.kind == OfferKind.DECLARATION:
        openings.reopen(war, war.clock.withdrawn(war.waits.clock_time))


def _waiting(war: WarState, captain: Member) -> list[Waiting]:
    found = [
        Waiting(offer.handshake, war.seat(offer.member_id), offer.version, offer)
        for offer in war.offers
        if offer.side != captain.side
    ]
    if war.unsigned_amendment:
        rival, kind = war.captains[1 - captain.side], OfferKind.CONTRACT
        found.append(Waiting(HANDSHAKES[kind], rival, war.version(kind), None))
    return found


def _meant(
    war: WarState, waiting: list[Waiting], move: Move, who: int | None, version: int | None
) -> Waiting:
    if not waiting:
        raise Refusal("Nothing waits for that answer from you.")
    named = [each for each in waiting if who in (None, each.member.who)]
    if not named:
        others = words.listed(dict.fromkeys(each.member.name for each in waiting))
        cause = f"They have nothing on offer. What waits is from {others}."
        raise Refusal(cause, *_steps(war, waiting, move))
    if version is None:
        most = max(_urgency(war, each) for each in named)
        meant = [each for each in named if _urgency(war, each) == most]
    elif not (meant := [each for each in named if each.version == version]):
        raise handshakes.stale(version, "denied" if move is Move.DENY else "signed")
    if len(meant) > 1:
        cause = "More than one thing waits for your answer. Say which."
        raise Refusal(cause, *_steps(war, named, move))
    return meant[0]


def _urgency(war: WarState, waiting: Waiting) -> tuple[bool, ...]:
    """A token, a declaration, an optional offer, and then a text that is there to be signed."""
    row = waiting.handshake
    asked = waiting.offer is not None and row.optional(war.phase)
    return row.kind is OfferKind.CASHOUT, row.answer is not None, asked, bool(row.refuse)


def _steps(war: WarState, waiting: Sequence[Waiting], move: Move) -> list[Step]:
    """Approvals are left to the prompt, which shows what each would sign."""
    handles = words.handles({seat.who: seat.name for seat in war.players})
    return [
        Step(move, each.handshake.refuse, player=handles[each.member.who], version=each.version)
        for each in waiting
        if move is Move.DENY and each.handshake.refuse
    ]


def press(*, actor: Actor, number: int, token_id: int | None = None) -> None:
    """Press a denied token if there is one, and else the attack or the facts."""
    with WarState.play(number, actor, Move.PRESS) as war:
        captain = war.captain(actor)
        if token_id := token_id or next(iter(war.pressable_tokens(captain.side)), None):
            cashouts.press(war, captain, token_id)
        elif war.phase is Phase.FACTS:
            _press_facts(war, captain)
        elif war.phase in BEFORE_THE_ROLL:
            _press_attack(war, captain)
        else:
            raise Refusal("The attack is rolled and no token is denied, so nothing can be pressed.")


def _press_attack(war: WarState, captain: Member) -> None:
    turn, needed = war.turn, war.clock.most_refusals
    if needed is None:
        raise Refusal("On this game, a declaration can't be pressed.")
    if not war.clock.may_press_attack:
        raise Refusal(
            f"You can press once {words.count(needed, 'declaration has', 'declarations have')} "
            f"been denied or withdrawn in a turn. In this one the count is {turn.refusals}."
        )
    for column in openings.KEPT:
        setattr(turn, column, turn.refused[column])
    for column in openings.KEPT_NAMES:
        setattr(turn, column, war.fill(turn.refused[column]))
    turn.statement, turn.pressed_by = NOTHING, captain.name
    using = loadouts.template(loadouts.of(turn))
    war.record(
        Kind.PRESSED,
        f"After {turn.refusals} denied or withdrawn, {captain.ref} presses the last of those "
        f"attacks: {Risk(turn.risk).word} risk, using {using}, at edge "
        f"{turn.edge:+}. Its statement is set aside, so no success or failure is in force.",
    )
    handshakes.renew(war, OfferKind.DECLARATION)
    turns.make_roll(war)


def _press_facts(war: WarState, captain: Member) -> None:
    rival = war.captains[1 - captain.side]
    if not war.clock.may_press_facts(captain.side):
        raise Refusal(
            f"You can press once {rival.name} has signed this turn's facts {SIGNATURES} times "
            f"without agreement. The count is {war.clock.signatures[rival.side]}."
        )
    war.turn.facts_pressed_by = captain.name
    war.record(Kind.PRESSED, f"The captains can't agree, so {captain.ref} presses the facts.")
    if not war.game.practice:
        summary = f"The facts of turn {war.turn.number} go to staff, as {captain.ref} pressed them."
        appeals.open_for(war, captain, summary, disputed=war.turn.number)
    if signed := war.offer(OfferKind.FACTS):
        handshakes.remove(war, signed)
    turns.close(war, agreed=False)
