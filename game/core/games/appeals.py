"""Appeals to staff. Only staff read one, and only its author is given the answer.

One that is made in a game is an entry of its journal, and is kept from staff who took part there.
Any other is an `Appeal`.
"""

from typing import Any

from .. import limits, people
from ..errors import Refusal
from ..people import Actor
from ..record import journal
from ..record.models import Appeal, Entry, Seat
from ..storage.work import read, unit_of_work
from .state import AnyState

MOST_OPEN = 5  # For one player, outside any game.


def took_part(state: AnyState, staff: Actor) -> bool:
    """Does their player play in the game, or did they? Leaving opens no appeal about them."""
    seats = [seat for seat in state.seats if seat.player in staff.players]
    made = state.entry_model.objects.filter(seat__in=seats).exclude(kind=journal.STAFF)
    return any(seat.playing for seat in seats) or made.exists()


def open_for(state: AnyState, seat: Seat, summary: str, **details: Any) -> None:
    """Put a game in the staff queue, until this seat is answered."""
    state.game.appealed_at = state.game.appealed_at or state.now
    state.record(journal.APPEALED, summary, to=[seat], open=True, **details)


def open_in(state: AnyState, staff: Actor, *, seated: bool = False) -> list[Entry]:
    """The entries of a game's open appeals, or none if this member of staff may not read them."""
    if seated or took_part(state, staff):
        return []
    made = state.rows(state.entry_model, kind=journal.APPEALED)
    return [entry for entry in made if entry.data.get("open")]


def authors(state: AnyState, entries: list[Entry]) -> list[Seat]:
    """The seats that made these appeals, each once."""
    return list(dict.fromkeys(state.seat(entry.seat_id) for entry in entries))


def open_outside() -> list[Appeal]:
    return read(Appeal, answer="")


def make(*, actor: Actor, text: str) -> None:
    with unit_of_work() as work:
        if len(read(Appeal, player=actor.player, answer="")) >= MOST_OPEN:
            raise Refusal(f"You have {MOST_OPEN} appeals open, which is the limit. Wait for staff.")
        author = {"character_id": actor.id, "name": actor.name, "player": actor.player}
        work.add(Appeal(at=work.now, text=limits.statement(text, "appeal"), **author))


def answer(*, actor: Actor, appeal: int, reason: str) -> str:
    """Close an appeal from outside any game. Returns its author's name."""
    people.require_staff(actor)
    with unit_of_work() as work:
        for row in work.fetch(Appeal, id=appeal, answer="", lock=True):
            row.answer, row.answered_by = limits.statement(reason, "answer"), actor.name
            if row.character_id:
                for tell in (journal.tell, journal.keep):
                    tell(row.character_id, answered(actor.name, row.name), row.answer)
            return row.name
    raise Refusal(f"There is no open appeal {appeal}.")


def answered(staff: str, author: str) -> str:
    return f"{staff} (staff) closes the appeal, and answers {author} alone:"
