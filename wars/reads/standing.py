"""The latest facts and consequences that stand, in brief, to keep in view while a war is played."""

from collections.abc import Collection, Sequence
from itertools import chain, groupby
from operator import attrgetter
from typing import NamedTuple

from django.db.models import Q

from parley.core import words
from parley.core.games.rows import once_final
from parley.core.people import blocks
from parley.core.record.journal import WITHHELD
from parley.core.storage.texts import Said

from ..models import Consequence, Fact, Member, Text
from ..rules.moves import Ending, Phase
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
    turn: int
    bearer: Member | None = None
    #: Secret: those who have blocked its author.
    muted: frozenset[int] = frozenset()

    def told(self, who: int, longest: int = LONGEST) -> str:
        return f"{self.lead}: {WITHHELD if who in self.muted else words.brief(self.text, longest)}"


def in_view(war: WarState, who: int, shown: Collection[int]) -> InView:
    """Less what they have in view already: the `shown` turns', and any above an approval."""
    (latest, partial), attacker = _latest(war), _attacker(war, who)
    lines = [line for line in latest if line.turn not in shown]
    return InView(
        [line.told(who) for line in lines if line.bearer is None],
        [line.told(who) for line in lines if line.bearer not in (None, attacker)],
        partial,
    )


@once_final
def _latest(war: WarState) -> tuple[list[_Line], bool]:
    if war.game.ending == Ending.VOID or (war.chapter <= 1 and not war.game.ended_at):
        return [], False
    agreed = Fact.objects.filter(turn__game_id=war.number, turn__disputed=False, recorded=True)
    plain = agreed.filter(attacking__isnull=False, victim=None, cancels=None)
    latest = plain.order_by("-turn_id").values("turn_id").distinct()[: MOST + 1]
    rows = Fact.objects.filter(turn__in=latest).select_related("turn").order_by("turn_id", "place")
    turns = [Fact.uncancelled(lines) for _, lines in groupby(rows, attrgetter("turn_id"))]
    facts = [
        _Line(f"Turn {row.turn.number}", row.text, row.turn.number)
        for row in chain(*turns)
        if not (row.victim_id or row.cancels)
    ]
    held = Consequence.objects.filter(turn__game_id=war.number, resolved_at=None).order_by("-pk")
    borne = [
        _Line(war.seat(member).name, text, turn, war.seat(member))
        for member, text, turn in held.values_list("member", "text", "turn__number")[: MOST + 1]
    ]
    partial = max(len(turns), len(facts), len(borne)) > MOST
    return _with_blocks([*facts[-MOST:], *reversed(borne[:MOST])]), partial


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
    found = [
        _Line(f"From turn {turn}" if number == war.number else f"From War {number}", text, turn)
        for number, turn, text in sorted(rows, key=lambda row: row[0] == war.number)
    ]
    told = [line.told(who, LONGEST_BORNE) for line in _with_blocks(found[-MOST_BORNE:])]
    return (*told, f"And {len(found) - MOST_BORNE} more.") if found[MOST_BORNE:] else tuple(told)


def _with_blocks(lines: Sequence[_Line]) -> list[_Line]:
    rows = Text.objects.filter(pk__in=[line.text.id or 0 for line in lines])
    authors = dict(rows.values_list("pk", "seat__character_id"))
    muted = {author: blocks.muting(author) for author in set(authors.values())}
    return [line._replace(muted=muted[authors[line.text.id or 0]]) for line in lines]
