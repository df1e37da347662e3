"""One story in memory. Its Oaths, open conflicts and betrayals are each loaded on demand."""

from collections.abc import Iterable, Mapping
from datetime import datetime, timedelta
from functools import cached_property

from django.db.models import Q

from parley.core import limits, words
from parley.core.games.access import Access
from parley.core.games.rows import M
from parley.core.people import Actor
from parley.core.record import models as core
from parley.core.storage.texts import Said
from parley.core.storage.work import read_columns

from . import conf, journal, options
from .apps import OathsConfig
from .conflict import ConflictState
from .models import Betrayal, Conflict, Entry, Oath, Seat, Side, Story, Text
from .rules import contest, phases
from .rules.moves import Move
from .rules.phases import PHASES
from .rules.vocabulary import ConflictPhase, OathKind, Phase, RuleSet
from .seating import Seating

_CARDS: dict[type, tuple[str, ...]] = {Seat: ("purse",), Side: ("bid", "shown")}


class StoryAccess(Access[Story, Seat]):
    unanswered = Q(playing=False)


class StoryState(Seating):
    noun, plural = OathsConfig.noun, OathsConfig.plural
    moves = Move
    signal = journal.moved
    game_model = Story
    seat_model = Seat
    entry_model = Entry
    text_model = Text
    mendable = {
        journal.Kind.POSTED: "note",
        journal.Kind.REVEALED: "description",
        journal.Kind.CONCLUDED: "conclusion",
        **Seating.mendable,
    }
    talk = (*Seating.talk, journal.Kind.ASKED)
    access_class = StoryAccess
    leader = "the host"

    def __init__(self, game: Story, actor: Actor | None = None) -> None:
        super().__init__(game, actor)
        #: Every conflict that was loaded or opened, by number, even if it has closed since.
        self.loaded: dict[int, ConflictState] = {}

    def awaited(self) -> Mapping[Seat, str]:
        if self.game.phase == Phase.GATHERING:
            alone = [OathKind.TARGETED] if len(self.players) == 1 else []  # Nobody to aim at yet.
            owing = {
                seat: "swear" for seat in self.players if self.unsworn(seat) not in ([], alone)
            }
            if self.host and not owing and len(self.players) >= conf.MIN_PLAYERS():
                return {self.host: "start"}
            return owing
        owed: dict[Seat, str] = {}
        for conflict in self.conflicts:
            for side in conflict.sides:
                # The oldest debt keeps the clock, or opening another conflict would restart it.
                if side.seat not in owed and (duties := options.duties(conflict, side)):
                    keys = (f"{duty.move.key} {conflict.number} " for duty in reversed(duties))
                    owed[side.seat] = "".join(keys)[:60]
        return owed

    def mended(self, kind: str, text: str, was: str) -> str:
        if kind == journal.Kind.POSTED:
            return limits.within(text, conf.NOTE_LENGTH(), "note", was=was)
        return super().mended(kind, text, was)

    def chapter_of(self, seat: Seat) -> int:
        return seat.held_by or 0

    def leads(self, seat: Seat) -> bool:
        return seat.host

    @property
    def phase(self) -> Phase:
        return Phase(self.game.phase)

    def require(self, move: Move) -> None:
        phases.require(self.phase, move, self.number)

    def enter(self, phase: Phase) -> None:
        self.game.phase = PHASES.after(self.phase, phase)

    @property
    def second(self) -> bool:
        return bool(self.game.rules == RuleSet.SECOND)

    def notes_left(self, seat: Seat) -> int:
        earned = conf.FIRST_NOTES() + seat.finished * conf.NOTES_PER_CONFLICT()
        return max(earned - seat.notes_used, 0)

    def authors(self, texts: Iterable[Said]) -> dict[int | None, Seat]:
        """Who typed each, by its id."""
        found = read_columns(Text, "id", "seat_id", id=[text.id for text in texts if text])
        return {pk: self.seat(author) for pk, author in found if author}

    def outcomes(self, conflict: int) -> list[core.Entry]:
        """The entries that tell how it came out, this move's among them. A tie may have two."""
        kind = journal.Kind.CONCLUDED.value
        unsaved = [e for e in self._entries if (e.kind, e.chapter) == (kind, conflict)]
        return [*self.rows(Entry, kind=kind, chapter=conflict), *unsaved]

    # Oaths

    def track(self, row: M) -> M:
        """A row's cards are given their Aspects' names as it is taken up."""
        if (type(row), row.pk) not in self._tracked:
            for column in _CARDS.get(type(row), ()):
                if (held := getattr(row, column)) and isinstance(held, dict):
                    names = {str(oath.aspect.id): oath.aspect for oath in self._oath_rows}
                    setattr(row, column, {names.get(pk, pk): n for pk, n in held.items()})
        return super().track(row)

    @cached_property
    def _oath_rows(self) -> list[Oath]:
        return self.rows(Oath)

    @cached_property
    def oaths(self) -> list[Oath]:
        seats, oaths = {seat.pk: seat for seat in self.seats}, self._oath_rows
        for oath in oaths:
            oath.seat = seats[oath.seat_id]
            if oath.target_id:
                oath.target = seats[oath.target_id]
        return oaths

    @property
    def aspects(self) -> dict[str, Oath]:
        return {oath.aspect: oath for oath in self.oaths}

    def sworn(self, seat: Seat) -> list[Oath]:
        pk = seat.pk
        return [oath for oath in self.oaths if oath.seat_id == pk]

    def unsworn(self, seat: Seat) -> list[OathKind]:
        """The Oaths that this player must swear before the deal."""
        kinds = [OathKind.PERSONAL, OathKind.TARGETED] if self.second else [OathKind.PLAIN]
        ready = {oath.kind for oath in self.sworn(seat) if not oath.aimless}
        ready -= {oath.kind for oath in self.sworn(seat) if oath.hidden}
        return [kind for kind in kinds if kind not in ready]

    def targeted(self, seat: Seat) -> Oath | None:
        return next((oath for oath in self.sworn(seat) if oath.kind == OathKind.TARGETED), None)

    def claimable(self, seat: Seat) -> list[Oath]:
        """Secret: their own Oaths that they could fulfil, and their target's under leverage."""
        if seat.held_by or not self.game.begun_at:
            return []
        aimed, reached = self.targeted(seat), self.within_reach(seat)
        earned = seat.earned if aimed and aimed.open else ()
        return reached + [o for o in self.oaths if o.pk in earned and o not in reached]

    def within_reach(self, seat: Seat) -> list[Oath]:
        """Secret: the open Oaths of which they hold enough cards."""
        needs = [(oath, self.game.aspect_cards) for oath in self.sworn(seat) if not oath.in_default]
        aimed = self.targeted(seat)
        if aimed and aimed.open and aimed.target:
            needs += [(oath, conf.LEVERAGE_CARDS()) for oath in self.sworn(aimed.target)]
        return [
            oath for oath, need in needs if oath.open and seat.purse.get(oath.aspect, 0) >= need
        ]

    # Conflicts

    @cached_property
    def conflicts(self) -> list[ConflictState]:
        """The open conflicts, oldest first."""
        if self.game.phase != Phase.PLAYING:
            return []
        rows = {row.pk: row for row in self.rows(Conflict, closed_at=None)}
        sides = self.fetch(Side, conflict_id=list(rows))
        for side in sides:
            side.conflict = rows[side.conflict_id]
        conflicts = self.assemble(sides)
        if owing := [
            s.row.pk for s in conflicts if s.phase in (ConflictPhase.BETRAYAL, ConflictPhase.OWED)
        ]:
            self.add_betrayals(conflicts, self.fetch(Betrayal, conflict_id=owing))
        return conflicts

    def assemble(self, sides: Iterable[Side]) -> list[ConflictState]:
        """Put sides, loaded with their conflicts, together in pairs."""
        seats = {seat.pk: seat for seat in self.seats}
        ordered = sorted(map(self.track, sides), key=lambda s: (s.conflict_id, not s.initiator))
        for side in ordered:
            side.seat = seats[side.seat_id]
        conflicts = [
            ConflictState(first.conflict, first, second, [], self.oaths, self.second)
            for first, second in zip(ordered[::2], ordered[1::2], strict=True)
        ]
        self.loaded.update((conflict.number, conflict) for conflict in conflicts)
        return conflicts

    def add_betrayals(self, conflicts: list[ConflictState], betrayals: Iterable[Betrayal]) -> None:
        by_conflict = {conflict.row.pk: conflict for conflict in conflicts}
        oaths = {oath.pk: oath for oath in self.oaths}
        for betrayal in sorted(betrayals, key=lambda row: row.pk):
            betrayal.oath = oaths[betrayal.oath_id]
            by_conflict[betrayal.conflict_id].betrayals.append(betrayal)

    def conflict_of(self, seat: Seat) -> ConflictState | None:
        return next(
            (conflict for conflict in self.conflicts if conflict.number == seat.held_by), None
        )

    def parts(self, seat: Seat) -> list[tuple[ConflictState, Side]]:
        """Their open conflict, and any that freed them with a betrayal still owed to them."""
        return [(conflict, side) for conflict in self.conflicts if (side := conflict.side(seat))]

    def options_of(self, seat: Seat) -> list[options.Option]:
        return [option for part in self.parts(seat) for option in options.of_side(*part)]

    def holding_up(self, seat: Seat) -> list[tuple[ConflictState, Side]]:
        """The conflicts that a skip of this player would move on."""
        return [part for part in self.parts(seat) if options.skippable(*part)]

    def may_skip(self, seat: Seat, other: Seat) -> bool:
        """Once `other` is overdue."""
        return other != seat and bool(self.holding_up(other))

    def sidelined(self, seat: Seat) -> bool:
        """They have put off a complete betrayal, and nobody can face them until they pay it."""
        conflict = self.conflict_of(seat)
        return conflict is not None and conflict.phase is ConflictPhase.OWED

    def may_unseat(self, seat: Seat) -> bool:
        """After the deal: have they stopped playing, or do they only get in the way?"""
        due = self.unseatable_at(seat)
        return seat.gone or bool(due and due <= self.now) or not (seat.may_object or seat.away)

    def pinned_down(self, seat: Seat) -> ConflictState | None:
        """The conflict that must finish before they can be unseated."""
        conflict = self.conflict_of(seat)
        if conflict is None or self.sidelined(seat):
            return None
        unbid = any(side.seat == seat and not side.sealed for side in conflict.sides)
        return None if unbid and not seat.may_object else conflict

    def contender(self, seat: Seat) -> contest.Contender:
        own = [oath.aspect for oath in self.sworn(seat)]
        return contest.Contender(seat.place, seat.last_opponent, contest.holds_own(seat.purse, own))

    @property
    def rematches_allowed(self) -> bool:
        return self.stalled or self.deadlocked

    @property
    def stalled(self) -> bool:
        """It has a length to reach, and has come no nearer for two waits."""
        game = self.game
        return bool(
            game.length and game.finished_at and game.finished_at + 2 * self.waits.wait <= self.now
        )

    @property
    def deadlocked(self) -> bool:
        present = [
            seat
            for seat in self.players
            if not (seat.absent or self.sidelined(seat) or seat.ducked >= contest.MOST_UNPLAYED)
        ]
        return contest.deadlocked(map(self.contender, present))

    def opponents(self, seat: Seat) -> dict[Seat, str]:
        """Every other player, with what stops `seat` from facing them now, or ""."""
        waived = self.rematches_allowed
        return {
            other: self._bar(seat, other, waived=waived) for other in self.players if other != seat
        }

    def cooling(self, seat: Seat, other: Seat) -> timedelta:
        """How long until `seat`, whose objection to `other` went unplayed, may make another."""
        if dropped := seat.cooling.get(str(other.place)):
            return max(
                datetime.fromisoformat(dropped) + self.waits.wait / 3 - self.now, timedelta()
            )
        return timedelta()

    def _bar(self, seat: Seat, other: Seat, *, waived: bool) -> str:
        if other.gone:
            return f"{other.name} is no longer in the game."
        if not seat.may_object:
            return (
                f"You have left {words.count(seat.spoiled, 'conflict')} running unplayed, so you "
                "can't object until someone objects to you and you play it out."
            )
        if other.held_by:
            return f"{other.name} is in conflict {other.held_by}. Wait until it closes."
        if left := self.cooling(seat, other):
            return (
                f"Your last objection to {other.name} went unplayed. You can object again in "
                f"{words.span(left)}, or once either of you has finished another conflict."
            )
        if waived or not contest.rematch(seat, other):
            return ""
        if seat.last_opponent == other.place:
            return f"Your last conflict was with {other.name}. Face someone else first."
        return f"{other.name}'s last conflict was with you. They must face someone else first."
