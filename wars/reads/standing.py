"""The facts and consequences that stand, in brief, as one reader is shown them."""

from collections.abc import Collection, Iterable, Sequence
from itertools import chain, groupby
from operator import attrgetter
from typing import NamedTuple

from django.db.models import Q

from parley.core import words
from parley.core.people import blocks
from parley.core.record.journal import WITHHELD
from parley.core.storage.texts import Said
from parley.core.storage.work import read, read_columns

from ..models import Consequence, Fact, Member, Text, Turn
from ..rules.moves import Ending, Phase
from ..state import WarState

MOST, MOST_BORNE = 4, 8
RECENT = 40  # Facts are looked for in so many turns, which is all of a war with a set length.
LONGEST, LONGEST_BORNE, LONGEST_LEFT = 150, 400, 400


class InView(NamedTuple):
    """A line for each, oldest first. `partial` says that earlier ones may be left out."""

    facts: list[str]
    consequences: list[str]
    partial: bool


class _Line(NamedTuple):
    lead: str
    text: Said


def in_view(war: WarState, who: int, shown: Collection[int]) -> InView:
    """Less what they have in view already: the `shown` turns', and any above an approval."""
    if war.game.ending == Ending.VOID or (war.chapter <= 1 and not war.game.ended_at):
        return InView([], [], partial=False)
    turns, attacker = _turns_with_facts(war), _attacker(war, who)
    facts = _plain(read(Fact, turn_id=list(turns)))
    held = read(Consequence, member_id=[seat.pk for seat in war.seats], resolved_at=None)
    turn_of = {
        turn.pk: turn.number for turn in read(Turn, id=[row.turn_id for row in held[-MOST:]])
    }
    named = [
        _Line(f"Turn {turns[row.turn_id]}", row.text)
        for row in facts[-MOST:]
        if turns[row.turn_id] not in shown
    ]
    borne = [
        _Line(war.seat(row.member_id).name, row.text)
        for row in held[-MOST:]
        if turn_of[row.turn_id] not in shown and war.seat(row.member_id) != attacker
    ]
    told = _told(named + borne, who, LONGEST)
    partial = war.chapter > RECENT or max(map(len, (turns, facts, held))) > MOST
    return InView(told[: len(named)], told[len(named) :], partial)


def left_standing(number: int, who: int) -> InView:
    """All that an ended war leaves. The caller checks that the war is readable."""
    played = Turn.objects.filter(game_id=number).exclude(game__ending=Ending.VOID)
    turns = dict(played.values_list("pk", "number"))
    facts = _plain(Fact.objects.filter(turn__in=played, turn__disputed=False, recorded=True))
    held = Consequence.objects.filter(turn__in=played, resolved_at=None).select_related("member")
    named = [_Line(f"Turn {turns[row.turn_id]}", row.text) for row in facts]
    borne = [_Line(row.member.name, row.text) for row in held.order_by("pk")]
    told = _told(named + borne, who, LONGEST_LEFT)
    return InView(told[: len(named)], told[len(named) :], partial=False)


def _plain(lines: Iterable[Fact]) -> list[Fact]:
    """The facts that stand, in order, but for consequences and cancellations."""
    rows = sorted(lines, key=attrgetter("turn_id", "place"))
    standing = (Fact.uncancelled(turn) for _, turn in groupby(rows, attrgetter("turn_id")))
    return [row for row in chain(*standing) if not (row.victim_id or row.cancels)]


def _turns_with_facts(war: WarState) -> dict[int, int]:
    """The numbers, by id, of the latest turns in which a plain fact was agreed."""
    recent = [*range(max(war.chapter - RECENT, 0) + 1, war.chapter + 1)]
    rows = read_columns(Turn, "id", "number", game_id=war.number, number=recent, disputed=False)
    turns = {row[0]: row[1] for row in rows}
    # Asked for a missing victim, SQLite would search all wars' facts by that column.
    named = read_columns(
        Fact,
        "turn_id",
        "victim_id",
        turn_id=list(turns),
        recorded=True,
        attacking=[True, False],
        cancels=None,
    )
    return dict(sorted({pk: turns[pk] for pk, victim in named if not victim}.items())[-MOST - 1 :])


def _attacker(war: WarState, who: int) -> Member | None:
    """The captain whose attack waits for their approval."""
    if war.phase is Phase.DECLARED and war.captains[1 - war.turn.offense].who == who:
        return war.captains[war.turn.offense]
    return None


def against_attacker(war: WarState, who: int) -> tuple[str, ...]:
    """For whoever must approve an attack: its captain's consequences, here or in a public war."""
    if (bearer := _attacker(war, who)) is None:
        return ()
    anywhere = bearer.character_id and not war.game.practice
    whose = {"member__character": bearer.character_id} if anywhere else {"member": bearer.pk}
    held = Consequence.objects.filter(resolved_at=None, **whose).order_by("pk")
    if not held.exists():  # As is usual. The query below takes far longer to build.
        return ()
    readable = Q(member=bearer) | Q(turn__game__private=False, turn__game__practice=False)
    held = held.filter(readable).exclude(turn__game__ending=Ending.VOID)
    rows = held.values_list("turn__game_id", "turn__number", "text")
    found = [
        _Line(f"From turn {turn}" if number == war.number else f"From War {number}", text)
        for number, turn, text in sorted(rows, key=lambda row: row[0] == war.number)
    ]
    told = _told(found[-MOST_BORNE:], who, LONGEST_BORNE)
    return (*told, f"And {len(found) - MOST_BORNE} more.") if found[MOST_BORNE:] else tuple(told)


def _told(lines: Sequence[_Line], who: int, longest: int) -> list[str]:
    """Without the words of anyone whom they have blocked."""
    withheld: Collection[int] = ()
    if lines and blocks.has_blocked(who):
        theirs = Text.objects.filter(seat__character__in=blocks.muted_by(who))
        withheld = theirs.in_bulk([line.text.id for line in lines])
    return [
        f"{lead}: {WITHHELD if text.id in withheld else words.brief(text, longest)}"
        for lead, text in lines
    ]
