"""The public record of one war: what anyone may read, logged in or not.

Its `stamp` tells cheaply whether any of that has changed.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import cache
from typing import Any

from django.db.models import Exists, F, FilteredRelation, OuterRef, Q, Subquery

from parley.core.people import Actor
from parley.core.record.journal import Event

from .. import loadouts
from ..journal import Kind
from ..models import Consequence, Contribution, Fact, Member, Section, Stake, Text, Turn
from ..state import WarState
from .contracts import won
from .queries import PUBLIC, public
from .status import Status, status_of


@dataclass(frozen=True)
class Act:
    by: str
    side: int
    bucket: str
    statement: str


@dataclass(frozen=True)
class CashOut:
    turn: int
    side: int
    by: str
    token: int | None
    focus: int
    points: int
    title: str


@dataclass(frozen=True)
class TurnRecord:
    """A turn that has been rolled. `offense` is a side's index; `scores` are as it settled."""

    number: int
    offense: int
    captain: str
    risk: str
    using: str
    edge: int
    statement: str
    dice: tuple[tuple[int, ...], ...]
    direct_points: int
    rolled: tuple[int, ...]
    counters: tuple[int, ...]
    acts: tuple[Act, ...]
    succeeded: bool | None
    scores: tuple[int, ...]
    facts: str
    pressed_by: str
    facts_pressed_by: str
    disputed: bool


@dataclass(frozen=True)
class Document:
    """`queries.record(number)` has the same war as dated entries, amendments among them."""

    status: Status
    version: int
    begun_at: datetime | None
    ended_at: datetime | None
    contract: Mapping[str, str]
    won: str  # What the contract gives the winners, if it says.
    hosted: bool  # A host's own code makes the rolls.
    turns: tuple[TurnRecord, ...]
    rewards: Mapping[str, int]


def version(number: int) -> int | None:
    """How many entries its record has, in one query. None if it is not public."""
    return public().filter(pk=number).values_list("published", flat=True).first()


def document(number: int, viewer: Actor | None = None) -> Document:
    """The same for everyone. A viewer only opens a war that is not public."""
    war = WarState.readable(number, viewer)
    names = {seat.pk: seat.name for seat in war.seats}
    acts = defaultdict(list)
    stakes = Stake.objects.filter(turn__game_id=war.number).exclude(bucket="").order_by("pk")
    rows = stakes.values_list("turn", "member", "side", "bucket", "statement")
    for turn_id, member, side, bucket, statement in rows:
        acts[turn_id].append(Act(names.get(member, ""), side, bucket, statement))
    return document_of(war, Turn.objects.filter(game_id=war.number).order_by("number"), acts)


def cashouts(number: int, record: Iterable[Event]) -> list[CashOut]:
    """Those of a war's whole record, each under the title that the record gives it, if any."""
    stakes = Stake.objects.filter(turn__game_id=number, token__isnull=False).order_by("pk")
    rows = stakes.values_list("turn__number", "side", "member__name", "focus", "points")
    told = (event for event in record if event.kind == Kind.CASHED)
    return [
        CashOut(turn, side, by, event.data.get("token"), focus, points, event.text)
        for (turn, side, by, focus, points), event in zip(rows, told, strict=False)
    ]


def document_of(
    war: WarState, turns: Iterable[Turn], acts: Mapping[int, Sequence[Act]]
) -> Document:
    """`acts` are by the turn's id."""
    rewards: dict[str, int] = defaultdict(int)
    for seat in war.seats:
        if seat.reward:
            rewards[seat.name] += seat.reward
    rolled = [turn for turn in turns if turn.rolled]
    facts = Fact.recorded_in(turn.pk for turn in rolled)
    return Document(
        status=status_of(war, None),
        version=war.game.published,
        begun_at=war.game.begun_at,
        ended_at=war.game.ended_at,
        contract={kind: war.signed(kind) for kind in Section.CONTRACT},
        won=won(war),
        hosted=war.hosted,
        turns=tuple(_record(t, acts.get(t.pk, ()), facts.get(t.pk, "")) for t in rolled),
        rewards=dict(rewards),
    )


def _record(turn: Turn, acts: Sequence[Act], facts: str) -> TurnRecord:
    return TurnRecord(
        number=turn.number,
        offense=turn.offense,
        captain=turn.captain,
        risk=turn.risk,
        using=str(loadouts.of(turn)),
        edge=turn.edge,
        statement=turn.statement,
        dice=tuple(map(tuple, turn.dice)),
        direct_points=turn.direct_points,
        rolled=tuple(turn.rolled),
        counters=tuple(turn.counters),
        acts=tuple(acts),
        succeeded=turn.succeeded,
        scores=tuple(turn.scores),
        facts=facts,
        pressed_by=turn.pressed_by,
        facts_pressed_by=turn.facts_pressed_by,
        disputed=turn.disputed,
    )


def stamp(number: int, *, private: bool = False) -> object:
    """A value that changes whenever the document does, and with nothing that is secret.

    It is None if the war is not public, unless the caller has checked that it may be read in
    `private`. The latest entry's time tells apart two histories of one length, as after a restore.
    The rest is what can change with no public entry, such as a token that is hidden elsewhere.
    """
    return list(_named(private).filter(game_id=number)) or None


@cache
def _named(private: bool) -> Any:
    """Those whom the record may name: the members, and any who left their mark and went."""
    served, bears = (
        Exists(model.objects.filter(member=OuterRef("pk"))) for model in (Contribution, Consequence)
    )
    seats = Member.objects.filter(Q(playing=True) | served | bears)
    if not private:
        seats = seats.filter(**{f"game__{test}": value for test, value in PUBLIC.items()})
    latest = Q(game__entries__number=F("game__published"))
    on_sheets = Text.objects.filter(game=None, moderated_at__isnull=False).order_by("-moderated_at")
    return (
        seats.annotate(
            moderated=Subquery(on_sheets.values("moderated_at")[:1]),
            latest=FilteredRelation("game__entries", condition=latest),
            awaited=Q(awaited_since__isnull=False),
        )
        .order_by("pk")
        .values_list("game__published", "latest__at", "moderated", "name", "awaited")
    )
