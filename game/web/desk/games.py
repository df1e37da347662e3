"""What the desks of wars and of stories have in common."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime
from typing import Any, ClassVar

from django import forms
from django.contrib import admin
from django.db.models import Prefetch, QuerySet
from django.http import HttpRequest
from django.utils import timezone

from parley.core import journal, people, words
from parley.core.journal import Event
from parley.core.queries import GameQueries
from parley.core.shared_moves import SharedMoves

from .action import Action
from .base import Desk

LATEST = 5


def texts(queries: GameQueries, number: int, account: Any) -> list[tuple[int, Event]]:
    """Every text of a game that this member of staff may read, by its entry's id."""
    seated = number in queries.seated(account)
    return queries.texts(number, people.staff_actor(account), most=None, seated=seated)


class GameAction(Action):
    shared: ClassVar[SharedMoves[Any]]
    queries: ClassVar[GameQueries]
    #: The kinds of private entry that count as play going on. The public ones all do.
    private_moves: ClassVar[tuple[str, ...]] = (journal.APPEALED,)

    seen = forms.IntegerField(widget=forms.HiddenInput)

    def __init__(self, account: Any, subject: Any, data: Any = None, initial: Any = None) -> None:
        super().__init__(account, subject, data, initial)
        self.initial["seen"] = subject.published

    @classmethod
    def offered(cls, subject: Any) -> bool:
        return subject.ended_at is None

    def basis(self) -> Any:
        private = self.subject.entries.filter(kind__in=self.private_moves)
        return self.subject.published, private.count()

    @property
    def moved_on(self) -> str:
        return (
            f"The {self.shared.state.noun} has moved on since you opened this form, so nothing "
            "was done. Read what happened, then try again."
        )

    def call(self, service: Callable[..., None], **answers: Any) -> None:
        service(actor=self.actor, number=self.subject.pk, **answers)


class Answer(GameAction):
    slug = "answer"
    title = "Close the appeal"
    effect = "The appeal leaves the queue, and your reason is the answer to it."

    @classmethod
    def offered(cls, subject: Any) -> bool:
        return subject.appealed_at is not None

    def perform(self, **answers: Any) -> None:
        self.call(self.shared.answer_appeal, **answers)


class Hide(GameAction):
    slug = "hide"
    title = "Hide a text"
    effect = "The text is blanked wherever this game shows it, and can't be brought back."
    grave = True

    entry_id = forms.TypedChoiceField(label="Text", coerce=int)

    @classmethod
    def offered(cls, subject: Any) -> bool:
        return True

    def prepare(self) -> None:
        choices = [
            (
                pk,
                f"{event.by or 'The game'}, {words.moment(event.at)}: "
                + words.brief(event.text, 70),
            )
            for pk, event in texts(self.queries, self.subject.pk, self.account)
            if event.text != journal.HIDDEN
        ]
        self.offer("entry_id", [("", "Choose a text"), *reversed(choices)])

    def perform(self, **answers: Any) -> None:
        self.call(self.shared.hide, **answers)


class Attention(admin.SimpleListFilter):
    title = "state"
    parameter_name = "state"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        self.queries: GameQueries = model_admin.queries
        return [
            ("queued", "In the queue"),
            ("appealed", "Appealed"),
            ("open", "Open"),
            ("ended", "Ended"),
        ]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> QuerySet[Any]:
        match self.value():
            case "queued":
                return queryset.filter(pk__in=[one.number for one in self.queries.queue()])
            case "appealed":
                return queryset.filter(appealed_at__isnull=False)
            case "open" | "ended":
                return queryset.filter(ended_at__isnull=self.value() == "open")
        return queryset


@dataclass(frozen=True)
class Line:
    """An entry as a page shows it. `hideable` is its id, if it has a text to hide."""

    event: Event
    hideable: int | None = None


def _wait(seat: Any, now: datetime) -> str:
    if seat.holiday_until:
        waited = words.span(min(now, seat.holiday_counted) - seat.awaited_since)
        return f"{seat.name} ({waited}, on holiday until {words.moment(seat.holiday_until)})"
    return f"{seat.name} ({words.span(now - seat.awaited_since)})"


class GameDesk(Desk):
    queries: ClassVar[GameQueries]
    #: The game's name for its seats, which are fetched with it.
    seats: ClassVar[str]

    list_display_links = ("number", "title")
    search_help_text = "A number, words of a title, or a player's name."

    def get_queryset(self, request: HttpRequest) -> QuerySet[Any]:
        # In no order, PostgreSQL would put last whoever had made a secret move.
        seats = Prefetch(self.seats, self.queries.state.seat_model.objects.order_by("pk"))
        return super().get_queryset(request).filter(practice=False).prefetch_related(seats)

    @admin.display(description="No.", ordering="pk")
    def number(self, game: Any) -> int:
        return int(game.pk)

    @admin.display(description="Waiting on")
    def awaited(self, game: Any) -> str:
        now = game.paused_at or timezone.now()
        waits = [_wait(seat, now) for seat in getattr(game, self.seats).all() if seat.awaited_since]
        return ", ".join(waits) + (", paused" if waits and game.paused_at else "")

    @admin.display(description="Appealed", ordering="appealed_at")
    def appealed(self, game: Any) -> str:
        return f"{words.span(timezone.now() - game.appealed_at)} ago" if game.appealed_at else ""

    def standing(self, request: HttpRequest, row: Any) -> dict[str, Any]:
        seated = row.pk in self.queries.seated(request.user)
        appeals = []
        if row.appealed_at and not seated:
            open_appeals = row.entries.filter(kind=journal.APPEALED, at__gte=row.appealed_at)
            appeals = [Line(journal.event_of(entry)) for entry in open_appeals.order_by("pk")]
        latest = self.queries.record_part(row.pk, most=LATEST)
        return {
            "seated": seated,
            "awaited": self.awaited(row),
            "appealed": self.appealed(row),
            "appeals": appeals,
            "latest": [Line(event) for event in latest],
        }

    def contents(self, request: HttpRequest, row: Any) -> dict[str, Any]:
        lines = [
            Line(event, None if event.text == journal.HIDDEN else pk)
            for pk, event in texts(self.queries, row.pk, request.user)
        ]
        public = {line.event.number: line for line in lines}
        return {
            "record": [public.get(e.number) or Line(e) for e in self.queries.record(row.pk)],
            "private": [line for line in lines if not line.event.public],
        }
