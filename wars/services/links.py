"""Who is whose alt: staff's links, and their looks at them. Each is logged in secret."""

from collections import defaultdict
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from parley.core import limits, people
from parley.core.errors import Refusal
from parley.core.people import Actor
from parley.core.storage.work import UnitOfWork, unit_of_work
from parley.workarounds.accounts import refreshed

from ..models import Link, StaffNote
from ..state import WarState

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
