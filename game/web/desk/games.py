"""What the desks of wars and of stories have in common."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from datetime import datetime
from typing import Any, ClassVar

from django import forms
from django.contrib import admin
from django.db.models import Prefetch, QuerySet
from django.http import HttpRequest
from django.utils import timezone

from parley.core import people, words
from parley.core.games import appeals
from parley.core.games.hiding import Hiding, Listed
from parley.core.games.queries import GameQueries
from parley.core.games.shared_moves import Intervention, SharedMoves
from parley.core.record import journal
from parley.core.record.journal import Event
from parley.core.record.models import Game, Seat
from parley.core.storage.texts import Shown

from .action import Action
from .base import Desk, Purpose

LATEST = 5


class GameAction(Action):
    shared: ClassVar[SharedMoves[Any]]
    queries: ClassVar[GameQueries]
    hiding: ClassVar[Hiding]
    #: The kinds of private entry that count as play going on. So does any public move.
    private_moves: ClassVar[tuple[str, ...]] = (journal.APPEALED,)

    def basis(self) -> Any:
        private = self.subject.entries.filter(kind__in=self.private_moves)
        public = self.subject.entries.filter(number__isnull=False).exclude(
            kind__in=journal.NOT_MOVES
        )
        return public.count(), private.count()

    @property
    def moved_on(self) -> str:
        return (
            f"The {self.shared.state.noun} has moved on since you opened this form, so nothing "
            "was done. Read what happened, then try again."
        )

    def call(self, service: Callable[..., Any], **answers: Any) -> None:
        service(actor=self.actor, number=self.subject.pk, **answers)


#: What makes the field for each thing that a game's interventions ask for, given the game's row.
Fields = Mapping[str, Callable[[Any], forms.Field]]


def form_of(action: Intervention, fields: Fields) -> type[GameAction]:
    class Intervene(GameAction):
        slug, title, effect, grave = action.name, action.title, action.effect, action.grave
        service = staticmethod(action.service)

        @classmethod
        def offered(cls, subject: Game) -> bool:
            return action.offered(subject)

        def prepare(self) -> None:
            self.fields |= {name: fields[name](self.subject) for name in action.asks}

    return Intervene


def game_actions(
    game: type[GameAction], interventions: Iterable[Intervention], fields: Fields
) -> list[type[Action]]:
    """All that staff can do to one game, but for looks. `game` names its services."""
    actions: list[type[Action]] = [
        Answer,
        *(form_of(each, fields) for each in interventions),
        Hide,
        Unhide,
    ]
    return [type(action.__name__, (action, game), {}) for action in actions]


class Answer(GameAction):
    slug = "answer"
    title = "Close the appeal"
    effect = "The appeal leaves the queue, and your reason is the answer to it."
    audience = "Only the appeal's author is told this."
    done = "Done. Only its author is given the answer."

    who = forms.TypedChoiceField(label="Whose appeal", coerce=int, required=False, empty_value=None)

    @classmethod
    def offered(cls, subject: Game) -> bool:
        return subject.appealed_at is not None

    def prepare(self) -> None:
        state = self.shared.state.load(self.subject.pk)
        self.seated = self.subject.pk in self.queries.seated(self.account)
        waiting = appeals.open_in(state, self.actor, seated=self.seated)
        self.offer("who", [(seat.who, seat.name) for seat in appeals.authors(state, waiting)])

    def perform(self, **answers: Any) -> None:
        self.call(self.shared.answer_appeal, seated=self.seated, **answers)


class Hide(GameAction):
    """An entry's number always means the same text, so this form never goes stale."""

    slug = "hide"
    title = "Hide a text"
    effect = (
        "The text or name is hidden wherever this game shows it. A name gets a neutral one in its "
        "place, and an Oath is sworn again. You can bring it back."
    )
    #: Whether it chooses among the texts that are hidden.
    among_hidden: ClassVar[bool] = False

    entry_id = forms.TypedChoiceField(label="Text", coerce=int)

    @classmethod
    def offered(cls, subject: Game) -> bool:
        return not cls.among_hidden or cls.hiding.any_hidden(subject.pk)

    def basis(self) -> Any:
        return None

    def prepare(self) -> None:
        self.seated = self.subject.pk in self.queries.seated(self.account)
        asked = str(self.data.get("entry_id") or self.initial.get("entry_id"))
        found = [
            text
            for text in self.hiding.texts(
                actor=self.actor, number=self.subject.pk, seated=self.seated, numbering=False
            )
            if text.hidden == self.among_hidden and (not text.quote or str(text.entry_id) == asked)
        ]
        groups = [
            (
                title,
                [(text.entry_id, _choice(text)) for text in reversed(found) if text.name == name],
            )
            for title, name in (("Texts", False), ("Names", True))
        ]
        self.offer("entry_id", [("", "Choose a text"), *(group for group in groups if group[1])])

    def perform(self, **answers: Any) -> Any:
        service = self.hiding.restore if self.among_hidden else self.hiding.hide
        return service(
            actor=self.actor,
            number=self.subject.pk,
            entry_id=answers["entry_id"],
            reason=answers["reason"],
            seated=self.seated,
        )

    def afterwards(self, result: Any) -> str:
        """This is stored, so it quotes nothing."""
        others = words.listed(f"entry {text.entry_id}" for text in result or ())
        return others and f"Its other wordings are still shown, and can be hidden too: {others}."


class Unhide(Hide):
    slug = "unhide"
    title = "Bring a text back"
    effect = "The hidden text or name is shown again, wherever it stood."
    among_hidden = True


def _choice(text: Listed) -> str:
    event = text.event
    source = f"Entry {text.entry_id}, by {event.by}, {words.moment(event.at)}:"
    shown = words.brief(text.typed if text.hidden else event.text, 70)
    return f"{event.summary if text.name else source} {shown}"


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


def _wait(seat: Seat, now: datetime) -> str:
    back = seat.holiday_until
    away = f", on holiday until {words.moment(back)}" if back and back > now else ""
    return f"{seat.name} ({words.span(now - (seat.awaited_since or now))}{away})"


class GameDesk(Desk):
    queries: ClassVar[GameQueries]
    hiding: ClassVar[Hiding]
    #: The game's name for its seats, which are fetched with it.
    seats: ClassVar[str]

    purpose = Purpose.GAMES
    list_display_links = ("number", "titled")
    search_help_text = "A number, words of a title, or a player's name."

    def get_queryset(self, request: HttpRequest) -> QuerySet[Any]:
        # In no order, PostgreSQL would put last whoever had made a secret move.
        seats = Prefetch(self.seats, self.queries.state.seat_model.objects.order_by("pk"))
        return super().get_queryset(request).filter(practice=False).prefetch_related(seats)

    @admin.display(description="No.", ordering="pk")
    def number(self, game: Game) -> str:
        return words.sample_marked(game.pk, game.sample)

    @admin.display(description="Title", ordering=Shown("title"))
    def titled(self, game: Game) -> str:
        return str(game.title)

    @admin.display(description="Waiting on")
    def awaited(self, game: Game) -> str:
        now = game.paused_at or timezone.now()
        waits = [_wait(seat, now) for seat in getattr(game, self.seats).all() if seat.awaited_since]
        return ", ".join(waits) + (", paused" if waits and game.paused_at else "")

    @admin.display(description="Appealed", ordering="appealed_at")
    def appealed(self, game: Game) -> str:
        return f"{words.span(timezone.now() - game.appealed_at)} ago" if game.appealed_at else ""

    def standing(self, request: HttpRequest, row: Any) -> dict[str, Any]:
        state, staff = self.queries.state.load(row.pk), people.staff_actor(request.user)
        seated = row.pk in self.queries.seated(request.user) or appeals.took_part(state, staff)
        waiting = appeals.open_in(state, staff, seated=seated)
        latest = self.queries.record_part(row.pk, most=LATEST)
        return {
            "seated": seated,
            "sample": words.sample_notice(self.queries.state.noun) if row.sample else "",
            "awaited": self.awaited(row),
            "appealed": self.appealed(row),
            "appeals": [Line(event) for event in journal.events_of(waiting)],
            "latest": [Line(event) for event in latest],
        }

    def contents(self, request: HttpRequest, row: Any) -> dict[str, Any]:
        seated = row.pk in self.queries.seated(request.user)
        found = self.hiding.entries(people.staff_actor(request.user), row.pk, seated=seated)
        lines = [Line(event, pk) for event, pk in found]
        return {
            "record": [line for line in lines if line.event.public],
            "private": [line for line in lines if line.event.text and not line.event.public],
        }
