"""Who is whose alt, for staff who hold the permission. Each look is logged."""

from collections import defaultdict
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from django.db import transaction

from parley.core import people
from parley.core.errors import Refusal

from ..models import Link, StaffNote
from ..table import WarTable
from .sheets import note_secret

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
def at_links(*, account: Any, reason: str) -> Links:
    """The players whom staff have linked, and the log of links and looks."""
    _log(account, "looks at the linked alts", reason)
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
    _log(account, f"looks at the alts in War {number}", reason)
    war = WarTable.load(number)
    groups: dict[frozenset[str], list[str]] = defaultdict(list)
    for member in war.seats:
        served = {row.player for row in war.contributions if row.member_id == member.pk}
        for keys in {war.identities(player) for player in (member.player, *served)}:
            groups[keys].append(member.name)
    return [names for names in groups.values() if len(names) > 1]


def _log(account: Any, deed: str, reason: str) -> None:
    if not people.refreshed(account).has_perm(SECRETS_PERMISSION):
        raise Refusal("Who is whose alt needs a permission of its own, which a superuser can give.")
    note_secret(people.staff_actor(account), deed, reason)
