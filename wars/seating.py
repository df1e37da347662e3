"""Who may read a war and join it, and who leads each side."""

from functools import cached_property

from django.db.models import Q

from parley.core import words
from parley.core.errors import Refusal
from parley.core.people import Actor
from parley.core.rows import once_final
from parley.core.state import GameState
from parley.core.steps import Step
from parley.core.terms import PRIVATE, READERS, Terms, by_invitation

from .models import Entry, Member, Side, War
from .rules.moves import Move


class Seating(GameState[War, Member]):
    """The part of `WarState` that needs only the war's row, its sides and its seats."""

    unanswered = GameState.unanswered | Q(playing=False, joining=None)

    @cached_property
    def sides(self) -> list[Side]:
        return self.rows(Side)

    @property
    def proposed_terms(self) -> Terms:
        drafted: Terms | None = self.game.drafted_terms
        return self.game.terms if drafted is None else drafted

    # Who may read it, and join it

    @property
    def visible(self) -> bool:
        return self.game.begun_at is not None and super().visible

    def admits(self, seat: Member) -> bool:
        return seat.playing or seat.invited_to is not None

    def must_answer(self, seat: Member) -> bool:
        return seat.invited and (seat.side == 1 if seat.playing else seat.joining is None)

    @property
    def takes_queue(self) -> bool:
        """It has not begun, but an outsider who knows a captain's name may queue to join."""
        game = self.game
        hidden = game.practice or self.proposed_terms.get(READERS.name) == PRIVATE
        return not (game.begun_at or game.ended_at or hidden)

    def queued_blind(self, actor: Actor | None) -> bool:
        seat = self.find(actor.id) if actor else None
        waiting = seat is not None and seat.joining is not None and not self.admits(seat)
        return waiting and not (self.game.begun_at or self.game.ended_at)

    def require_readable(self, actor: Actor | None) -> None:
        if not self.visible and self.queued_blind(actor) and not (actor and actor.staff):
            raise Refusal(
                f"You are queued to join {self.label}, and its captains are drafting.",
                Step(Move.LIST),
                Step(Move.LEAVE, "Don't join after all", number=self.number),
            )
        super().require_readable(actor)

    @property
    @once_final
    def at_the_door(self) -> list[Member]:
        """Those who are queued for a side, ask to join one or are invited to one."""
        return [seat for seat in self.seats if (seat.joining, seat.invited_to) != (None, None)]

    def asking(self, member: Member) -> bool:
        """They want to join a side whose captain has yet to let them in."""
        unasked = member.joining not in (None, member.invited_to)
        return unasked and by_invitation(self.game.terms, "sides")

    def must_consent(self) -> list[Member]:
        """The captains, and whoever else has words on the record."""
        written = Entry.objects.filter(game_id=self.number, number__isnull=False).exclude(text="")
        writers = set(written.values_list("seat_id", flat=True))
        return [seat for seat in self.seats if seat.pk in writers or seat in self.captains]

    # Captains

    @property
    @once_final
    def captains(self) -> list[Member]:
        return [self.seat(side.captain_id) for side in self.sides]

    def leads(self, seat: Member) -> bool:
        return seat in self.captains

    def captain(self, actor: Actor) -> Member:
        """The actor's seat, if they are a captain."""
        member = self.player(actor)
        captain = self.captains[member.side]
        if member != captain:
            raise Refusal(f"Only a captain can do that. Yours is {captain.name}.")
        return member

    def stand_in(self, side: int) -> bool:
        """Its captain claimed the seat, and it is not yet theirs in full."""
        claimed = self.sides[side].claimed_at
        return claimed is not None and self.clock_time - claimed < self.two_waits

    def full_captain(self, actor: Actor, deed: str) -> Member:
        """The actor's seat, if they are a captain and no stand-in."""
        captain = self.captain(actor)
        self.require_full(captain, deed)
        return captain

    def require_full(self, captain: Member, deed: str) -> None:
        claimed = self.sides[captain.side].claimed_at
        if claimed and self.stand_in(captain.side):
            left = words.span(claimed + self.two_waits - self.clock_time)
            raise Refusal(f"A stand-in can't {deed}. The seat is yours in full in {left}.")

    def wait_began(self, seat: Member) -> None:
        for member in self.players:
            member.established = member.established or member.side == seat.side

    # What happens to a war from outside

    def deleted(self, seat: Member) -> None:
        seat.joining, seat.invited_to, seat.invited = None, None, seat.playing and seat.invited
        if seat in self.captains:
            self.wait_began(seat)

    def renamed(self, seat: Member) -> None:
        """A side is called after its founder, unless that would give both sides one name."""
        for side, founder in zip(self.sides, self.seats, strict=False):
            if founder == seat and all(other.name != seat.name for other in self.sides):
                side.first_name, side.name = side.first_name or side.name, seat.name
