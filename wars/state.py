"""One war in memory, and the questions that both its services and its reads ask of it."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from datetime import timedelta
from functools import cached_property
from typing import Self

from parley.core import people
from parley.core.errors import Refusal
from parley.core.people import Actor
from parley.core.rows import once_final
from parley.core.texts import NOTHING
from parley.core.work import read, read_columns

from . import conf, journal
from .apps import WarsConfig
from .models import (
    Contribution,
    Entry,
    Fact,
    Member,
    Offer,
    Section,
    Sheet,
    Stake,
    Text,
    Token,
    Turn,
    War,
)
from .rules import facts, phases, result
from .rules.chest import Chest
from .rules.handshakes import OfferKind
from .rules.moves import Move
from .rules.phases import PHASES
from .rules.terms import CLOSE
from .rules.vocabulary import Phase
from .seating import Seating

#: The texts on which each phase waits.
_SIGNED_IN = {Phase.DRAFTING: Section.CONTRACT, Phase.FACTS: (Section.FACTS,)}
_PHASES = {phase.value: phase for phase in Phase}  # Calling an Enum is slow, and all ask often.


class WarState(Seating):
    noun, plural = WarsConfig.noun, WarsConfig.plural
    moves = Move
    signal = journal.moved
    game_model = War
    seat_model = Member
    entry_model = Entry
    text_model = Text
    mendable = {journal.Kind.ACTED: "act", **Seating.mendable}
    leader = "a captain"
    fit_for_mail = (journal.Kind.EDITED, journal.Kind.STRUCK)
    unblockable = (*Seating.unblockable, *journal.AGREED)
    joint = (journal.Kind.FACTS,)  # They hold the sides' names.

    @classmethod
    @contextmanager
    def play(cls, number: int, actor: Actor, move: Move) -> Iterator[Self]:
        """A player's move, which the phase must allow."""
        with cls.move(number, actor, outsider=True) as war:
            if not (move in (Move.LEAVE, Move.CANCEL) and war.queued_blind(actor)):
                war.require_readable(actor)
            war.require(move)
            yield war

    def require(self, move: Move) -> None:
        ahead = move in phases.KEPT_BY_DEFENDERS and self.declared_ahead  # It loads the turn.
        phases.require(self.phase, move, ahead=ahead)

    def require_opening(self, side: int, move: Move) -> None:
        """For a move that the defenders keep, once it is known whose it is."""
        if not self.opening_for(side):
            phases.require(self.phase, move)

    def enter(self, phase: Phase) -> None:
        self.game.phase = PHASES.after(self.phase, phase)

    # Rows

    @cached_property
    def offers(self) -> list[Offer]:
        return self.rows(Offer)

    @cached_property
    def sections(self) -> dict[str, Section]:
        return {section.kind: section for section in self.rows(Section)}

    @cached_property
    def contributions(self) -> list[Contribution]:
        return self.rows(Contribution)

    @cached_property
    def turn(self) -> Turn:
        """The current turn, of a war that has begun."""
        return self.rows(Turn, number=self.game.turn_number)[0]

    @cached_property
    def sheets(self) -> dict[int, Sheet]:
        """The members' sheets by id, for reading only: `ledger` locks one to change it."""
        wars: Sequence[WarState] = self.together or [self]
        ids = {seat.sheet_id for war in wars for seat in war.seats}
        sheets = {sheet.pk: sheet for sheet in read(Sheet, id=list(filter(None, ids)))}
        for war in self.together:
            war.sheets = sheets
        return sheets

    def sheet_of(self, member: Member) -> Sheet:
        """Of someone who plays: one who only watches has none."""
        return self.sheets[member.sheet_id or 0]

    @cached_property
    def exposed(self) -> list[set[int]]:
        """For each side, the members who spent Focus for it this turn. Ask once it has settled."""
        found: list[set[int]] = [set(), set()]
        for side, member in read_columns(Stake, "side", "member_id", turn_id=self.turn.pk):
            found[side].add(member)
        return found

    @property
    @once_final
    def names_for_facts(self) -> dict[int, str]:
        """Whom a fact may name: not a watcher, but anyone who spent this turn and then left."""
        exposed = set().union(*self.exposed)
        return {seat.pk: seat.name for seat in self.seats if seat.playing or seat.pk in exposed}

    def exposed_to(self, attacking: bool) -> set[int]:
        return self.exposed[1 - self.turn.offense if attacking else self.turn.offense]

    # The contract and the facts

    def drafted(self, kind: str) -> str:
        """A section as the captains are writing it."""
        return self._open_facts() if kind == Section.FACTS else self.fill(self.sections[kind].text)

    @once_final
    def _open_facts(self) -> str:
        return facts.joined(self.facts) if self.phase is Phase.FACTS else ""

    def signed(self, kind: str) -> str:
        return self.fill(self.sections[kind].signed)

    @cached_property
    def facts(self) -> list[Fact]:
        """This turn's, in order. Until they are signed, each victim has their present name."""
        rows = sorted(self.fetch(Fact, turn_id=self.turn.pk), key=lambda row: row.place)
        for row in rows:
            if row.victim_id and not row.signed:
                self.aim(row, row.victim_id)
        return rows

    def aim(self, row: Fact, victim: int | None) -> None:
        row.victim_id, row.against, row.namesake = victim, NOTHING, False
        if victim:
            row.against, exposed = self.seat(victim).name, self.exposed_to(bool(row.attacking))
            called = facts.naming(victim, self.names_for_facts, exposed)
            row.namesake = called != facts.written(row.against)

    def standing(self) -> list[Fact]:
        """The consequences among this turn's facts that nothing cancels."""
        named = [row for row in self.facts if row.attacking is not None]
        cancelled = {row.cancels for row in named}
        return [row for n, row in enumerate(named, 1) if row.victim_id and n not in cancelled]

    @property
    def fact_sides(self) -> list[list[str]]:
        """For the data of an entry about this turn's facts."""
        sides = self.sides[self.turn.offense], self.sides[1 - self.turn.offense]
        return [[side.ref, side.given_title.ref] for side in sides]

    @once_final
    def drafted_consequences(self) -> dict[int, list[str]]:
        """Those that stand in the open facts, by member's id."""
        found: dict[int, list[str]] = {}
        for row in self.standing() if self.phase is Phase.FACTS else ():
            found.setdefault(row.victim_id or 0, []).append(row.text)
        return found

    # Terms

    @property
    def hosted(self) -> bool:
        """A host's resolver makes its rolls."""
        return bool(conf.RESOLVER()) and not self.game.practice

    @property
    def close_dice(self) -> bool:
        """Before the war begins, as drafted."""
        held = self.game.terms if self.game.begun_at else self.proposed_terms
        return held.get("dice") == CLOSE and not self.hosted

    @property
    def last_turn(self) -> bool:
        return bool(self.game.turn_number == self.game.terms.get("turns"))

    def chest(self, side: int) -> Chest | None:
        size, row = self.game.terms.get("chest"), self.sides[side]
        return Chest(size, row.moves, tuple(row.spenders)) if size else None

    def fitting(self, member: Member, moves: int) -> int:
        """As many of these moves as their side's chest has room for."""
        chest = self.chest(member.side)
        return min(moves, chest.room(member.pk)) if chest else moves

    def points_of(self, member: Member, token: Token) -> int:
        return self.fitting(member, token.focus // conf.FOCUS_PER_POINT())

    # The state of play

    @property
    def phase(self) -> Phase:
        return _PHASES[self.game.phase]

    @property
    def declared_ahead(self) -> bool:
        """A declaration that was made as the turn opened waits for its answer."""
        return self.phase is Phase.DECLARED and self.turn.ahead

    def opening_for(self, side: int) -> bool:
        """A declaration made ahead ends the opening for the attackers alone."""
        return self.phase is Phase.OPENING or (self.declared_ahead and side != self.turn.offense)

    @property
    def paused(self) -> bool:
        return self.game.paused_at is not None

    @property
    def chapter(self) -> int:
        return self.game.turn_number

    @property
    def scores(self) -> tuple[int, int]:
        return self.sides[0].score, self.sides[1].score

    @property
    def score_line(self) -> str:
        """For a sentence of the record."""
        return result.score_line((side.ref for side in self.sides), self.scores)

    @property
    def unsettled_points(self) -> int:
        """What the offense has from this turn's roll, and loses if the turn never settles."""
        return self.turn.direct_points if self.phase is Phase.SPENDING else 0

    @property
    def settled_scores(self) -> tuple[int, int]:
        scores = list(self.scores)
        if points := self.unsettled_points:
            scores[self.turn.offense] -= points
        return scores[0], scores[1]

    def require_unheld(self) -> None:
        if self.turn.held:
            raise Refusal("The facts are final. The turn closes once no captain is a stand-in.")

    def attacking(self, member: Member) -> bool:
        return member.side == self.turn.offense

    def offer(self, kind: OfferKind) -> Offer | None:
        return next((offer for offer in self.offers if offer.matter == kind), None)

    @property
    def cashouts(self) -> list[Offer]:
        return [offer for offer in self.offers if offer.matter == OfferKind.CASHOUT]

    @property
    def amending(self) -> bool:
        """A change to the signed contract has been drafted."""
        sections = (self.sections[kind] for kind in Section.CONTRACT)
        return self.game.begun_at is not None and (
            self.game.drafted_terms is not None or any(s.text != s.signed for s in sections)
        )

    @property
    def unsigned_amendment(self) -> bool:
        return self.amending and self.offer(OfferKind.CONTRACT) is None

    def version(self, kind: OfferKind) -> int:
        return int(self.game.versions.get(kind, 0))

    def editor_of(self, section: Section) -> Member | None:
        """Who holds the section's lock, unless they have gone offline or idle.

        A lock that has lapsed so stops nobody from signing, or it would have to be taken over just
        to be dropped.
        """
        if section.editor_id is None or section.touched_at is None:
            return None
        holder = self.seat(section.editor_id)
        fresh = self.now - section.touched_at < timedelta(seconds=conf.LOCK_SECONDS())
        return holder if fresh and people.online(holder.character_id) else None

    # Clocks

    @property
    def clock_key(self) -> str:
        return f"{self.game.turn_number} {self.game.phase}"

    def awaited(self) -> Mapping[Member, str]:
        """Whoever holds a lock that stops play, or must answer an offer, or else make one."""
        phase = self.phase
        if phase is Phase.FACTS and self.turn.held:
            return {}
        holders = (self.editor_of(self.sections[kind]) for kind in _SIGNED_IN.get(phase, ()))
        offers = self.cashouts or self.offers  # A token is answered before a declaration.
        sides = (
            {holder.side for holder in holders if holder}
            or {1 - offer.side for offer in offers if phase in offer.handshake.holds_up}
            or ({self.turn.offense} if phase is Phase.OPENING else {0, 1})
        )
        return {self.captains[side]: self.clock_key for side in sides}

    def own_doing(self, seat: Member) -> bool:
        """In an opening a teammate's move counts too, or voiding a token would buy time."""
        mover = self.movers_seat
        allied = mover is not None and mover.sheet_id is not None and mover.side == seat.side
        return allied if self.opening_for(seat.side) else mover == seat

    def allow_for_holidays(self, stopped: Mapping[Member, timedelta]) -> None:
        super().allow_for_holidays(stopped)
        spans = [stopped.get(captain, timedelta()) for captain in self.captains]
        for side, span in zip(self.sides, spans, strict=True):
            side.seated_at = side.seated_at and side.seated_at + span
            side.spared_at = side.spared_at and side.spared_at + span
            if side.claimed_at and side.deposed_id:
                side.claimed_at += stopped.get(self.seat(side.deposed_id), timedelta())
        self.game.lapses_at = self.game.lapses_at and self.game.lapses_at + spans[1]
        if self.phase is Phase.FACTS and self.turn.settled_at:
            self.turn.settled_at += max(spans)
