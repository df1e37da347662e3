"""The public record of wars: what anyone may read, logged in or not."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime

from django.db.models import Q, QuerySet

from .. import resolving
from ..models import Member, Section, Side, Stake, Turn, War
from ..rules.phases import Ending, Phase
from ..table import WarTable
from .state import Status, status_of


@dataclass(frozen=True)
class Act:
    by: str
    side: int
    bucket: str
    statement: str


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


@dataclass(frozen=True)
class Document:
    """`shelf.record(number)` has the same war as dated entries, amendments among them."""

    status: Status
    version: int
    begun_at: datetime | None
    ended_at: datetime | None
    contract: Mapping[str, str]
    turns: tuple[TurnRecord, ...]
    rewards: Mapping[str, int]

    @property
    def winner(self) -> str | None:
        """A side's name, "draw", or None while it is open or if it is void."""
        status = self.status
        return _result([side.name for side in status.sides], status.winner, status.ending)


@dataclass(frozen=True)
class Listed:
    number: int
    title: str
    phase: Phase
    turn: int
    sides: tuple[tuple[str, int], ...]
    winner: int | None
    ending: str
    begun_at: datetime | None

    @property
    def result(self) -> str | None:
        """As `Document.winner`."""
        return _result([name for name, _ in self.sides], self.winner, self.ending)


def _result(names: list[str], winner: int | None, ending: str) -> str | None:
    if winner is not None:
        return names[winner]
    return "draw" if ending and ending != Ending.VOID else None


def _public() -> QuerySet[War]:
    return War.objects.filter(begun_at__isnull=False, practice=False)


def version(number: int) -> int | None:
    """A number that grows whenever the document changes, or None if there is none. One query."""
    return _public().filter(pk=number).values_list("published", flat=True).first()


def document(number: int) -> Document | None:
    """None unless the war has begun."""
    game = _public().filter(pk=number).first()
    return None if game is None else document_of(WarTable(game))


def document_of(war: WarTable) -> Document:
    names = {seat.pk: seat.name for seat in war.seats}
    acts = defaultdict(list)
    stakes = Stake.objects.filter(turn__game_id=war.number).exclude(bucket="").order_by("pk")
    rows = stakes.values_list("turn", "member", "side", "bucket", "statement")
    for turn_id, member, side, bucket, statement in rows:
        acts[turn_id].append(Act(names.get(member, ""), side, bucket, statement))
    turns = Turn.objects.filter(game_id=war.number).order_by("number")
    rewards: dict[str, int] = defaultdict(int)
    for seat in war.seats:
        if seat.reward:
            rewards[seat.name] += seat.reward
    return Document(
        status=status_of(war, None),
        version=war.game.published,
        begun_at=war.game.begun_at,
        ended_at=war.game.ended_at,
        contract={kind: war.sections[kind].signed for kind in Section.CONTRACT},
        turns=tuple(_record(turn, acts[turn.pk]) for turn in turns if turn.rolled),
        rewards=dict(rewards),
    )


def _record(turn: Turn, acts: list[Act]) -> TurnRecord:
    return TurnRecord(
        number=turn.number,
        offense=turn.offense,
        captain=turn.captain,
        risk=turn.risk,
        using=str(resolving.restored(turn.loadout)),
        edge=turn.edge,
        statement=turn.statement,
        dice=tuple(map(tuple, turn.dice)),
        direct_points=turn.direct_points,
        rolled=tuple(turn.rolled),
        counters=tuple(turn.counters),
        acts=tuple(acts),
        succeeded=turn.succeeded,
        scores=tuple(turn.scores),
        facts=turn.facts,
    )


@dataclass(frozen=True)
class Listing:
    """Wars, newest first. It can be counted and sliced, so a paginator takes it as it is."""

    wars: QuerySet[War]

    def count(self) -> int:
        return self.wars.count()

    def __len__(self) -> int:
        return self.count()

    def __getitem__(self, part: slice) -> list[Listed]:
        wars = list(self.wars.order_by("-pk")[part])
        sides = defaultdict(list)
        rows = Side.objects.filter(game__in=wars).order_by("index")
        for number, name, score in rows.values_list("game_id", "name", "score"):
            sides[number].append((name, score))
        return [
            Listed(
                number=war.pk,
                title=war.title,
                phase=Phase(war.phase),
                turn=war.turn_number,
                sides=tuple(sides[war.pk]),
                winner=war.winner,
                ending=war.ending,
                begun_at=war.begun_at,
            )
            for war in wars
        ]


def listing(search: str = "", *, ended: bool | None = None, viewer: int | None = None) -> Listing:
    """Public wars whose title or a member's name holds `search`, and the viewer's own open ones."""
    wars = _public()
    if viewer:
        own = Member.objects.filter(character_id=viewer, live=True).values("game_id")
        wars |= War.objects.filter(pk__in=own, practice=False)
    if ended is not None:
        wars = wars.filter(ended_at__isnull=not ended)
    if search:
        named = Member.objects.filter(name__icontains=search, playing=True).values("game_id")
        wars = wars.filter(Q(title__icontains=search) | Q(pk__in=named))
    return Listing(wars)
