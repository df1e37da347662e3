"""The one mechanism behind every agreement: one side offers, and the other matches it."""

from parley.core.errors import Refusal

from ..journal import Kind
from ..models import Member, Offer, Token
from ..rules.handshakes import HANDSHAKES, OfferKind
from ..state import WarState
from . import alts


def sign(war: WarState, kind: OfferKind, member: Member, version: int | None, deed: str) -> bool:
    """Make the offer, or match the other side's offer and return True.

    `deed` follows the signer's name in the record.
    """
    waiting = war.offer(kind)
    if version not in (None, war.version(kind)):
        raise stale(version, "signed")
    if kind not in war.game.versions:  # Its first use here. No two offers may share a version.
        renew(war, kind)
    if waiting and waiting.side == member.side:
        rival = war.captains[1 - member.side]
        raise Refusal(f"Your {waiting.handshake.noun} stands already, and waits for {rival.name}.")
    war.record(Kind.SIGNED, f"{member.ref} {deed}.", matter=kind.value)
    if waiting:
        match(war, waiting, member)
    else:
        offer(war, kind, member)
    return waiting is not None


def offer(war: WarState, kind: OfferKind, member: Member, token: Token | None = None) -> Offer:
    lapse(war)
    made = Offer(
        game=war.game,
        kind=kind.value,
        member=member,
        side=member.side,
        version=_next_version(war) if token else war.version(kind),
        token=token,
        at=war.now,
        lapses_at=war.now + war.waits.wait if HANDSHAKES[kind].lapses else None,
    )
    war.offers.append(war.add(made))
    return made


def match(war: WarState, waiting: Offer, member: Member) -> None:
    alts.require_two_players(war, member, war.seat(waiting.member_id))
    remove(war, waiting)


def remove(war: WarState, waiting: Offer) -> None:
    war.offers.remove(waiting)
    war.remove(waiting)


def renew(war: WarState, *kinds: OfferKind) -> None:
    """These things have changed: give each a new version, and void any offer of it."""
    for kind in kinds:
        war.game.versions = {**war.game.versions, kind.value: _next_version(war)}
        for waiting in [each for each in war.offers if each.kind == kind]:
            void(war, waiting)


def carry_over(war: WarState, waiting: Offer) -> None:
    """The thing has changed, and its offer stands for the new version."""
    waiting.version = _next_version(war)
    war.game.versions = {**war.game.versions, waiting.kind: waiting.version}


def void(war: WarState, waiting: Offer) -> None:
    name, noun = war.seat(waiting.member_id).ref, waiting.handshake.noun
    war.record(Kind.VOIDED, f"That voids {name}'s {noun}.", matter=waiting.kind)
    remove(war, waiting)


def lapse(war: WarState, *, rolling: bool = False) -> None:
    """Clear away the offers whose wait is over or, at a roll, all that play doesn't wait on."""
    ended = [each for each in war.offers if rolling and each.lapses_at]
    for waiting in (*war.lapsed_offers, *ended):
        name, noun = war.seat(waiting.member_id).ref, waiting.handshake.noun
        war.record(Kind.VOIDED, f"{name}'s {noun} lapses.", matter=waiting.kind)
        war.remove(waiting)
    war.offers, war.lapsed_offers = [each for each in war.offers if each not in ended], []


def stale(version: int | None, deed: str) -> Refusal:
    return Refusal(f"#{version} is not the current version, so you have {deed} nothing.")


def _next_version(war: WarState) -> int:
    war.game.revision += 1
    return war.game.revision
