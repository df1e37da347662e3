"""The practice war's set-up: its seats, its play sheets and the computer's stock of lines."""

from collections.abc import Mapping
from dataclasses import dataclass

from parley.core.people import Actor

from ..models import Asset, Member
from ..rules.counters import Bucket
from ..rules.terms import STANDARD
from ..services import ledger, sheets, tokens
from ..state import WarState

TITLE = "The Mill at Harrow Ford"
RIVAL = "Rook"
TURNS = 2
FOCUS = 5
ITEM, GIFT = "Pikes", "Cunning"
TOKEN_POINTS = 2

CONTRACT = {
    "conflict": (
        "This war is for the mill. If Rook wins, the valley buys its bread at Rook's price. "
        "If Rook loses, the mill grinds for everyone."
    ),
    "conditions": "Nobody dies, and the mill stays standing.",
}
TERMS = {**STANDARD, "turns": TURNS}
OWN_TOKEN = ("The miller's daughter", "She has shown you where the weir can be waded.")
RIVAL_TOKEN = ("A cart of empty barrels", "Rook has been buying them for a month.")

ATTACKS = (
    (
        "I float my company down the millrace in barrels.\n"
        "Success: We climb out inside your wall.\n"
        "Failure: We go round and round the wheel."
    ),
    (
        "I march up to the gate at noon, with drums.\n"
        "Success: Your sentries think better of it.\n"
        "Failure: Your sentries throw flour."
    ),
    (
        "I dam the stream above the ford, and wait.\n"
        "Success: The wheel stops, and the village blames you.\n"
        "Failure: I flood my own camp."
    ),
)
ACTS = {
    Bucket.YOURSCORE: (
        "Rook lets the fight go, and makes off with a wagon of flour.",
        "Rook sends ten men to dig in on the hill.",
        "Rook promises the village a year without tolls.",
        "Rook has a quiet word with the bailiff, and a ham changes hands.",
        "While everyone is shouting, Rook counts the sacks.",
    ),
    Bucket.YOURFACTS: (
        "Rook throws the reserve in, cooks and all.",
        "Rook opens the sluice, and the ford is suddenly chest deep.",
        "Rook seizes the standard and wades in.",
    ),
    Bucket.THEIRFACTS: (
        "Rook gives ground, but leaves nothing on it worth having.",
        "Rook's scouts drive off your mules.",
        "Rook cuts the footbridge behind you.",
    ),
}
FACTS = (
    "Rook holds the sluice gate.",
    "The miller is selling flour to both sides.",
    "Rook's banner flies from the dovecote.",
    "The ford is churned to mud until midsummer.",
)
CONSEQUENCES = ("You have lost a boot in the millrace.", "The village children do your voice.")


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
