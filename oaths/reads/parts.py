"""The pieces that every view of a story is made of. All but `Holding` are public."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime

from parley.core.storage.texts import Said

from .. import options
from ..conflict import ConflictState
from ..models import Betrayal, Oath, Seat, Side, Wording
from ..rules import cards, vocabulary
from ..rules.cards import Cards
from ..rules.phases import CONFLICT_PHASES
from ..state import StoryState

Names = Mapping[int, str]  # From `StoryState.handles`.


@dataclass(frozen=True)
class WordingView:
    text: str
    cause: str  # What replaced it: lesser, complete, leverage or retarget.
    until: datetime


@dataclass(frozen=True)
class OathView:
    aspect: Said
    kind: str
    target: str | None
    text: str
    status: str
    destroyed: int
    earlier: tuple[WordingView, ...]  # Oldest first. A status leaves them out.


@dataclass(frozen=True)
class PlayerView:
    who: int
    name: str  # Unique in the story, and accepted wherever a command takes a player.
    colour: str
    rgb: str
    purse_size: int
    host: bool
    computer: bool
    away: bool
    deleted: bool
    left: bool
    conflict: int | None
    claim: str
    epilogue: str
    oaths: tuple[OathView, ...]


@dataclass(frozen=True)
class SideView:
    name: str
    sealed: bool
    shown: Mapping[str, int]
    revealed: bool
    kept: str
    awaited: bool


@dataclass(frozen=True)
class BetrayalView:
    aspect: str
    debtor: str
    creditor: str
    severity: int
    complete: bool
    payment: str  # owed, betrayed, destroyed or lapsed
    submitted: bool
    suggestion: str
    dictation: str
    version: int


@dataclass(frozen=True)
class ConflictView:
    number: int
    phase: str
    standing: str  # The phase in words, to follow "Conflict 3".
    closed: bool
    act: int
    note: int | None
    claim: Said
    objection: str
    peeked: bool
    initiator: SideView
    resister: SideView
    winner: str | None
    betrayals: tuple[BetrayalView, ...]
    opened_at: datetime

    @property
    def sides(self) -> tuple[SideView, SideView]:
        return self.initiator, self.resister

    @property
    def bids(self) -> dict[str, dict[str, int]]:
        """As much of each bid as has been revealed."""
        return {side.name: dict(side.shown) for side in self.sides if side.shown or side.revealed}

    def final_for(self, name: str) -> bool:
        """Would this player's bid be final at once? It is if the other is in."""
        return any(side.sealed for side in self.sides if side.name != name)


@dataclass(frozen=True)
class Holding:
    """Secret."""

    aspect: str
    count: int
    owner: str
    status: str  # Of the Aspect's Oath.
    own: bool
    biddable: int  # One fewer, if a peek has set a card aside.


def player_views(
    story: StoryState, names: Names, wordings: Sequence[Wording] = ()
) -> tuple[PlayerView, ...]:
    """Everyone who plays, or left after the deal."""
    earlier: dict[int, list[WordingView]] = {}
    for row in wordings:
        earlier.setdefault(row.oath_id, []).append(WordingView(row.text, row.cause, row.until))
    placed = sorted((seat for seat in story.seats if seat.place), key=lambda seat: seat.place)
    return tuple(
        _player(seat, names, [_oath(o, names, earlier.get(o.pk, [])) for o in story.sworn(seat)])
        for seat in placed
    )


def _player(seat: Seat, names: Names, oaths: list[OathView]) -> PlayerView:
    colour, rgb = vocabulary.colour(seat.place)
    return PlayerView(
        who=seat.who,
        name=names[seat.pk],
        colour=colour,
        rgb=rgb,
        purse_size=cards.size(seat.purse),
        host=seat.host,
        computer=seat.computer,
        away=seat.absent,
        deleted=seat.gone,
        left=not seat.playing,
        conflict=seat.held_by,
        claim=seat.claim,
        epilogue=seat.epilogue,
        oaths=tuple(oaths),
    )


def _oath(oath: Oath, names: Names, earlier: list[WordingView]) -> OathView:
    return OathView(
        aspect=oath.aspect,
        kind=str(oath.kind),
        target=names[oath.target_id] if oath.target_id else None,
        text=oath.text,
        status=str(oath.status),
        destroyed=oath.destroyed,
        earlier=tuple(earlier),
    )


def conflict_view(conflict: ConflictState, names: Names) -> ConflictView:
    row = conflict.row
    return ConflictView(
        number=conflict.number,
        phase=conflict.phase.value,
        standing=CONFLICT_PHASES[conflict.phase].doing,
        closed=row.closed_at is not None,
        act=row.act,
        note=row.note,
        claim=row.claim,
        objection=row.objection,
        peeked=row.peeked,
        initiator=_side(conflict, conflict.initiator, names),
        resister=_side(conflict, conflict.resister, names),
        winner=names[conflict.winner.seat_id] if conflict.winner else None,
        betrayals=tuple(_betrayal(conflict, debt, names) for debt in conflict.betrayals),
        opened_at=row.opened_at,
    )


def _side(conflict: ConflictState, side: Side, names: Names) -> SideView:
    return SideView(
        name=names[side.seat_id],
        sealed=side.sealed,
        shown=dict(cards.ordered(side.shown)),
        revealed=side.revealed,
        kept=side.kept,
        awaited=bool(options.duties(conflict, side)),
    )


def _betrayal(conflict: ConflictState, debt: Betrayal, names: Names) -> BetrayalView:
    return BetrayalView(
        aspect=debt.oath.aspect,
        debtor=names[debt.oath.seat_id],
        creditor=names[conflict.creditor(debt).seat_id],
        severity=debt.severity,
        complete=debt.complete,
        payment=str(debt.payment),
        submitted=debt.submitted,
        suggestion=debt.suggestion,
        dictation=debt.dictation,
        version=debt.version,
    )


def holdings(story: StoryState, seat: Seat, names: Names) -> tuple[Holding, ...]:
    """Their own Aspects first, then the others by owner."""
    conflict = story.conflict_of(seat)
    side = (
        conflict.side(seat) if conflict and conflict.phase is vocabulary.ConflictPhase.BID else None
    )
    biddable: Cards = conflict.biddable(side) if conflict and side else seat.purse
    held = [oath for oath in story.oaths if oath.aspect in seat.purse]
    held.sort(key=lambda oath: (oath.seat_id != seat.pk, oath.seat.place))
    return tuple(
        Holding(
            aspect=oath.aspect,
            count=seat.purse[oath.aspect],
            owner=names[oath.seat_id],
            status=str(oath.status),
            own=oath.seat_id == seat.pk,
            biddable=biddable.get(oath.aspect, 0),
        )
        for oath in held
    )
