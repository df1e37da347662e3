"""One war in memory, and the questions that both its services and its reads ask of it."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from datetime import datetime, timedelta
from functools import cached_property
from typing import Any, Self

from parley.core import people
from parley.core.people import Actor
from parley.core.storage.texts import NOTHING
from parley.core.storage.work import read, read_columns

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
from .rules import economy, facts, phases, result
from .rules.clock import Clock
from .rules.economy import Chest
from .rules.handshakes import OfferKind
from .rules.moves import Move, Phase
from .rules.phases import PHASES
from .rules.prose import Spans
from .rules.terms import CLOSE
from .seating import Seating

#: What the captain who has the move is awaited for.
THE_MOVE = "move"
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
        with cls.move(number, actor) as war:
            war.require(move)
            yield war

    def require(self, move: Move) -> None:
        phases.require(self.phase, move)

    def require_opening(self, side: int, move: Move) -> None:
        if not self.opening_for(side):
            raise phases.closed(self.phase, move)

    def enter(self, phase: Phase) -> None:
        self.game.phase = PHASES.after(self.phase, phase)

    # Rows

    @cached_property
    def _offer_rows(self) -> list[Offer]:
        return self.rows(Offer)

    @cached_property
    def offers(self) -> list[Offer]:
        return [offer for offer in self._offer_rows if offer not in self.lapsed_offers]

    @cached_property
    def lapsed_offers(self) -> list[Offer]:
        """Those whose time is up count for nothing, though the timer has yet to clear them."""
        return [each for each in self._offer_rows if each.lapses_at and each.lapses_at <= self.now]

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
        ids = [seat.sheet_id for seat in self.seats if seat.sheet_id]
        return {sheet.pk: sheet for sheet in read(Sheet, id=ids)}

    def sheet_of(self, member: Member) -> Sheet:
        """Of someone who plays: one who only watches has none."""
        return self.sheets[member.sheet_id or 0]

    @cached_property
    def stakes(self) -> list[list[Any]]:
        """This turn's, as (side, member's id, bucket). Ask once the move has made its own."""
        return read_columns(Stake, "side", "member_id", "bucket", turn_id=self.turn.pk)

    @cached_property
    def exposed(self) -> list[set[int]]:
        """For each side, the members who spent Focus for it this turn. Ask once it has settled."""
        return [{member for at, member, _ in self.stakes if at == side} for side in (0, 1)]

    @cached_property
    def prepared(self) -> set[int]:
        """The members' sheets that hold a token worth a point."""
        sheets = [member.sheet_id for member in self.players]
        held = read_columns(Token, "holder_id", "focus", holder_id=sheets, destroyed_at=None)
        return {holder for holder, focus in held if focus >= conf.FOCUS_PER_POINT()}

    @property
    def names_for_facts(self) -> dict[int, str]:
        """Whom a fact may name: not a watcher, but anyone who spent this turn and then left."""
        exposed = set().union(*self.exposed)
        return {seat.pk: seat.name for seat in self.seats if seat.playing or seat.pk in exposed}

    def exposed_to(self, attacking: bool) -> set[int]:
        return self.exposed[1 - self.turn.offense if attacking else self.turn.offense]

    # The contract and the facts

    def drafted(self, kind: str) -> str:
        """A section as the captains are writing it."""
        if kind != Section.FACTS:
            return self.fill(self.sections[kind].text)
        return facts.joined(self.facts) if self.phase is Phase.FACTS else ""

    def signed(self, kind: str) -> str:
        return self.fill(self.sections[kind].signed)

    def prizes(self, kind: journal.Kind) -> list[Spans]:
        """Where the conflict says what each side wins: as last EDITED, or as signed in CONTRACT.

        That is read when the conflict is written, so no later change of a name can move it.
        """
        entries = Entry.objects.filter(game_id=self.number, kind=kind, data__has_key="prizes")
        entries = entries.filter(data__section=Section.CONFLICT).order_by("pk")
        data = entries.values_list("data", flat=True).last()
        return list(data["prizes"]) if data else [[], []]

    @cached_property
    def drafted_prizes(self) -> list[Spans]:
        """Ask once the move has made its own entries."""
        return self.prizes(journal.Kind.EDITED)

    @cached_property
    def facts(self) -> list[Fact]:
        """This turn's, in order. Until they are recorded, each victim has their present name."""
        rows = sorted(self.fetch(Fact, turn_id=self.turn.pk), key=lambda row: row.place)
        for row in rows:
            if row.victim_id and not row.recorded:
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
        return [row for row in Fact.uncancelled(self.facts) if row.victim_id]

    @property
    def fact_sides(self) -> list[list[str]]:
        """For the data of an entry about this turn's facts."""
        sides = self.sides[self.turn.offense], self.sides[1 - self.turn.offense]
        return [[side.name.ref, side.given_title.ref] for side in sides]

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
        size, row = economy.chest_size(self.game.terms, side), self.sides[side]
        return Chest(size + row.extra_moves, row.moves, len(row.allies)) if size else None

    def fitting(self, member: Member, moves: int) -> int:
        """As many of these moves as their side's chest has room for, with any that they bring."""
        held = self.chest(member.side)
        if held and not (member.led or member.pk in self.sides[member.side].allies):
            held = held._replace(allies=held.allies + 1)
        return min(moves, held.left) if held else moves

    def token_room(self, side: int) -> int | None:
        """The points that it may still cash, if there is a limit."""
        most = self.game.terms.get("tokens")
        return None if most is None else most - self.sides[side].cashed

    def points_of(self, member: Member, token: Token) -> int:
        worth, room = token.focus // conf.FOCUS_PER_POINT(), self.token_room(member.side)
        return worth if room is None else min(worth, room)

    def pressable_tokens(self, side: int) -> dict[int, Member]:
        """Its tokens that were denied this turn and could still count, with their owners."""
        owners = {
            m.denied_token_id: m for m in self.players if m.denied_token_id and m.side == side
        }
        if not (owners and self.token_room(side)):
            return {}
        held = read(Token, id=list(owners), destroyed_at=None)
        return {t.pk: owners[t.pk] for t in held if t.holder_id == owners[t.pk].sheet_id}

    # The state of play

    @property
    def phase(self) -> Phase:
        return _PHASES[self.game.phase]

    def opening_for(self, side: int) -> bool:
        """A declaration ends the opening for the attackers alone."""
        phase = self.phase
        return phase is Phase.OPENING or (phase is Phase.DECLARED and side != self.turn.offense)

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

    def attacking(self, member: Member) -> bool:
        return member.side == self.turn.offense

    def ready_ally(self, member: Member) -> bool:
        ready = member.ready_in == self.chapter and self.phase is Phase.SPENDING
        return ready and member.playing and member not in self.captains

    def offer(self, kind: OfferKind) -> Offer | None:
        return next((offer for offer in self.offers if offer.kind == kind), None)

    @property
    def cashouts(self) -> list[Offer]:
        return [offer for offer in self.offers if offer.kind == OfferKind.CASHOUT]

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
        """Who holds the section's lock, unless they have gone offline or idle."""
        if section.editor_id is None or section.touched_at is None:
            return None
        holder = self.seat(section.editor_id)
        fresh = self.now - section.touched_at < timedelta(seconds=conf.LOCK_SECONDS())
        return holder if fresh and people.online(holder.character_id) else None

    # The clock

    @property
    def timed(self) -> bool:
        """It has begun and has not ended, so it has a `clock`."""
        return self.game.begun_at is not None and self.game.ended_at is None

    @property
    def clock(self) -> Clock:
        """`services.clocks` stores a change to it."""
        mover, full = self.game.mover, self.waits.full_reserve
        return Clock(
            wait=self.waits.wait,
            reserves=tuple(max(full + s.extra_time - s.overrun, timedelta()) for s in self.sides),
            mover=mover,
            since=self.captains[mover].awaited_since or self.waits.clock_time,
            most_refusals=conf.DENIALS(),
            refusals=self.turn.refusals,
            signatures=tuple(self.turn.signatures or (0, 0)),
        )

    def awaited(self) -> Mapping[Member, str]:
        """Until the war begins that is whoever has yet to sign, and no clock runs on them."""
        if self.game.begun_at:
            return {self.captains[self.game.mover]: THE_MOVE}
        signed = [offer.side for offer in self.offers]
        return {
            captain: self.phase.value for captain in self.captains if captain.side not in signed
        }

    def spared_until(self, seat: Member) -> datetime | None:
        if not (self.timed and seat in self.captains):
            return None
        clock = self.clock
        since = clock.since if clock.mover == seat.side and not self.paused else self.now
        return since + clock.wait + clock.reserves[seat.side]
