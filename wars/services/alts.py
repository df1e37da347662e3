"""The rules about one player's several characters. Who is whose alt is a secret.

One player never holds both ends of a handshake, which would be agreeing with yourself. For that
reason too, a token can't go to an alt, or be cashed if an alt invested in it. A queued join always
goes through, since one that was seen to fail would show an alt: someone who is barred meanwhile
joins, and can't spend.

Staff may link two players as one. Each link, and each look at them, is logged in secret.
"""

from collections import defaultdict
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from parley.core import limits, people
from parley.core.errors import Refusal
from parley.core.people import Actor, blocks
from parley.core.storage.work import UnitOfWork, unit_of_work
from parley.workarounds.accounts import refreshed

from ..models import Contribution, Link, Member, Sheet, StaffNote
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


SECRETS_PERMISSION = "parley_wars.see_secrets"
MOST_NOTES = 500


@dataclass(frozen=True)
class Noted:
    at: datetime
    by: str
    deed: str
    reason: str


@dataclass(frozen=True)
class Links:
    """Each group is one person's players, as (link's id, name). `notes` is newest first."""

    groups: tuple[tuple[tuple[int, str], ...], ...]
    notes: tuple[Noted, ...]


def link(*, actor: Actor, first: Actor, second: Actor, reason: str) -> None:
    """Treat the players behind two characters as one. It never says whether they already were."""
    with unit_of_work() as work:
        people.require_staff(actor)
        group, other = (_link_of(work, someone).group for someone in (first, second))
        for row in work.fetch(Link, group=other):
            row.group = group
        _note(work, actor, f"links the players of {first.name} and {second.name}", reason)


def unlink(*, actor: Actor, player: str, name: str, reason: str) -> None:
    """Take one player out of whatever group staff put them in."""
    with unit_of_work() as work:
        people.require_staff(actor)
        for row in work.fetch(Link, player=player):
            work.remove(row)
        for row in (others := work.fetch(Link, group=player)):
            row.group = others[0].player
        _note(work, actor, f"unlinks the player of {name}", reason)


def look_at_links(*, account: Any, reason: str) -> Links:
    """The players whom staff have linked, and the log of links and looks."""
    with unit_of_work() as work:
        _log_look(work, account, "looks at the linked alts", reason)
        groups = defaultdict(list)
        for group, pk, name in Link.objects.order_by("name", "pk").values_list(
            "group", "pk", "name"
        ):
            groups[group].append((pk, name))
        notes = StaffNote.objects.filter(secret=True).order_by("-pk")[:MOST_NOTES]
        return Links(
            groups=tuple(tuple(group) for group in groups.values() if len(group) > 1),
            notes=tuple(Noted(note.at, note.by, note.deed, note.reason) for note in notes),
        )


def look_at_war(*, account: Any, number: int, reason: str) -> list[list[str]]:
    """The names in one war, in groups of two or more that share a player."""
    with unit_of_work() as work:
        _log_look(work, account, f"looks at the alts in War {number}", reason)
        war = WarState.load(number)
        groups: dict[frozenset[str], list[str]] = defaultdict(list)
        for member in war.seats:
            served = {row.player for row in war.contributions if row.member_id == member.pk}
            for keys in {war.identities(player) for player in (member.player, *served)}:
                groups[keys].append(member.name)
        return [names for names in groups.values() if len(names) > 1]


def _log_look(work: UnitOfWork, account: Any, deed: str, reason: str) -> None:
    if not refreshed(account).has_perm(SECRETS_PERMISSION):
        raise Refusal("Who is whose alt needs a permission of its own, which a superuser can give.")
    _note(work, people.staff_actor(account), deed, reason)


def _link_of(work: UnitOfWork, someone: Actor) -> Link:
    for found in work.fetch(Link, player=someone.player):
        return found
    return work.add(Link(player=someone.player, group=someone.player, name=someone.name))


def _note(work: UnitOfWork, actor: Actor, deed: str, reason: str) -> None:
    reason = limits.statement(reason, "reason")
    work.add(StaffNote(at=work.now, by=actor.name, deed=deed, reason=reason, secret=True))
