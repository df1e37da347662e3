"""Seats, sheets and tokens that belong to one war and to no real sheet."""

from collections.abc import Mapping
from dataclasses import dataclass

from parley.core.people import Actor

from ..models import Asset, Member
from ..services import ledger, sheets, tokens
from ..state import WarState


@dataclass(frozen=True)
class Kit:
    """What someone is handed. `token` is a title, a text and the Focus invested in it."""

    focus: int
    stats: Mapping[str, int]
    item: str = ""
    gift: str = ""
    token: tuple[str, str, int] | None = None


def computer(name: str) -> Actor:
    """Someone with no character. Once seated, they act as `member.actor`."""
    return Actor(0, name, f"computer:{name}")


def seat(war: WarState, actor: Actor, kit: Kit) -> tuple[Member, int | None]:
    """Seat someone with a new sheet. Returns them, and the number of their token."""
    title, text, invested = kit.token or ("", "", 0)
    sheet = ledger.create(
        war,
        actor.name,
        kit.focus + invested,
        character_id=actor.id or None,
        practice=war.game if war.game.practice else None,
        **kit.stats,
    )
    for kind, name in ((Asset.ITEM, kit.item), (Asset.GIFT, kit.gift)):
        if name:
            sheets.add_asset(war, sheet, kind, name, 1)
    member = war.sit(actor, sheet=sheet, computer=not actor.id)
    if kit.token is None:
        return member, None
    token = tokens.create(war, sheet, title, text)
    tokens.fill(war, token, sheet, actor, invested)
    return member, token.pk
