"""A character's own sheet, Focus, tokens and odds."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any

from django.db.models import Q
from django.utils import timezone

from parley.core import people
from parley.core.errors import Refusal
from parley.core.people import Actor
from parley.core.steps import Step
from parley.core.storage.work import read

from .. import conf, dice, loadouts, stats
from ..hooks import Abilities, Attempt, Captain, Loadout
from ..models import Member, Sheet, Showing, Token
from ..rules import roll
from ..rules import sheet as sheet_rules
from ..rules.moves import Move
from ..rules.roll import Odds, Risk
from ..rules.terms import CLOSE
from ..state import WarState
from .status import Status

LEDGER_LINES = 10


@dataclass(frozen=True)
class SheetView:
    name: str
    abilities: Abilities
    npc: bool
    hosted: bool

    @property
    def unfound(self) -> str:
        return stats.unfound(self.abilities.stats)


@dataclass(frozen=True)
class Line:
    at: datetime
    amount: int
    reason: str


@dataclass(frozen=True)
class FocusView:
    """`next_in` is None at the cap."""

    name: str
    balance: int
    cap: int
    next_in: timedelta | None
    lines: tuple[Line, ...]


@dataclass(frozen=True)
class TokenRow:
    number: int
    title: str
    focus: int
    on_offer: int | None
    practice: bool


@dataclass(frozen=True)
class TokenView:
    """`lines` is None unless the viewer holds it: others may read only what they were shown."""

    number: int
    title: str
    text: str
    author: str
    written_at: datetime
    destroyed: bool
    focus: int | None
    lines: tuple[Line, ...] | None


@dataclass(frozen=True)
class Forecast:
    """`samples` is 0 when the odds are exact."""

    abilities: Abilities
    loadout: Loadout
    edge: int
    odds: Mapping[Risk, Odds]
    samples: int
    close: bool = False


def _real(owner: Actor) -> Sheet | None:
    return next(iter(read(Sheet, character_id=owner.id, practice_id=None)), None)


def _allowed(viewer: Actor, owner: Actor | None) -> Actor:
    if owner and owner.id != viewer.id and not viewer.staff:
        raise Refusal(
            "Only staff can look at another character's sheet or Focus.", Step(Move.SHEET)
        )
    return owner or viewer


def sheet(viewer: Actor, owner: Actor | None = None) -> SheetView:
    owner = _allowed(viewer, owner)
    row = _real(owner)
    abilities = loadouts.abilities(row, owner.id)
    return SheetView(owner.name, abilities, npc=bool(row and row.npc), hosted=bool(conf.SHEET()))


def fixing_war(viewer: Actor) -> int | None:
    """A war that keeps their sheet from being changed."""
    row = _real(viewer)
    return Member.fixing(row, viewer.id) if row else None


def focus(viewer: Actor, owner: Actor | None = None, *, ledger: bool = True) -> FocusView:
    owner, now, cap = _allowed(viewer, owner), timezone.now(), conf.FOCUS_CAP()
    row = _real(owner)
    if row is None:
        return FocusView(owner.name, conf.FOCUS_START(), cap, None, ())
    gained, since = row.accrual(now)
    due = since + timedelta(seconds=conf.FOCUS_SECONDS()) - now
    return FocusView(
        name=owner.name,
        balance=row.focus + gained,
        cap=cap,
        next_in=due if row.focus + gained < cap else None,
        lines=_latest_lines(row.ledger) if ledger else (),
    )


def _latest_lines(ledger: Any) -> tuple[Line, ...]:
    lines = ledger.order_by("-pk").values_list("at", "amount", "reason")[:LEDGER_LINES]
    return tuple(Line(*line) for line in lines)[::-1]


def tokens(viewer: Actor) -> list[TokenRow]:
    held = Token.objects.filter(holder__character_id=viewer.id, destroyed_at=None).order_by("pk")
    rows = held.values_list("pk", "title", "focus", "offer__game_id", "holder__practice_id")
    return [TokenRow(pk, title, n, war, bool(practice)) for pk, title, n, war, practice in rows]


def known_to(viewer: Actor) -> Q:
    """The tokens that a player may read: those that they hold, destroyed or have been shown."""
    shown = Showing.objects.filter(character_id=viewer.id).values("token_id")
    return Q(holder__character_id=viewer.id) | Q(pk__in=shown)


def token(viewer: Actor, number: int) -> TokenView:
    readable = Token.objects.filter(Q() if viewer.staff else known_to(viewer))
    row = readable.filter(pk=number).select_related("holder").first()
    if row is None:
        raise Refusal(f"You neither hold token {number} nor have been shown it.", Step(Move.TOKENS))
    inside = viewer.staff or row.holder.character_id == viewer.id
    return TokenView(
        number=row.pk,
        title=row.title,
        text=row.text,
        author=row.author,
        written_at=row.written_at,
        destroyed=row.destroyed_at is not None,
        focus=row.focus if inside else None,
        lines=_latest_lines(row.lines) if inside else None,
    )


def forecast(viewer: Actor, using: str, within: Status | None) -> Forecast:
    """The viewer's odds as attacker, in the given war if any. By default, with their best stat."""
    # The status says enough of an ordinary war that has begun.
    loaded = within and (within.practice or conf.RESOLVER() or not within.begun)
    war = WarState.load(within.number) if within and loaded else None
    close = war.close_dice if war else within is not None and within.terms["dice"] == CLOSE
    member = war.find(viewer.id) if war else None
    row = war.sheet_of(member) if war and member and member.sheet_id else _real(viewer)
    abilities = loadouts.abilities(row, viewer.id)
    best = max(abilities.stats, key=abilities.stats.__getitem__)
    loadout = sheet_rules.loadout(using or best, abilities)
    edge = loadouts.edge(loadout, close=close, practice=bool(row and row.practice_id))
    if not conf.RESOLVER() or (war and war.game.practice):
        exact = {risk: roll.exact_odds(conf.dice(risk, close=close), edge) for risk in Risk}
        return Forecast(abilities, loadout, edge, exact, 0, close)
    offense, defense = Captain(people.character(viewer.id), abilities), None
    if war and member and member.playing:
        rival = war.captains[1 - member.side]
        defense = loadouts.captain(war.sheet_of(rival), rival.character_id)
    odds = {r: dice.hosted_odds(Attempt(r, edge, loadout, offense, defense)) for r in Risk}
    return Forecast(abilities, loadout, edge, odds, dice.SAMPLES)


def held(viewer: Actor, *, war: int | None = None) -> dict[int, str]:
    """The titles, by number, of the tokens that they hold. With `war`, only those usable in it."""
    tokens = Token.objects.filter(holder__character_id=viewer.id, destroyed_at=None).order_by("pk")
    rows = list(tokens.values_list("pk", "title", "holder__practice_id"))
    practice = war if any(row[2] == war for row in rows) else None
    return {pk: title for pk, title, its in rows if war is None or its == practice}


def seen(viewer: Actor) -> dict[int, str]:
    """The titles, by number, of the tokens that they may read."""
    known = Token.objects.filter(known_to(viewer))
    return dict(known.order_by("pk").values_list("pk", "title"))
