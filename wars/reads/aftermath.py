"""What wars leave behind them: their facts, and the consequences that hold."""

from collections.abc import Collection
from dataclasses import dataclass
from itertools import islice

from django.db.models import Q, QuerySet

from parley.core.people import Actor

from ..models import Consequence, Fact, Member, Turn
from ..rules import fact_words
from ..rules.fact_words import Told
from ..rules.moves import Ending
from .status import Status


@dataclass(frozen=True)
class Standing:
    """A consequence. `number` is its place among all that its bearer has had, for them alone."""

    key: int
    number: int | None
    war: int
    title: str
    turn: int
    bearer: str
    text: str
    resolved: bool


@dataclass(frozen=True)
class Aftermath:
    """`facts` has each turn's that stand, but for consequences and cancellations."""

    facts: tuple[tuple[int, Told], ...]
    consequences: tuple[Standing, ...]
    #: Earlier ones have been left out.
    partial: bool = False

    @property
    def holding(self) -> list[Standing]:
        return [each for each in self.consequences if not each.resolved]


def _standing(row: Consequence, number: int | None = None) -> Standing:
    war, resolved = row.turn.game, row.resolved_at is not None
    return Standing(
        row.pk, number, war.pk, war.title, row.turn.number, row.member.name, row.text, resolved
    )


def _rows(*tests: Q, **where: object) -> QuerySet[Consequence]:
    found = Consequence.objects.filter(*tests, **where)
    return found.select_related("turn__game", "member").order_by("pk")


def consequences(viewer: Actor, bearer: int) -> list[Standing]:
    """Those that stand against a character, oldest first, from wars that the viewer may read."""
    own = bearer == viewer.id
    seats = Member.objects.filter(character_id=viewer.id, playing=True, game__private=True)
    inside = set() if own else set(seats.values_list("game_id", flat=True))
    rows = _rows(member__character_id=bearer, turn__game__practice=False)
    return [
        _standing(row, number if own else None)
        for number, row in enumerate(rows, 1)
        if not (row.resolved_at or (war := row.turn.game).ending == Ending.VOID)
        if own or viewer.staff or not war.private or war.pk in inside
    ]


def aftermath(status: Status, *, most: int | None = None, ended: Collection[int] = ()) -> Aftermath:
    """Nothing stands of a war that is void.

    With `most`, only that many of the latest facts and of the consequences that hold, and the
    consequences whose keys are in `ended`.
    """
    if status.result and status.result.void:
        return Aftermath((), ())
    one_more = most and most + 1
    turns = Turn.objects.filter(game_id=status.number, lines__recorded=True, disputed=False)
    turns = turns.order_by("-number")
    signed = turns.values_list("pk", "number", "offense").distinct()[:one_more]
    typed = Fact.recorded_in(pk for pk, _, _ in signed)
    standing = (
        (number, told)
        for pk, number, offense in signed
        for told in reversed(fact_words.each(typed[pk], status.labels(offense)))
        if not (told.cancelled_by or told.fact.against or told.fact.cancels)
    )
    facts = list(islice(standing, one_more))
    wanted = Q(resolved_at=None) if most else Q()
    rows = list(_rows(wanted, turn__game_id=status.number).reverse()[:one_more])
    return Aftermath(
        facts=tuple(reversed(facts[:most])),
        consequences=tuple(map(_standing, [*_rows(pk__in=ended), *reversed(rows[:most])])),
        partial=one_more in (len(signed), len(facts), len(rows)),
    )
