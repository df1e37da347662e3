"""The desk of sheets: stats, gifts, items and Focus."""

from collections.abc import Callable
from itertools import starmap
from typing import Any

from django import forms
from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils import timezone

from parley.core import people
from parley.core.errors import Refusal
from wars import conf, loadouts, stats
from wars.models import Asset, Member, Sheet
from wars.services import sheets

from ..desk.action import Action, CharacterField
from ..desk.base import Desk, Purpose, allowed

LATEST = 20


class SheetAction(Action):
    done = "Done. It is in the staff notes, and the player was told if they are online."
    audience = "The player is told this, and the staff notes keep it."

    @classmethod
    def offered(cls, subject: Sheet) -> bool:
        return subject.character_id is not None

    def call(self, service: Callable[..., Any], **answers: Any) -> None:
        character = people.character(self.subject.character_id)
        if character is None:
            raise Refusal(f"{self.subject.name} has been deleted.")
        service(actor=self.actor, owner=people.actor_of(character), **answers)


class Grant(SheetAction):
    slug = "grant"
    service = staticmethod(sheets.grant_focus)
    title = "Grant Focus"
    effect = "A grant may pass the cap. A balance never goes below 0."

    amount = forms.IntegerField(help_text="A negative number takes Focus away.")

    def basis(self) -> Any:
        return self.subject.ledger.count()


class Npc(SheetAction):
    slug = "npc"
    title = "Mark or unmark as an NPC"
    effect = "An NPC is free of the rule on alts, and gets no reward."

    npc = forms.BooleanField(label="This character is an NPC", required=False)

    def prepare(self) -> None:
        self.initial["npc"] = self.subject.npc

    def basis(self) -> Any:
        return self.subject.npc

    def perform(self, **answers: Any) -> None:
        if answers["npc"] == self.subject.npc:
            raise Refusal("That changes nothing. Tick or untick the box.")
        self.call(sheets.mark_npc, **answers)


class AbilityAction(SheetAction):
    @classmethod
    def offered(cls, subject: Sheet) -> bool:
        return super().offered(subject) and not conf.SHEET()

    def basis(self) -> Any:
        return self.subject.stats, list(self.subject.assets.order_by("pk").values_list())


class Stats(AbilityAction):
    slug = "stats"
    title = "Set the stats"
    effect = "Staff are free of the players' limits. An attack already declared keeps its edge."

    def prepare(self) -> None:
        for column, name in stats.names().items():
            self.fields[column] = forms.IntegerField(label=name)
            self.initial[column] = getattr(self.subject, column)

    def perform(self, **answers: Any) -> None:
        before, names = self.subject.stats, stats.names()
        changed = {name: answers[at] for at, name in names.items() if answers[at] != before[name]}
        if not changed:
            raise Refusal("That changes nothing. Give a stat a new value.")
        self.call(sheets.set_stats, stats=changed, reason=answers["reason"])


class SetAsset(AbilityAction):
    slug = "asset"
    service = staticmethod(sheets.set_asset)
    title = "Set a gift or item"
    effect = "A new name adds one, and a name that is on the sheet changes that one."

    kind = forms.ChoiceField(
        choices=[(Asset.GIFT, "Gift"), (Asset.ITEM, "Item")], widget=forms.RadioSelect
    )
    name = forms.CharField()
    bonus = forms.IntegerField(initial=conf.BONUS)
    text = forms.CharField(
        label="Description",
        required=False,
        widget=forms.Textarea(attrs={"rows": 3}),
        help_text="Leave it empty to keep the one that it has.",
    )


class DropAsset(AbilityAction):
    slug = "drop"
    service = staticmethod(sheets.drop_asset)
    title = "Drop a gift or item"
    effect = "It leaves the sheet, with its description."
    grave = True

    name = forms.ChoiceField(label="Gift or item", widget=forms.RadioSelect)

    @classmethod
    def offered(cls, subject: Sheet) -> bool:
        return super().offered(subject) and subject.assets.exists()

    def prepare(self) -> None:
        assets = self.subject.assets.order_by("pk")
        self.offer("name", [(asset.name, f"{asset.name} ({asset.kind})") for asset in assets])


class Open(Action):
    slug = "open"
    title = "Open a character's sheet"
    effect = "A sheet is listed once it has been used. This opens any character's, used or not."
    done = ""

    character_name = CharacterField(label="Character")

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        del self.fields["reason"]

    def perform(self, **answers: Any) -> Sheet:
        owner = answers["character_name"]
        sheets.settle_focus(actor=self.actor, owner=owner)
        return Sheet.objects.get(character_id=owner.id, practice=None)


def _stat_column(column: str, name: str) -> Callable[[Sheet], int]:
    def value(sheet: Sheet) -> int:
        return int(getattr(sheet, column))

    value.__name__ = column
    return admin.display(description=name, ordering=column)(value)


class SheetDesk(Desk):
    purpose = Purpose.CHARACTERS
    holds = "Each character's stats, gifts, items and Focus."
    page = "admin/parley/sheet.html"
    summary = "admin/parley/sheet_summary.html"
    row_actions = (Grant, Stats, SetAsset, Npc, DropAsset)
    list_actions = (Open,)

    list_filter = ("npc",)
    ordering = ("name",)
    search_fields = ("name", "assets__name")
    search_help_text = "The name of a character, a gift or an item."

    def get_queryset(self, request: HttpRequest) -> QuerySet[Any]:
        return super().get_queryset(request).filter(practice=None)

    def get_list_display(self, request: HttpRequest) -> Any:
        names = {} if conf.SHEET() else stats.names()
        return ("name", "balance", *starmap(_stat_column, names.items()), "role")

    @admin.display(description="Focus")
    def balance(self, sheet: Sheet) -> int:
        return sheet.focus_at(timezone.now())

    @admin.display(description="Kind", ordering="npc")
    def role(self, sheet: Sheet) -> str:
        if sheet.character_id is None:
            return "Character gone"
        return "NPC" if sheet.npc else "Player character"

    def standing(self, request: HttpRequest, row: Sheet) -> dict[str, Any]:
        standing = {"balance": self.balance(row), "role": self.role(row), "hosted": conf.SHEET()}
        try:
            abilities = loadouts.abilities(row, row.character_id)
        except Refusal:
            return standing
        return {**standing, "abilities": abilities, "stats": list(abilities.stats.items())}

    def contents(self, request: HttpRequest, row: Sheet) -> dict[str, Any]:
        members = Member.objects.filter(sheet=row, playing=True).select_related("game")
        parts: dict[str, tuple[str, QuerySet[Any]]] = {
            "ledger": ("ledgerline", row.ledger.all()),
            "tokens": ("token", row.tokens.filter(destroyed_at=None)),
            "members": ("war", members),
        }
        return {
            name: list(rows.order_by("-pk")[:LATEST])
            for name, (model, rows) in parts.items()
            if allowed(request, f"parley_wars.view_{model}")
        } | {"accrued": self.balance(row) - row.focus}
