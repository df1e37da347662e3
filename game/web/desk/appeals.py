"""The desk for appeals from outside any game. Whoever may help with wars may use it."""

from typing import Any

from django.contrib import admin

from parley.core.games import appeals
from parley.core.record.models import Appeal

from . import games
from .action import Action
from .base import Purpose
from .records import Log


class Answer(Action):
    slug, title, effect = games.Answer.slug, games.Answer.title, games.Answer.effect
    audience, done = games.Answer.audience, games.Answer.done

    @classmethod
    def offered(cls, subject: Appeal) -> bool:
        return not subject.answer

    def perform(self, **answers: Any) -> None:
        appeals.answer(actor=self.actor, appeal=self.subject.pk, **answers)


class AppealDesk(Log):
    purpose = Purpose.CHARACTERS
    holds = "What players have asked of staff from outside any game."
    page = "admin/parley/outside_appeal.html"
    summary = "admin/parley/outside_appeal_summary.html"
    row_actions = (Answer,)
    list_display = ("when", "name", "state")
    list_display_links = ("when", "name")  # type: ignore[assignment]

    def permission(self, verb: str) -> str:
        return f"parley_wars.{verb}_war"

    @admin.display(description="State")
    def state(self, appeal: Appeal) -> str:
        return f"Answered by {appeal.answered_by}" if appeal.answer else "Open"
