"""Who may read a war and join it, and who leads each side."""

from functools import cached_property

from django.db.models import Q

from parley.core.errors import Refusal
from parley.core.games.access import Access
from parley.core.games.state import GameState
from parley.core.games.terms import READERS, Terms, by_invitation
from parley.core.people import Actor

from .journal import Kind
from .models import Entry, Member, Side, War


class WarAccess(Access[War, Member]):
    unanswered = Access.unanswered | Q(playing=False, joining=None)

    @property
    def visible(self) -> bool:
        return self.game.begun_at is not None and super().visible

    def admits(self, seat: Member) -> bool:
        return seat.playing or seat.invited_to is not None

    def must_answer(self, seat: Member) -> bool:
        return seat.invited and (seat.side == 1 if seat.playing else seat.joining is None)


class Seating(GameState[War, Member]):
    """A war's sides, their captains, and those who wait to join them."""

    access_class = WarAccess

    @cached_property
    def sides(self) -> list[Side]:
        return self.rows(Side)

    @property
    def proposed_terms(self) -> Terms:
        """Who may read is not for an amendment to change, though it is published meanwhile."""
        signed, drafted = self.game.terms, self.game.drafted_terms
        if drafted is None or not self.game.turn_number:
            return dict(signed if drafted is None else drafted)
        both = {**drafted, READERS.name: signed.get(READERS.name)}
        return {name: value for name, value in both.items() if value is not None}

    # Those outside it

    @property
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
        for data in written.filter(kind=Kind.FACTS).values_list("data", flat=True):
            writers.update(data.get("writers", ()))
        return [seat for seat in self.seats if seat.pk in writers or seat in self.captains]

    # Captains

    @property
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
        return self.sides[side].deposed_id is not None

    def full_captain(self, actor: Actor, deed: str) -> Member:
        """The actor's seat, if they are a captain and no stand-in."""
        captain = self.captain(actor)
        if self.stand_in(captain.side):
            absent = self.seat(self.sides[captain.side].deposed_id)
            raise Refusal(f"A stand-in can't {deed}. That is for {absent.name}.")
        return captain

    # What happens to a war from outside

    def deleted(self, seat: Member) -> None:
        seat.joining, seat.invited_to, seat.invited = None, None, seat.playing and seat.invited

    def renamed(self, seat: Member) -> None:
        """A side is called after its founder, unless that would give both sides one name."""
        for side, founder in zip(self.sides, self.seats, strict=False):
            if founder == seat and all(other.name != seat.name for other in self.sides):
                side.first_name, side.name = side.first_name or side.name, seat.name
