"""Putting members on a side, taking them off it, and changing its captain, at once."""

from ..journal import Kind
from ..models import Member
from ..state import WarState
from . import handshakes, ledger


def enlist(war: WarState, member: Member, side: int) -> None:
    lock_sheets(war, [member])
    enlist_locked(war, member, side)


def lock_sheets(war: WarState, members: list[Member]) -> None:
    """So that no sheet is changing as it becomes fixed."""
    ledger.lock_all(war, [member.sheet_id for member in members])


def enlist_locked(war: WarState, member: Member, side: int) -> None:
    if member.playing:
        discharge(war, member)
    member.side, member.playing, member.trusted = side, True, member.invited_to == side
    member.joining = member.invited_to = None
    member.invited = member.watching = False
    war.record(Kind.JOINED, f"{member.ref} joins {war.sides[side].ref}'s side.")


def discharge(war: WarState, member: Member, summary: str = "") -> None:
    side = war.sides[member.side]
    member.playing = member.leaving = member.trusted = False
    member.denied_token = None
    war.record(Kind.LEFT, summary or f"{member.ref} leaves {side.ref}'s side.")
    if side.heir_id == member.pk:
        side.heir = None
    if side.deposed_id == member.pk:
        side.deposed, side.claimed_at = None, None
    for offer in [offer for offer in war.offers if offer.member_id == member.pk]:
        handshakes.void(war, offer)


def install(war: WarState, member: Member, standing_in_for: Member | None = None) -> None:
    """Make a member captain, with the side's clock as it stands. The old one's signatures go."""
    side, old = war.sides[member.side], war.captains[member.side]
    side.deposed, side.claimed_at = standing_in_for, war.now if standing_in_for else None
    if member == old:
        return
    side.captain, side.heir = member, None
    member.leaving, member.joining, member.trusted, member.led = False, None, True, True
    war.waits.await_from(member, old.awaited_since, old.awaited_for)
    war.waits.await_from(old, None)
    for section in war.sections.values():
        if section.editor_id == old.pk:
            section.unlock()
    for offer in [each for each in war.offers if each.side == side.index]:
        if offer.handshake.answer is None:
            handshakes.void(war, offer)


def hand_over(war: WarState, member: Member) -> None:
    old = war.captains[member.side]
    war.record(Kind.CAPTAIN, f"{old.ref} makes {member.ref} captain.")
    install(war, member)
