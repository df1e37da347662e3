"""Who is whose alt: staff's links, and their looks at them. Each is logged in secret."""

from collections import defaultdict
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from django.db import transaction
from django.utils import timezone

from parley.core import limits, people
from parley.core.errors import Refusal
from parley.core.people import Actor

from ..models import Link, StaffNote
from ..table import WarTable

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


@transaction.atomic
def link(*, actor: Actor, first: Actor, second: Actor, reason: str) -> None:
    """Treat the players behind two characters as one. It never says whether they already were."""
    people.require_staff(actor)
    rows = [
        Link.objects.get_or_create(player=a.player, defaults={"group": a.player, "name": a.name})[0]
        for a in (first, second)
    ]
    Link.objects.filter(group=rows[1].group).update(group=rows[0].group)
    _note(actor, f"links the players of {first.name} and {second.name}", reason)


@transaction.atomic
def unlink(*, actor: Actor, player: str, name: str, reason: str) -> None:
    """Take one player out of whatever group staff put them in."""
    people.require_staff(actor)
    Link.objects.filter(player=player).delete()
    if heir := Link.objects.filter(group=player).first():
        Link.objects.filter(group=player).update(group=heir.player)
    _note(actor, f"unlinks the player of {name}", reason)


@transaction.atomic
def at_links(*, account: Any, reason: str) -> Links:
    """The players whom staff have linked, and the log of links and looks."""
    _log_look(account, "looks at the linked alts", reason)
    groups = defaultdict(list)
    for group, pk, name in Link.objects.order_by("name", "pk").values_list("group", "pk", "name"):
        groups[group].append((pk, name))
    notes = StaffNote.objects.filter(secret=True).order_by("-pk")[:MOST_NOTES]
    return Links(
        groups=tuple(tuple(group) for group in groups.values() if len(group) > 1),
        notes=tuple(Noted(note.at, note.by, note.deed, note.reason) for note in notes),
    )


@transaction.atomic
def at_war(*, account: Any, number: int, reason: str) -> list[list[str]]:
    """The names in one war, in groups of two or more that share a player."""
    _log_look(account, f"looks at the alts in War {number}", reason)
    war = WarTable.load(number)
    groups: dict[frozenset[str], list[str]] = defaultdict(list)
    for member in war.seats:
        served = {row.player for row in war.contributions if row.member_id == member.pk}
        for keys in {war.identities(player) for player in (member.player, *served)}:
            groups[keys].append(member.name)
    return [names for names in groups.values() if len(names) > 1]


def _log_look(account: Any, deed: str, reason: str) -> None:
    if not people.refreshed(account).has_perm(SECRETS_PERMISSION):
        raise Refusal("Who is whose alt needs a permission of its own, which a superuser can give.")
    _note(people.staff_actor(account), deed, reason)


def _note(actor: Actor, deed: str, reason: str) -> None:
    reason = limits.statement(reason, "reason")
    StaffNote.objects.create(
        at=timezone.now(), by=actor.name, deed=deed, reason=reason, secret=True
    )
