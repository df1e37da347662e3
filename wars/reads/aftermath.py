"""What wars leave behind them: their facts, and the consequences that hold."""

from dataclasses import dataclass

from parley.core.people import Actor

from ..models import Consequence, Member, Turn
from ..rules import fact_words
from ..rules.fact_words import Told
from ..rules.vocabulary import Ending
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

    @property
    def holding(self) -> list[Standing]:
        return [each for each in self.consequences if not each.resolved]


def _standing(row: Consequence, number: int | None = None) -> Standing:
    war, resolved = row.turn.game, row.resolved_at is not None
    return Standing(
        row.pk, number, war.pk, war.title, row.turn.number, row.member.name, row.text, resolved
    )


def _rows(**where: object) -> list[Consequence]:
    return list(
        Consequence.objects.filter(**where).select_related("turn__game", "member").order_by("pk")
    )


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


def aftermath(status: Status) -> Aftermath:
    """Nothing stands of a war that is void."""
    if status.result and status.result.void:
        return Aftermath((), ())
    turns = Turn.objects.filter(game_id=status.number).exclude(facts="").order_by("number")
    return Aftermath(
        facts=tuple(
            (number, told)
            for number, offense, text in turns.values_list("number", "offense", "facts")
            for told in fact_words.each(text, status.labels(offense))
            if not (told.cancelled_by or told.fact.against or told.fact.cancels)
        ),
        consequences=tuple(map(_standing, _rows(turn__game_id=status.number))),
    )
