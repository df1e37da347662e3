"""The rules about one player's several characters. Who is whose alt is a secret.

One player never holds both ends of a handshake, which would be agreeing with yourself. For that
reason too, a token can't go to an alt, or be cashed if an alt invested in it. A queued join always
goes through, since one that was seen to fail would show an alt: someone who is barred meanwhile
joins, and can't spend.
"""

from parley.core.errors import Refusal
from parley.core.people import blocks

from ..models import Contribution, Member, Sheet
from ..state import WarState


def same_player(war: WarState, first: Member, second: Member, player: str | None = None) -> bool:
    """Are two members one player's? `player` is who was behind `second` at the time."""
    if first == second or (player or second.player) not in war.identities(first.player):
        return False
    sheets = [member.sheet_id for member in (first, second) if member.sheet_id]
    return not Sheet.objects.filter(pk__in=sheets, npc=True).exists()


def barred(war: WarState, member: Member, side: int) -> bool:
    """Has another of this player's characters contributed to the side?"""
    return any(
        same_player(war, member, war.seat(earlier.member_id), earlier.player)
        for earlier in war.contributions
        if earlier.side == side
    )


def require_unbarred(war: WarState, member: Member, side: int) -> None:
    """Only for the player's own move, since it gives the reason."""
    if barred(war, member, side):
        raise Refusal(
            f"Another of your characters has contributed to {war.sides[side].name}'s side, "
            "so this one can't."
        )


def opposed(war: WarState, member: Member, side: int) -> bool:
    """Is another of this player's characters on the other side, or queued for it?"""
    others = (seat for seat in war.seats if not seat.gone)
    return any(
        ((other.playing and other.side != side) or other.joining == 1 - side)
        and same_player(war, member, other)
        for other in others
    )


def require_unopposed(war: WarState, member: Member, side: int) -> None:
    if opposed(war, member, side):
        raise Refusal(
            "Another of your characters is on the other side, or queued for it, "
            "and one player can't be on both."
        )


def require_may_spend(war: WarState, member: Member) -> None:
    """Spending must not bar an alt who is captain or heir, or whose cash-out is waiting."""
    require_unbarred(war, member, member.side)
    side = war.sides[member.side]
    offering = (offer.member_id for offer in war.cashouts if offer.side == member.side)
    serving = filter(None, [side.captain_id, side.heir_id, *offering])
    if any(same_player(war, member, war.seat(other)) for other in serving):
        raise Refusal("Another of your characters is serving this side now, so this one can't.")


def may_captain(war: WarState, member: Member, side: int) -> bool:
    """May they be given the seat? The answer goes to someone else, so it must name no cause."""
    rival = war.captains[1 - side]
    alt = barred(war, member, side) or same_player(war, member, rival)
    return not (member.gone or alt or blocks.shielded(member.actor, [rival.character_id]))


def require_two_players(war: WarState, signer: Member, other: Member) -> None:
    if same_player(war, signer, other):
        raise Refusal("You play both of these characters, and one player can't hold both ends.")


def contribute(war: WarState, member: Member) -> None:
    mark = (member.pk, member.side, member.player)
    if all((row.member_id, row.side, row.player) != mark for row in war.contributions):
        row = Contribution(game=war.game, member=member, side=member.side, player=member.player)
        war.contributions.append(war.add(row))
