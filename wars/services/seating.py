"""Putting members on a side, taking them off it, and changing its captain, at once."""

from parley.core.texts import NOTHING

from ..journal import Kind
from ..models import Member
from ..rules.handshakes import OfferKind
from ..rules.vocabulary import Phase
from ..state import WarState
from . import clocks, handshakes, ledger


def enlist(war: WarState, member: Member, side: int) -> None:
    lock_sheets(war, [member])
    enlist_locked(war, member, side)


def lock_sheets(war: WarState, members: list[Member]) -> None:
    """So that no sheet is changing as it becomes fixed."""
    ledger.lock_all(war, [member.sheet_id for member in members])


def enlist_locked(war: WarState, member: Member, side: int) -> None:
    if member.playing:
        discharge(war, member)
    member.side, member.playing = side, True
    member.joining = member.invited_to = None
    member.invited = member.watching = member.established = False
    war.record(Kind.JOINED, f"{member.ref} joins {war.sides[side].ref}'s side.")


def discharge(war: WarState, member: Member, summary: str = "") -> None:
    side = war.sides[member.side]
    member.playing = member.leaving = False
    war.record(Kind.LEFT, summary or f"{member.ref} leaves {side.ref}'s side.")
    if side.heir_id == member.pk:
        side.heir = None
    for offer in [offer for offer in war.offers if offer.member_id == member.pk]:
        handshakes.void(war, offer)


def install(war: WarState, member: Member) -> bool:
    """Make a member captain of their side. True if that takes back a declaration."""
    side, old = war.sides[member.side], war.captains[member.side]
    side.captain, side.heir = member, None
    member.leaving, member.joining = False, None
    clocks.pass_on(war, old, member)
    if war.phase is Phase.FACTS:
        war.turn.held, war.turn.facts_pressed_by = False, NOTHING
    for section in war.sections.values():
        if section.editor_id == old.pk:
            section.unlock()
    # A new defender may still answer a declaration: nothing in it has changed.
    undeclared = war.phase is Phase.DECLARED and war.attacking(member)
    handshakes.renew(war, *(m for m in OfferKind if m is not OfferKind.DECLARATION or undeclared))
    return undeclared


def hand_over(war: WarState, member: Member) -> None:
    old = war.captains[member.side]
    war.record(Kind.CAPTAIN, f"{old.ref} makes {member.ref} captain.")
    war.sides[member.side].deposed, war.sides[member.side].claimed_at = None, None
    install(war, member)
