"""The desk of stories."""

from collections.abc import Callable
from typing import Any

from django import forms
from django.contrib import admin
from django.http import HttpRequest

from oaths import reads
from oaths.models import Look, Story
from oaths.reads.board import note_views
from oaths.rules import cards
from oaths.rules.vocabulary import Phase
from oaths.services import staff
from oaths.services.base import hiding, shared
from oaths.state import StoryState
from parley.core import people, words

from ..desk import games
from ..desk.action import Action
from ..desk.base import Button
from ..desk.records import LookDesk


class StoryAction(games.GameAction):
    shared = shared
    hiding = hiding
    queries = reads.queries


class PlayerAction(StoryAction):
    player = forms.ChoiceField(widget=forms.RadioSelect)

    def prepare(self) -> None:
        story = StoryState(self.subject)
        names = story.handles()
        choices = []
        for seat in story.players:
            notes = {"host": seat.host, "awaited": seat.awaited_since, "away": seat.absent}
            aside = ", ".join(note for note, applies in notes.items() if applies)
            choices.append((names[seat.pk], names[seat.pk] + (f" ({aside})" if aside else "")))
        self.offer("player", choices)
        self.who = {names[seat.pk]: seat.who for seat in story.players}

    def call(self, service: Callable[..., None], **answers: Any) -> None:
        super().call(service, who=self.who[answers.pop("player")], **answers)


class Start(StoryAction):
    slug = "start"
    service = staticmethod(staff.start)
    title = "Deal the cards"
    effect = "The story starts, as if its host had started it. Everyone must have sworn."

    @classmethod
    def offered(cls, subject: Story) -> bool:
        return bool(subject.phase == Phase.GATHERING)


class Host(PlayerAction):
    slug = "host"
    service = staticmethod(staff.set_host)
    title = "Change the host"
    effect = "This player becomes the host at once."


class Skip(PlayerAction):
    slug = "skip"
    service = staticmethod(staff.skip)
    title = "Skip a player"
    effect = (
        "Their conflict goes on without them, however short the wait has been. "
        "It is voided if a bid is missing."
    )

    @classmethod
    def offered(cls, subject: Story) -> bool:
        return bool(subject.phase == Phase.PLAYING)


class Unseat(PlayerAction):
    slug = "unseat"
    service = staticmethod(staff.unseat)
    title = "Unseat a player"
    effect = (
        "Their cards are dealt out and their Oaths close. They must not be in a conflict, "
        "and after the deal they can't come back."
    )
    grave = True


class Length(StoryAction):
    slug = "length"
    service = staticmethod(staff.set_length)
    title = "Set the length"
    effect = "The story moves to its epilogue once this many conflicts have finished."

    conflicts = forms.IntegerField(required=False, help_text="Leave it empty for no set length.")

    def prepare(self) -> None:
        self.initial["conflicts"] = self.subject.length


class Remove(StoryAction):
    slug = "remove"
    service = staticmethod(staff.remove_note)
    title = "Take a note down"
    effect = "The note leaves the board. Its text stays in the chronicle unless you hide that too."
    grave = True

    note = forms.TypedChoiceField(coerce=int)

    @classmethod
    def offered(cls, subject: Story) -> bool:
        return subject.notes.filter(removed=False).exists()

    def prepare(self) -> None:
        rows = self.subject.notes.filter(removed=False).select_related("seat").order_by("-number")
        notes = note_views(rows, {})
        choices = [(note.number, f"#{note.number}: {words.brief(note.text, 70)}") for note in notes]
        self.offer("note", [("", "Choose a note"), *choices])


class End(StoryAction):
    slug = "end"
    service = staticmethod(staff.end)
    title = "End the story"
    effect = "It ends once its open conflicts finish, and can't be reopened."
    grave = True

    @classmethod
    def offered(cls, subject: Story) -> bool:
        return not subject.ending


class Halt(StoryAction):
    slug = "halt"
    service = staticmethod(staff.halt)
    title = "Halt the story"
    effect = "It ends now. Open conflicts are voided, and betrayals still owed lapse."
    grave = True


class Answer(games.Answer, StoryAction):
    pass


class Hide(games.Hide, StoryAction):
    pass


class Unhide(games.Unhide, StoryAction):
    pass


class Secrets(Action):
    slug = "secrets"
    title = "See purses and bids"
    effect = "Shows every purse, sealed bid and spoils card. Your look is logged."
    audience = "It goes in the log of looks, which other staff can read. Players are not told."
    needs = (staff.SECRETS_PERMISSION,)
    shows = "admin/parley/story_secrets.html"

    @classmethod
    def offered(cls, subject: Story) -> bool:
        return subject.begun_at is not None

    def perform(self, **answers: Any) -> dict[str, Any]:
        inside = staff.look(account=self.account, number=self.subject.pk, **answers)
        stakes = [
            (s, "Has not bid" if s.bid is None else cards.written(s.bid)) for s in inside.stakes
        ]
        return {"purses": inside.purses, "stakes": stakes}


class StoryDesk(games.GameDesk):
    holds = "Appeals, hosts, absent players and texts, in stories open and ended."
    queries = reads.queries
    hiding = hiding
    seats = "seats"
    page = "admin/parley/story.html"
    summary = "admin/parley/story_summary.html"
    row_actions = (
        Answer,
        Start,
        Host,
        Skip,
        Length,
        Secrets,
        Unseat,
        Remove,
        Hide,
        Unhide,
        End,
        Halt,
    )

    list_display = ("number", "titled", "players", "rules", "phase", "awaited", "appealed")
    list_filter = (games.Attention, "phase", "rules", "private")
    search_fields = ("=id", "title", "seats__name")

    @admin.display(description="Players")
    def players(self, story: Story) -> str:
        seats = sorted(story.seats.all(), key=lambda seat: seat.place)
        return ", ".join(seat.name for seat in seats if seat.playing)

    def buttons(self, request: HttpRequest, row: Any = None) -> dict[str, Button]:
        buttons = super().buttons(request, row)
        if Secrets.slug in buttons and row.pk in self.queries.seated(request.user):
            del buttons[Secrets.slug]
        return buttons

    def standing(self, request: HttpRequest, row: Story) -> dict[str, Any]:
        status = reads.status(row.pk, people.staff_actor(request.user))
        return {**super().standing(request, row), "status": status}

    def contents(self, request: HttpRequest, row: Story) -> dict[str, Any]:
        document = reads.document(row.pk, people.staff_actor(request.user))
        return {**super().contents(request, row), "document": document}


DESKS = {Story: StoryDesk, Look: LookDesk}
