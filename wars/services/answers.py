"""Approving, denying and withdrawing whatever is on offer."""

from parley.core import limits, words
from parley.core.errors import Refusal
from parley.core.people import Actor

from ..journal import Kind
from ..models import Member, Offer
from ..rules.phases import Ending, Matter, Move
from ..table import WarTable
from . import cashouts, endings, handshakes, members, openings, texts, turns

APPROVED = (Matter.CASHOUT, Matter.DECLARATION)
OPTIONAL = (Matter.END, Matter.PAUSE, Matter.CONTRACT)


def approve(
    *, actor: Actor, number: int, who: int | None = None, version: int | None = None
) -> None:
    with WarTable.play(number, actor, Move.ANSWER) as war:
        captain = war.captain(actor)
        waiting = _waiting(war, captain, APPROVED, who, version, "+war/ok")
        if waiting.matter == Matter.CASHOUT:
            cashouts.approve(war, captain, waiting)
        else:
            handshakes.match(war, waiting, captain)
            turns.make_roll(war, captain)


def deny(
    *, actor: Actor, number: int, who: int | None = None, version: int | None = None, text: str = ""
) -> None:
    """Deny a token or a declaration. With neither waiting, decline to end, pause or amend."""
    with WarTable.play(number, actor, Move.CANCEL) as war:
        captain = war.captain(actor)
        theirs = [offer.matter for offer in war.offers if offer.side != captain.side]
        declining = war.game.begun_at and not set(theirs) & set(APPROVED)
        matters = OPTIONAL if declining else APPROVED
        waiting = _waiting(war, captain, matters, who, version, "+war/deny")
        name, matter = war.seat(waiting.member_id).name, Matter(waiting.matter)
        war.record(
            Kind.DENIED,
            f"{captain.name} denies {name}'s {handshakes.NOUNS[matter]}.",
            text=limits.statement(text, "reason") if text else "",
        )
        handshakes.remove(war, waiting)
        if matter is Matter.CASHOUT:
            cashouts.deny(war, waiting)
        elif matter is Matter.DECLARATION:
            openings.reopen(war)
        elif matter is Matter.CONTRACT:
            texts.drop_amendment(war, captain)


def cancel(*, actor: Actor, number: int) -> None:
    """Withdraw the actor's latest offer, or else a queued change, or else a drafted amendment."""
    with WarTable.play(number, actor, Move.CANCEL) as war:
        member = war.find(actor.id) or war.player(actor)
        if mine := [offer for offer in war.offers if offer.member_id == member.pk]:
            _withdraw(war, member, mine[-1])
        elif members.unqueue(war, member):
            return
        elif member in war.captains and war.amending and not war.offer(Matter.CONTRACT):
            texts.drop_amendment(war, member)
        else:
            raise Refusal("You have no offer to withdraw.")


def _withdraw(war: WarTable, member: Member, offer: Offer) -> None:
    matter = Matter(offer.matter)
    summary = f"{member.name} withdraws their {handshakes.NOUNS[matter]}."
    if matter is Matter.CHALLENGE:
        endings.close(war, Ending.CANCELLED, summary)
        return
    handshakes.remove(war, offer)
    war.record(Kind.VOIDED, summary, matter=offer.matter)
    if matter is Matter.DECLARATION:
        openings.reopen(war)


def _waiting(
    war: WarTable,
    captain: Member,
    matters: tuple[Matter, ...],
    who: int | None,
    version: int | None,
    command: str,
) -> Offer:
    offers = [o for o in war.offers if o.side != captain.side and o.matter in matters]
    if not offers:
        raise Refusal("Nothing waits for that answer from you.")
    steps = [f"{command} {war.seat(o.member_id).name} #{o.version}" for o in offers]
    named = [o for o in offers if who is None or war.seat(o.member_id).who == who]
    if not named:
        others = words.listed(dict.fromkeys(war.seat(o.member_id).name for o in offers))
        raise Refusal(f"They have nothing on offer. What waits is from {others}.", *steps)
    exact = [offer for offer in named if offer.version == version]
    if not exact:
        handshakes.require_version(version, named[0].version)
    if len(exact or named) > 1:
        raise Refusal("More than one thing waits for your answer. Say which.", *steps)
    return (exact or named)[0]
