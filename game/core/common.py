"""The moves that mean the same in a war and in a story."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta
from typing import Any, Generic, TypeVar

from django.utils import timezone

from . import conf, journal, limits, people, words
from .errors import Refusal
from .people import Actor
from .table import Table

T = TypeVar("T", bound=Table[Any, Any])


class Common(Generic[T]):
    """Those moves, for one kind of game."""

    def __init__(self, table: type[T]) -> None:
        self.table = table

    def use(self, *, actor: Actor, number: int) -> None:
        """Make this the game that the actor's commands apply to."""
        with self.table.move(number, actor) as table:
            seat = table.find(actor.id)
            if seat is None or not seat.invited:
                seat = table.player(actor)
            table.require_open()
            seat.chosen_at = table.now

    def chat(self, *, actor: Actor, number: int, text: str) -> None:
        with self.table.move(number, actor) as table:
            seat = table.player(actor)
            text = limits.statement(text, "message")
            table.record(
                journal.CHAT, f"{seat.name}, out of character:", text=text, to=table.players
            )

    def watch(self, *, actor: Actor, number: int) -> None:
        with self.table.move(number, actor) as table:
            if not table.visible:
                raise table.missing(number)
            table.require_open()
            seat = table.sit(actor)
            if seat.playing:
                raise Refusal(f"You play in {table.label}, so you hear of every move already.")
            seat.watching = True
            self._mark_seen(table, seat)

    def unwatch(self, *, actor: Actor, number: int) -> None:
        with self.table.move(number, actor) as table:
            seat = table.find(actor.id)
            if seat is None or not seat.watching:
                raise Refusal(f"You are not watching {table.label}.", f"{table.command}/list")
            seat.watching = False

    def caught_up(self, *, actor: Actor, number: int) -> None:
        """Note that the actor has read all that has happened."""
        with self.table.move(number, actor) as table:
            if seat := table.find(actor.id):
                self._mark_seen(table, seat)

    def told_of_endings(self, *, actor: Actor) -> None:
        """Note that the actor's login has named the games that ended without them."""
        self.table.seat_model.objects.filter(character_id=actor.id, untold=True).update(
            untold=False
        )

    def nudge(self, *, actor: Actor, number: int) -> None:
        with self.table.move(number, actor) as table:
            sender = table.player(actor)
            table.require_open()
            if table.game.paused_at:
                raise Refusal(f"{table.label} is paused.", f"{table.command}/resume")
            awaited = [seat for seat in table.seats if seat.awaited_since and seat != sender]
            if not awaited:
                raise Refusal(f"{table.label} is not waiting on anyone else.", table.command)
            gap = timedelta(seconds=conf.NUDGE_SECONDS())
            due = [s for s in awaited if s.nudged_at is None or s.nudged_at + gap <= table.now]
            if not due:
                again = min(seat.nudged_at for seat in awaited) + gap - table.now
                raise Refusal(f"They have been nudged already. Try again in {words.span(again)}.")
            for seat in due:
                seat.nudged_at = table.now
                summary = f"{sender.name} nudges {seat.name}, whose move it is."
                table.record(journal.NUDGED, summary, to=[seat, sender])

    def send_reminders(self) -> None:
        """Remind everyone whose reminder has fallen due. Each fires once."""
        due = self.table.seat_model.objects.filter(
            remind_at__lte=timezone.now(), game__paused_at=None, game__practice=False
        )
        for number in set(due.values_list("game_id", flat=True)):
            with self.table.move(number, None) as table:
                for seat in table.seats:
                    if seat.remind_at and seat.remind_at <= table.now:
                        seat.remind_at = None
                        waited = words.span(table.waited_on(seat))
                        summary = f"A reminder: the {table.noun} has waited {waited} on you."
                        table.record(journal.REMINDED, summary, to=[seat])

    def appeal(self, *, actor: Actor, number: int, text: str) -> None:
        with self.table.move(number, actor) as table:
            seat = table.player(actor)
            if table.game.practice:
                raise Refusal("Staff don't hear appeals in practice.", table.command)
            text = limits.statement(text, "appeal")
            table.game.appealed_at = table.game.appealed_at or table.now
            table.record(
                journal.APPEALED, f"{seat.name} appeals to staff.", text=text, to=table.players
            )

    @contextmanager
    def intervene(
        self, *, actor: Actor, number: int, reason: str, seen: int | None = None
    ) -> Iterator[tuple[T, str]]:
        """A staff move. Yields the table and the cleaned reason, to pass to `record_staff`.

        `seen` is the game's `published` count when a form was opened. If play has gone on
        since, the move is refused.
        """
        people.require_staff(actor)
        reason = limits.statement(reason, "reason")
        with self.table.move(number, actor) as table:
            if seen is not None and seen != table.game.published:
                raise Refusal(
                    f"{table.label} has moved on since you opened this form. "
                    "Read what happened, then try again."
                )
            yield table, reason

    @staticmethod
    def record_staff(table: T, deed: str, reason: str, **data: Any) -> None:
        """Put an intervention on record. `deed` follows the staff member's name."""
        name = table.actor.name if table.actor else ""
        table.record(journal.STAFF, f"{name} (staff) {deed}. The reason:", text=reason, **data)

    def answer_appeal(
        self, *, actor: Actor, number: int, reason: str, seen: int | None = None
    ) -> None:
        with self.intervene(actor=actor, number=number, reason=reason, seen=seen) as (table, why):
            if table.game.appealed_at is None:
                raise Refusal(f"{table.label} has no open appeal.")
            table.game.appealed_at = None
            self.record_staff(table, "closes the appeal", why)

    def hide(
        self, *, actor: Actor, number: int, entry_id: int, reason: str, seen: int | None = None
    ) -> None:
        """Blank an entry's text, and the same text wherever else this game stores it."""
        with self.intervene(actor=actor, number=number, reason=reason, seen=seen) as (table, why):
            entries = table.entry_model.objects.filter(game_id=number)
            entry = entries.filter(pk=entry_id).exclude(text__in=["", journal.HIDDEN]).first()
            if entry is None:
                raise Refusal(f"{table.label} has no entry {entry_id} with a text to hide.")
            entries.filter(text=entry.text).update(text=journal.HIDDEN)
            for model, path, column in table.prose:
                copies = model.objects.filter(**{path: number, column: entry.text})
                copies.update(**{column: journal.HIDDEN})
            if table.game.title == entry.text:
                table.game.title = journal.HIDDEN
            table.hidden(entry.text)
            self.record_staff(table, f"hides a text by {entry.by or 'the game'}", why)

    @staticmethod
    def _mark_seen(table: T, seat: Any) -> None:
        entries = table.entry_model.objects.filter(game_id=table.number).order_by("-pk")
        seat.seen = entries.values_list("pk", flat=True).first() or 0
        seat.untold = False
