"""The desk's plain records: ledgers, tokens, staff notes, looks, and appeals from outside."""

from typing import Any, ClassVar

from django.contrib import admin
from django.db.models import Case, F, QuerySet, TextField, Value, When
from django.http import HttpRequest
from django.urls import reverse
from django.utils import timezone
from django.utils.formats import date_format
from django.utils.html import format_html

from oaths import reads
from oaths.models import Look
from parley.core.games import appeals
from parley.core.record.models import Appeal
from parley.core.storage.texts import Shown
from wars.models import LedgerLine, Text, Token
from wars.services import tokens

from . import games
from .action import Action
from .base import Desk, Purpose


def link_to(row: Any) -> str:
    url = reverse(f"admin:{row._meta.app_label}_{row._meta.model_name}_change", args=[row.pk])
    return format_html('<a href="{}">{}</a>', url, row)


class Dated(admin.DateFieldListFilter):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.title = "date"


class Log(Desk):
    list_display_links = None
    list_filter = (("at", Dated),)
    lookups: ClassVar[tuple[str, ...]] = ("at__gte", "at__lt")

    @admin.display(description="When", ordering="at")
    def when(self, row: Any) -> str:
        return date_format(timezone.localtime(row.at), "j M y, H:i e")


class LedgerDesk(Log):
    purpose = Purpose.CHARACTERS
    holds = "Where Focus came from, and where it went."
    list_display = ("when", "whose", "change", "reason")
    list_select_related = ("sheet",)
    lookups = (*Log.lookups, "sheet__id__exact")
    search_fields = ("sheet__name", "reason")
    search_help_text = "A character's name, or words of a reason."

    def get_queryset(self, request: HttpRequest) -> QuerySet[Any]:
        return super().get_queryset(request).filter(sheet__practice=None)

    @admin.display(description="Sheet", ordering="sheet__name")
    def whose(self, line: LedgerLine) -> str:
        return link_to(line.sheet)

    @admin.display(description="Focus", ordering="amount")
    def change(self, line: LedgerLine) -> str:
        return f"{line.amount:+}"


class Kept(admin.SimpleListFilter):
    title = "state"
    parameter_name = "state"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return [("held", "Held"), ("offered", "On offer in a war"), ("destroyed", "Destroyed")]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> QuerySet[Any]:
        match self.value():
            case "offered":
                return queryset.filter(offer__isnull=False)
            case "held" | "destroyed":
                return queryset.filter(destroyed_at__isnull=self.value() == "held")
        return queryset


class HideToken(Action):
    slug = "hide"
    title = "Hide its words"
    effect = "Its title and text are hidden wherever they are shown, wars included."
    done = "Done. It is among the staff notes, and its holder is told."
    audience = "Its holder is told this, and it goes in the staff notes."
    needs = ("parley_wars.change_war",)
    hiding: ClassVar[bool] = True

    @classmethod
    def offered(cls, subject: Token) -> bool:
        return Text.objects.filter(pk__in=subject.text_ids, hidden=not cls.hiding).exists()

    def perform(self, **answers: Any) -> None:
        tokens.set_hidden(actor=self.actor, token_id=self.subject.pk, hidden=self.hiding, **answers)


class UnhideToken(HideToken):
    slug = "unhide"
    title = "Bring its words back"
    effect = "Its title and text are shown again."
    hiding = False


class TokenDesk(Desk):
    purpose = Purpose.CHARACTERS
    holds = "What players have prepared, and the Focus in it."
    row_actions = (HideToken, UnhideToken)
    page = "admin/parley/token.html"

    list_display = ("number", "titled", "whose", "focus", "author", "state")
    list_display_links = ("number", "titled")
    list_filter = (Kept,)
    lookups = ("holder__id__exact",)
    search_fields = ("=id", "title", "text", "author", "holder__name")
    search_help_text = "A number, words of a title or text, or a holder's or author's name."

    def get_queryset(self, request: HttpRequest) -> QuerySet[Any]:
        tokens = super().get_queryset(request).filter(holder__practice=None)
        return tokens.select_related("holder", "offer")

    @admin.display(description="No.", ordering="pk")
    def number(self, token: Token) -> int:
        return token.pk

    @admin.display(description="Title", ordering=Shown("title"))
    def titled(self, token: Token) -> str:
        return token.title

    @admin.display(description="Holder", ordering="holder__name")
    def whose(self, token: Token) -> str:
        return link_to(token.holder)

    @admin.display(description="State")
    def state(self, token: Token) -> str:
        if offer := getattr(token, "offer", None):
            return f"On offer in War {offer.game_id}"
        return "Destroyed" if token.destroyed_at else "Held"

    def contents(self, request: HttpRequest, row: Token) -> dict[str, Any]:
        return {
            "holder": self.whose(row),
            "state": self.state(row),
            "ledger": row.lines.order_by("-pk").values("at", "amount", "reason"),
        }


class NoteDesk(Log):
    """The secret notes are on the page of linked alts, and no search here can reach them."""

    purpose = Purpose.STAFF
    holds = "Grants and other changes made outside any game, with their reasons."
    list_display = ("when", "by", "deed", "reason")
    search_fields = ("by", "deed", "reason")
    search_help_text = "A name, or words of a deed or reason."

    def get_queryset(self, request: HttpRequest) -> QuerySet[Any]:
        return super().get_queryset(request).filter(secret=False)


class LookDesk(Log):
    """A reason may hint at what was seen, so it is kept from staff who sit in that story."""

    purpose = Purpose.STAFF
    holds = "Who looked at a story's purses and bids, and why."
    list_display = ("when", "by", "story", "why")
    list_select_related = ("game",)
    search_fields = ("by", "game__title")
    search_help_text = "The name of who looked, or words of a story's title."

    def get_queryset(self, request: HttpRequest) -> QuerySet[Any]:
        own = When(
            game_id__in=reads.queries.seated(request.user), then=Value("(You sit in this story.)")
        )
        shown = Case(own, default=F("reason"), output_field=TextField())
        return super().get_queryset(request).annotate(shown=shown)

    @admin.display(description="Story", ordering="game_id")
    def story(self, look: Look) -> str:
        return link_to(look.game)

    @admin.display(description="Reason")
    def why(self, look: Any) -> str:
        return str(look.shown)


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
