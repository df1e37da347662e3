"""One war in memory, and the questions that both its services and its reads ask of it."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from datetime import timedelta
from functools import cached_property
from typing import Self

from parley.core import conf as core_conf
from parley.core import people
from parley.core.errors import Refusal
from parley.core.journal import HIDDEN
from parley.core.people import Actor
from parley.core.state import GameState
from parley.core.work import read, read_columns

from . import conf, journal
from .apps import WarsConfig
from .models import (
    Consequence,
    Contribution,
    Entry,
    Member,
    Offer,
    Section,
    Sheet,
    Side,
    Stake,
    Turn,
    War,
)
from .rules import facts, phases, result
from .rules.handshakes import OfferKind
from .rules.moves import Move
from .rules.phases import PHASES
from .rules.vocabulary import Phase


class WarState(GameState[War, Member]):
    noun, plural = WarsConfig.noun, WarsConfig.plural
    moves = Move
    signal = journal.moved
    game_model = War
    seat_model = Member
    entry_model = Entry
    open_to_staff = (journal.Kind.EDITED,)
    prose = (
        (Section, "game_id", "text"),
        (Section, "game_id", "signed"),
        (Turn, "game_id", "statement"),
        (Turn, "game_id", "facts"),
        (Stake, "turn__game_id", "statement"),
    )

    @classmethod
    @contextmanager
    def play(cls, number: int, actor: Actor, move: Move) -> Iterator[Self]:
        """A player's move, which the phase must allow."""
        with cls.move(number, actor) as war:
            war.require_readable(actor)
            war.require(move)
            yield war

    def require(self, move: Move) -> None:
        phases.require(self.phase, move)

    def enter(self, phase: Phase) -> None:
        self.game.phase = PHASES.after(self.phase, phase)

    # Rows

    @cached_property
    def sides(self) -> list[Side]:
        return self.rows(Side)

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
        ids = [seat.sheet_id for seat in self.seats if seat.sheet_id]
        return {sheet.pk: sheet for sheet in read(Sheet, id=ids)}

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

    # The state of play

    @property
    def phase(self) -> Phase:
        return Phase(self.game.phase)

    @property
    def visible(self) -> bool:
        return self.game.begun_at is not None and super().visible

    @property
    def chapter(self) -> int:
        return self.game.turn_number

    @property
    def scores(self) -> tuple[int, int]:
        return self.sides[0].score, self.sides[1].score

    @property
    def score_line(self) -> str:
        return result.score_line((side.name for side in self.sides), self.scores)

    @property
    def unsettled_points(self) -> int:
        """What the offense has from this turn's roll, and loses if the turn never settles."""
        return self.turn.direct_points if self.phase is Phase.SPENDING else 0

    @property
    def captains(self) -> list[Member]:
        return [self.seat(side.captain_id) for side in self.sides]

    def captain(self, actor: Actor) -> Member:
        """The actor's seat, if they are a captain."""
        member = self.player(actor)
        captain = self.captains[member.side]
        if member != captain:
            raise Refusal(f"Only a captain can do that. Yours is {captain.name}.")
        return member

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
        sections = [self.sections[kind] for kind in Section.CONTRACT]
        return any(section.signed and section.text != section.signed for section in sections)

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

    # Who is awaited, and what others may do about it

    def awaited(self) -> Mapping[Member, str]:
        """The captains who must answer an offer that holds up play, or else make one."""
        phase = self.phase
        sides = {1 - offer.side for offer in self.offers if phase in offer.handshake.holds_up}
        sides = sides or ({self.turn.offense} if phase is Phase.OPENING else {0, 1})
        return {self.captains[side]: f"{self.game.turn_number} {self.phase}" for side in sides}

    def claimable(self, side: int) -> bool:
        captain = self.captains[side]
        return PHASES.allows(self.phase, Move.CLAIM) and (captain.gone or self.idle(captain))

    def may_end_alone(self, side: int) -> bool:
        """A captain who claimed the seat must also have held it for the whole of that time."""
        times, claimed = core_conf.END_ALONE_TIMES(), self.sides[side].claimed_at
        held = timedelta(seconds=times * core_conf.IDLE_SECONDS())
        return self.idle(self.captains[1 - side], times) and (
            claimed is None or self.now - claimed >= held
        )

    def hidden(self, text: str) -> None:
        """A declaration's outcome, the numbered facts and their consequences repeat a text."""
        entries = Entry.objects.filter(game_id=self.number)
        for edit in self.query(entries.filter(text=HIDDEN, kind=journal.Kind.EDITED)):
            edit.data = {}
        turns = Turn.objects.filter(game_id=self.number)
        declared = turns.filter(statement=HIDDEN).values("number")
        settled = entries.filter(kind=journal.Kind.SETTLED, chapter__in=declared)
        self.blank(settled.exclude(text=""), "text")
        self.blank(entries.filter(kind=journal.Kind.FACTS, text=facts.numbered(text)), "text")
        named = entries.filter(kind=journal.Kind.FACTS, text=HIDDEN).values("chapter")
        self.blank(turns.filter(number__in=named), "facts")
        self.blank(Consequence.objects.filter(turn__in=turns.filter(facts=HIDDEN)), "text")
