"""The latest facts and consequences that stand, in brief, to keep in view while a war is played."""

from collections.abc import Callable, Sequence
from functools import cache
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

from django.db.models import Q

from parley.core import blocks, words
from parley.core.journal import WITHHELD
from parley.core.rows import once_final
from parley.core.texts import Said

from ..models import Consequence, Fact, Member, Text
from ..rules.vocabulary import Ending, Phase
from ..state import WarState

MOST, MOST_BORNE = 4, 8
LONGEST, LONGEST_BORNE = 150, 400


class InView(NamedTuple):
    """A line for each, oldest first. `partial` says that earlier ones may be left out."""

    facts: list[str]
    consequences: list[str]
    partial: bool


class _Line(NamedTuple):
    lead: str
    text: Said
    #: Secret: those who have blocked its author.
    muted: frozenset[int]

    def told(self, who: int, longest: int) -> str:
        return f"{self.lead}: {WITHHELD if who in self.muted else words.brief(self.text, longest)}"


def in_view(war: WarState, who: int) -> InView:
    """Less the consequences that they are shown above an approval."""
    (facts, consequences, partial), attacker = _latest(war), _attacker(war, who)
    return InView(
        [line.told(who, LONGEST) for line in facts],
        [line.told(who, LONGEST) for bearer, line in consequences if bearer != attacker],
        partial,
    )


@once_final
def _latest(war: WarState) -> tuple[list[_Line], list[tuple[Member, _Line]], bool]:
    if war.game.ending == Ending.VOID or (war.chapter <= 1 and not war.game.ended_at):
        return [], [], False
    agreed = Fact.objects.filter(turn__game_id=war.number, turn__disputed=False, recorded=True)
    plain = agreed.filter(attacking__isnull=False, victim=None, cancels=None)
    turns = plain.order_by("-turn_id").values("turn_id").distinct()[: MOST + 1]
    rows = Fact.objects.filter(turn__in=turns).select_related("turn").order_by("turn_id", "place")
    standing = [Fact.uncancelled(lines) for _, lines in groupby(rows, attrgetter("turn_id"))]
    facts = [
        (f"Turn {row.turn.number}", row.text)
        for lines in standing
        for row in lines
        if not (row.victim_id or row.cancels)
    ]
    held = Consequence.objects.filter(turn__game_id=war.number, resolved_at=None).order_by("-pk")
    borne = [(war.seat(row.member_id), row.text) for row in held[: MOST + 1]][::-1]
    partial = max(len(standing), len(facts), len(borne)) > MOST
    bearers = [bearer for bearer, _ in borne[-MOST:]]
    told = _lines([(bearer.name, text) for bearer, text in borne[-MOST:]])
    return _lines(facts[-MOST:]), [*zip(bearers, told, strict=True)], partial


def _attacker(war: WarState, who: int) -> Member | None:
    """The captain whose attack waits for their approval."""
    if war.phase is Phase.DECLARED and war.captains[1 - war.turn.offense].who == who:
        return war.captains[war.turn.offense]
    return None


def against_attacker(war: WarState, who: int) -> tuple[str, ...]:
    """For whoever must approve an attack: its captain's consequences, here or in a public war."""
    if (bearer := _attacker(war, who)) is None:
        return ()
    wanted = Q(member=bearer)
    if bearer.character_id and not war.game.practice:
        public = Q(turn__game__private=False, turn__game__practice=False)
        wanted |= public & Q(member__character_id=bearer.character_id)
    held = Consequence.objects.filter(wanted, resolved_at=None).order_by("pk")
    held = held.exclude(turn__game__ending=Ending.VOID)
    rows = held.values_list("turn__game_id", "turn__number", "text")
    here = [(f"From turn {turn}", text) for number, turn, text in rows if number == war.number]
    found = [
        (f"From War {number}", text) for number, _, text in rows if number != war.number
    ] + here
    told = [line.told(who, LONGEST_BORNE) for line in _lines(found[-MOST_BORNE:])]
    return (*told, f"And {len(found) - MOST_BORNE} more.") if found[MOST_BORNE:] else tuple(told)


def _lines(texts: Sequence[tuple[str, Said]]) -> list[_Line]:
    rows = Text.objects.filter(pk__in=[text.id for _, text in texts])
    authors = dict(rows.values_list("pk", "seat__character_id"))
    muting: Callable[[int | None], frozenset[int]] = cache(blocks.muting)
    return [_Line(lead, text, muting(authors.get(text.id))) for lead, text in texts]
