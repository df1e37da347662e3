"""The desk of stories."""

from typing import Any

from django import forms
from django.contrib import admin
from django.http import HttpRequest

from oaths import reads
from oaths.models import Look, Story
from oaths.reads.board import note_views
from oaths.rules import cards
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


def _player(row: Story) -> forms.Field:
    story = StoryState(row)
    names, choices = story.handles(), []
    for seat in story.players:
        marks = {"host": seat.host, "awaited": seat.awaited_since, "away": seat.absent}
        said = ", ".join(mark for mark, applies in marks.items() if applies)
        choices.append((names[seat.pk], names[seat.pk] + (f" ({said})" if said else "")))
    who = {names[seat.pk]: seat.who for seat in story.players}
    return forms.TypedChoiceField(
        label="Player", choices=choices, coerce=who.get, widget=forms.RadioSelect
    )


def _note(story: Story) -> forms.Field:
    rows = story.notes.filter(removed=False).select_related("seat").order_by("-number")
    notes = [(n.number, f"#{n.number}: {words.brief(n.text, 70)}") for n in note_views(rows, {})]
    return forms.TypedChoiceField(choices=[("", "Choose a note"), *notes], coerce=int)


def _length(story: Story) -> forms.Field:
    hint = "Leave it empty for no set length."
    return forms.IntegerField(required=False, initial=story.length, help_text=hint)


_FIELDS: games.Fields = {"who": _player, "note": _note, "conflicts": _length}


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
    row_actions = (*games.game_actions(StoryAction, staff.INTERVENTIONS, _FIELDS), Secrets)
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
