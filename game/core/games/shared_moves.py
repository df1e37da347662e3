"""The moves that mean the same in a war and in a story, such as chat, nudges and appeals."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import partial
from typing import Any, Generic, TypeVar

from django.db.models import Max, Min, QuerySet
from django.utils import timezone

from .. import limits, people, words
from ..errors import Refusal
from ..people import Actor
from ..record import journal
from ..record.models import CHARACTER, Game, Seat
from ..settings import conf
from ..steps import Step
from ..storage.work import unit_of_work
from . import access, appeals
from .state import AnyState

#: Something that has fallen due in one game: its number, and the move that deals with it.
Deadline = tuple[int, Callable[[], None]]
#: Some rows, and their columns that hold a time which is running.
Times = tuple[QuerySet[Any], tuple[str, ...]]
#: The visits that a seat remembers. What came during an earlier one is told again.
MOST_VISITS = 20
T = TypeVar("T", bound=AnyState)


def is_open(game: Game) -> bool:
    return game.ended_at is None


@dataclass(frozen=True)
class Intervention:
    """Something that staff can do to one game, which gives both a verb and a form at the desk.

    Its service takes `actor`, `number`, `reason` and whatever it `asks` for.
    """

    name: str
    service: Callable[..., None]
    title: str
    effect: str
    asks: tuple[str, ...] = ()
    #: Is it worth a button, given the game's row? The service still has the last word.
    offered: Callable[[Any], bool] = is_open
    #: It can't be undone, so its verb must be typed in full.
    grave: bool = False


class SharedMoves(Generic[T]):
    """The services that wars and stories share, bound to one of the two."""

    def __init__(self, state: type[T]) -> None:
        self.state = state

    def use(self, *, actor: Actor, number: int) -> None:
        """Make this the game that the actor's commands apply to."""
        with self.state.move(number, actor) as state:
            seat = state.find(actor.id)
            if seat is None or not seat.invited:
                seat = state.player(actor)
            state.require_open()
            seat.chosen_at = state.now

    def chat(self, *, actor: Actor, number: int, text: str) -> None:
        with self.state.move(number, actor) as state:
            seat = state.player(actor)
            text = limits.statement(text, "message")
            state.record(
                journal.CHAT, f"{seat.ref}, out of character:", text=text, to=state.players
            )

    def watch(self, *, actor: Actor, number: int) -> None:
        with self.state.move(number, actor) as state:
            if not state.access.visible:
                raise state.missing(number)
            state.require_open()
            access.require_room_to_watch(state, actor.id)
            seat = state.sit(actor)
            if seat.playing:
                raise Refusal(f"You play in {state.label}, so you hear of every move already.")
            seat.watching = True
            self._mark_seen(state, seat)

    def unwatch(self, *, actor: Actor, number: int) -> None:
        with self.state.move(number, actor) as state:
            seat = state.find(actor.id)
            if seat is None or not seat.watching:
                raise Refusal(f"You are not watching {state.label}.", Step(state.moves.LIST))
            seat.watching = False

    def shelve(self, *, actor: Actor, number: int) -> None:
        with self.state.move(number, actor) as state:
            seat = state.find(actor.id)
            if state.game.ended_at is None:
                raise Refusal(f"{state.label} has not ended.", Step(state.moves.SHOW))
            if seat:
                seat.finished_card = False

    def caught_up(self, *, actor: Actor, number: int) -> None:
        """Note that the actor has read all that has happened."""
        with self.state.move(number, actor) as state:
            if seat := state.find(actor.id):
                self._mark_seen(state, seat)

    def told_of_endings(self, *, actor: Actor) -> None:
        """Note that the actor's login has named the games that ended without them."""
        with unit_of_work() as work:
            for seat in work.fetch(self.state.seat_model, character_id=actor.id, untold=True):
                seat.untold = False

    def note_visit(self, *, who: int, since: datetime) -> None:
        """They are leaving, and were told as it happened of everything since they came."""
        with unit_of_work() as work:
            found = work.fetch(self.state.seat_model, character_id=who, live=True)
            seats = {seat.game_id: seat for seat in found}
            told = self.state.entry_model.objects.filter(game_id__in=seats, at__gte=since)
            for number, *span in told.values_list("game_id").annotate(Min("pk"), Max("pk")):
                seats[number].heard = [*(seats[number].heard or ()), span][-MOST_VISITS:]

    def rename(self, *, who: int, name: str) -> None:
        """A character has a new name, which their open games take up."""
        seats = self.state.seat_model.objects.filter(character_id=who, live=True)
        for stale in seats.order_by("game_id"):
            hidden = self.state.text_model.objects.filter(pk=stale.name.id, original=name)
            if stale.name == name or hidden.exists():
                continue
            with self.state.move(stale.game_id, None) as state:
                seat = state.seat(stale.pk)
                old, seat.name = seat.ref, state.name(seat, CHARACTER, name)
                state.renamed(seat)
                if seat.playing:
                    summary = f"{old} is now called {seat.ref}."
                    state.record(journal.RENAMED, summary, instructed_by=seat)

    def nudge(self, *, actor: Actor, number: int) -> None:
        with self.state.move(number, actor) as state:
            sender = state.player(actor)
            state.require_open()
            if state.game.paused_at:
                raise Refusal(f"{state.label} is paused.", Step(state.moves.RESUME))
            awaited = [seat for seat in state.seats if seat.awaited_since and seat != sender]
            if not awaited:
                raise Refusal(
                    f"{state.label} is not waiting on anyone else.", Step(state.moves.SHOW)
                )
            gap = timedelta(seconds=conf.NUDGE_SECONDS())
            due = [s for s in awaited if s.nudged_at is None or s.nudged_at + gap <= state.now]
            if not due:
                again = min(seat.nudged_at for seat in awaited) + gap - state.now
                raise Refusal(f"They have been nudged already. Try again in {words.span(again)}.")
            for seat in due:
                seat.nudged_at = state.now
                summary = f"{sender.ref} nudges {seat.ref}, whose move it is."
                state.record(journal.NUDGED, summary, to=[seat, sender])

    def consent(self, *, actor: Actor, number: int, given: bool = True) -> None:
        """Agree to publishing a private game, or take that back. Someone who has left may too."""
        with self.state.move(number, actor, outsider=True) as state:
            seat = state.find(actor.id)
            if seat is None or seat not in state.must_consent():
                seat = state.player(actor)
            if not state.game.private:
                raise Refusal(f"{state.label} is public already.")
            seat.consents = given
            summary = f"{seat.ref} {'agrees' if given else 'does not agree'} to publish it."
            state.record(journal.PUBLISHING, summary, to=[seat, *state.players])
            if given:
                state.publish_if_agreed()

    def set_holiday(self, *, who: int, until: datetime | None) -> None:
        """Tell of a character's holiday in each of their open games or, with None, of its end.

        Only those who take part hear. A public page would tell anyone when their home is empty.
        """
        seats = self.state.seat_model.objects.filter(character_id=who, game__practice=False)
        news = f"is on holiday until {words.moment(until)}" if until else "is back from holiday"
        for number in sorted(seats.filter(game__ended_at=None).values_list("game_id", flat=True)):
            with self.state.move(number, None) as state:
                seat: Any = state.find(who)
                seat.holiday_until = until
                hearers = [
                    each for each in state.seats if state.access.admits(each) and each != seat
                ]
                if hearers and state.access.admits(seat):
                    state.record(journal.HOLIDAY, f"{seat.ref} {news}.", to=hearers)

    def due(self) -> list[Deadline]:
        return self.deletions_due() + self.reminders_due()

    def running(self) -> Times:
        awaited = self.state.seat_model.objects.filter(awaited_since__isnull=False)
        return awaited, ("awaited_since", "remind_at")

    def deletions_due(self) -> list[Deadline]:
        gone = self.state.seat_model.objects.filter(
            character=None, live=True, computer=False, gone_at=None, game__practice=False
        )
        numbers = sorted(set(gone.values_list("game_id", flat=True)))
        return [(number, partial(self.note_deletions, number=number)) for number in numbers]

    def note_deletions(self, *, number: int) -> None:
        """Tell the players, once, of each of them whose character has been deleted."""
        with self.state.move(number, None) as state:
            for seat in [seat for seat in state.seats if seat.gone and not seat.gone_at]:
                seat.gone_at, seat.holiday_until = state.waits.clock_time, None
                if seat.playing:
                    summary = f"{seat.ref}'s character has been deleted."
                    state.record(journal.DELETED, summary, to=state.players)
                state.deleted(seat)

    def reminders_due(self) -> list[Deadline]:
        due = self.state.seat_model.objects.filter(
            remind_at__lte=timezone.now(),
            game__paused_at=None,
            game__practice=False,
        )
        numbers = sorted(set(due.values_list("game_id", flat=True)))
        return [(number, partial(self.remind, number=number)) for number in numbers]

    def remind(self, *, number: int) -> None:
        """Remind everyone whose reminder has fallen due. Each fires once."""
        with self.state.move(number, None) as state:
            for seat in state.seats:
                if seat.remind_at and seat.remind_at <= state.now:
                    seat.remind_at = None
                    waited = words.span(state.waits.waited_on(seat))
                    summary = f"A reminder: the {state.noun} has waited {waited} on you."
                    state.record(journal.REMINDED, summary, to=[seat])

    def appeal(self, *, actor: Actor, number: int, text: str) -> None:
        with self.state.move(number, actor) as state:
            seat = state.player(actor)
            if state.game.practice:
                raise Refusal("Staff don't hear appeals in practice.", Step(state.moves.SHOW))
            summary = f"{seat.ref} appeals to staff, who alone can read this:"
            appeals.open_for(state, seat, summary, text=limits.statement(text, "appeal"))

    @contextmanager
    def intervene(self, *, actor: Actor, number: int, reason: str) -> Iterator[tuple[T, str]]:
        """A staff move. Yields the game and the cleaned reason, to pass to `record_staff`."""
        people.require_staff(actor)
        reason = limits.statement(reason, "reason")
        with self.state.move(number, actor) as state:
            yield state, reason

    @staticmethod
    def record_staff(state: T, deed: str, reason: str, **data: Any) -> None:
        """Put an intervention on record. `deed` follows the staff member's name."""
        state.record(
            journal.STAFF, f"{state.mover} (staff) {deed}. The reason:", text=reason, **data
        )

    def answer_appeal(
        self,
        *,
        actor: Actor,
        number: int,
        reason: str,
        who: int | None = None,
        seated: bool = False,
    ) -> str:
        """Close one author's appeals, and return their name. With one author, `who` is optional."""
        with self.intervene(actor=actor, number=number, reason=reason) as (state, why):
            if state.game.appealed_at is None:
                raise Refusal(f"{state.label} has no open appeal.")
            if not (waiting := appeals.open_in(state, actor, seated=seated)):
                raise Refusal(f"You took part in {state.label}, so other staff must answer this.")
            authors = appeals.authors(state, waiting)
            if len(meant := [seat for seat in authors if who in (None, seat.who)]) != 1:
                names = words.listed((seat.name for seat in authors), "or")
                raise Refusal(f"Say whose appeal you are answering: {names}.")
            author, others = meant[0], [each for each in waiting if each.seat_id != meant[0].pk]
            for entry in set(waiting).difference(others):
                entry.data = {}
            state.game.appealed_at = others[0].at if others else None
            summary = appeals.answered(state.mover, author.ref)
            state.record(journal.STAFF, summary, text=why, to=[author])
            if author.character_id and not author.live:  # Their login won't tell of this game.
                journal.keep(author.who, state.fill(summary), why)
            return str(author.name)

    @staticmethod
    def _mark_seen(state: T, seat: Seat) -> None:
        entries = state.entry_model.objects.filter(game_id=state.number).order_by("-pk")
        seat.seen = entries.values_list("pk", flat=True).first() or 0
        seat.untold, seat.heard = False, None
