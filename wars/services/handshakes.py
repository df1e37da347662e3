"""The one mechanism behind every agreement: one side offers, and the other matches it."""

from parley.core import quick
from parley.core.errors import Refusal

from ..journal import Kind
from ..models import Member, Offer, Token
from ..rules.phases import Matter
from ..table import WarTable
from . import alts

#: Each completes "Mira's ...".
NOUNS = {
    Matter.CHALLENGE: "challenge",
    Matter.CONTRACT: "agreement to the contract",
    Matter.CASHOUT: "offer of a token",
    Matter.DECLARATION: "declaration",
    Matter.READY: "ready",
    Matter.FACTS: "agreement to the facts",
    Matter.END: "offer to end the war",
    Matter.PAUSE: "offer to pause",
}


def sign(war: WarTable, matter: Matter, member: Member, version: int | None, deed: str) -> bool:
    """Offer the matter, or match the other side's offer and return True.

    `deed` follows the signer's name in the record.
    """
    waiting = war.offer(matter)
    require_version(version, war.version(matter))
    if waiting and waiting.side == member.side:
        rival = war.captains[1 - member.side]
        raise Refusal(f"Your {NOUNS[matter]} stands already, and waits for {rival.name}.")
    war.record(Kind.SIGNED, f"{member.name} {deed}.", matter=matter.value)
    if waiting:
        match(war, waiting, member)
    else:
        offer(war, matter, member)
    return waiting is not None


def offer(war: WarTable, matter: Matter, member: Member, token: Token | None = None) -> None:
    made = Offer(
        game=war.game,
        matter=matter.value,
        member=member,
        side=member.side,
        version=_next_version(war) if token else war.version(matter),
        token=token,
        at=war.now,
    )
    war.offers.append(quick.insert(made))


def match(war: WarTable, waiting: Offer, member: Member) -> None:
    alts.require_two_players(war, member, war.seat(waiting.member_id))
    remove(war, waiting)


def remove(war: WarTable, waiting: Offer) -> None:
    war.offers.remove(waiting)
    quick.delete(waiting)


def renew(war: WarTable, *matters: Matter) -> None:
    """These things have changed: give each a new version, and void any offer of it."""
    for matter in matters:
        war.game.versions = {**war.game.versions, matter.value: _next_version(war)}
        for waiting in [each for each in war.offers if each.matter == matter]:
            void(war, waiting)


def void(war: WarTable, waiting: Offer) -> None:
    name, noun = war.seat(waiting.member_id).name, NOUNS[Matter(waiting.matter)]
    war.record(Kind.VOIDED, f"That voids {name}'s {noun}.", matter=waiting.matter)
    remove(war, waiting)


def require_version(typed: int | None, current: int) -> None:
    if typed is not None and typed != current:
        raise Refusal(
            f"#{typed} is not the current version, so you have signed nothing. Read it again first."
        )


def _next_version(war: WarTable) -> int:
    war.game.revision += 1
    return war.game.revision
