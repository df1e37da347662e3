"""The desk for wars, and for who is whose alt."""

from typing import Any, ClassVar

from django import forms
from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse

from parley.core import people
from wars import reads
from wars.journal import Kind
from wars.models import LedgerLine, Link, Sheet, StaffNote, Token, War
from wars.rules.result import score_line
from wars.rules.terms import turn_name
from wars.services import alts, staff
from wars.services.base import hiding, shared

from ..desk import games
from ..desk.action import Action, CharacterField
from ..desk.base import Desk, Purpose, allowed
from ..desk.records import LedgerDesk, NoteDesk, TokenDesk
from .sheet_desk import SheetDesk


class LookAction(Action):
    audience = "It goes in the log of links and looks, which needs the secrets permission."
    needs: ClassVar[tuple[str, ...]] = (alts.SECRETS_PERMISSION,)


class Look(LookAction):
    slug = "look"
    title = "See the linked alts"
    effect = "Shows the players whom staff have linked, and who has looked. Your look is logged."
    shows = "admin/parley/links.html"

    def perform(self, **answers: Any) -> alts.Links:
        return alts.look_at_links(account=self.account, **answers)


class LinkAction(LookAction):
    needs = (alts.SECRETS_PERMISSION, "parley_wars.change_link")


class Join(LinkAction):
    slug = "link"
    title = "Link two players"
    effect = (
        "The players of two characters count as one, in wars and in stories. "
        "Characters of one account need no link."
    )
    done = "Those two players count as one. Nobody is told."

    first = CharacterField(label="A character")
    second = CharacterField(label="Another character")

    def perform(self, **answers: Any) -> None:
        alts.link(actor=self.actor, **answers)


class Unlink(LinkAction):
    slug = "unlink"
    title = "Unlink a player"
    effect = "The player that you chose leaves their group. The others in it stay linked."
    done = "That player is linked to no other. Nobody is told."

    def perform(self, **answers: Any) -> None:
        alts.unlink(actor=self.actor, player=self.subject.player, name=self.subject.name, **answers)


class LinkDesk(Desk):
    purpose = Purpose.ALTS
    holds = "The players whom staff count as one. Each look is logged."
    row_actions = (Unlink,)
    list_actions = (Join,)

    def has_view_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return allowed(request, alts.SECRETS_PERMISSION)

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        response: Any = self.action_view(request, Look)
        response.context_data["buttons"] = self.buttons(request)
        return response


class WarAction(games.GameAction):
    shared = shared
    hiding = hiding
    queries = reads.queries
    private_moves = (*games.GameAction.private_moves, Kind.QUEUED, Kind.EDITED)

    def basis(self) -> Any:
        return super().basis(), _locks(self.subject)


def _locks(war: War) -> list[tuple[str, str]]:
    locked = war.sections.exclude(editor=None).order_by("pk")
    return list(locked.values_list("kind", "editor__name"))


def _side(war: War) -> forms.Field:
    sides = [(side.index, f"{side.name}'s side") for side in war.sides.order_by("index")]
    return forms.TypedChoiceField(choices=sides, coerce=int, widget=forms.RadioSelect)


_FIELDS: games.Fields = {
    "side": _side,
    "captain": lambda _: CharacterField(help_text="Any character's name."),
    "points": lambda _: forms.IntegerField(help_text="A negative number takes points off."),
}


class Alts(LookAction):
    slug = "alts"
    title = "See the alts"
    effect = "Shows which characters in this war share a player. Your look is logged."
    shows = "admin/parley/war_alts.html"

    def perform(self, **answers: Any) -> list[list[str]]:
        return alts.look_at_war(account=self.account, number=self.subject.pk, **answers)


class WarDesk(games.GameDesk):
    holds = "Appeals, captains, scores and texts, in wars open and ended."
    queries = reads.queries
    hiding = hiding
    seats = "members"
    page = "admin/parley/war.html"
    summary = "admin/parley/war_summary.html"
    row_actions = (*games.game_actions(WarAction, staff.INTERVENTIONS, _FIELDS), Alts)

    list_display = ("number", "titled", "score", "stage", "awaited", "appealed")
    list_filter = (games.Attention, "phase", "ending", "private")
    search_fields = ("=id", "title", "members__name")

    def get_queryset(self, request: HttpRequest) -> QuerySet[Any]:
        return super().get_queryset(request).prefetch_related("sides")

    @admin.display(description="Score")
    def score(self, war: War) -> str:
        sides = sorted(war.sides.all(), key=lambda side: side.index)
        return score_line((side.name for side in sides), (side.score for side in sides))

    @admin.display(description="Phase", ordering="phase")
    def stage(self, war: War) -> str:
        if war.ending:
            return f"Ended ({war.ending})"
        if war.begun_at is None:
            return war.phase.capitalize()
        return f"{turn_name(war.turn_number, war.terms)}, {war.phase}"

    def standing(self, request: HttpRequest, row: War) -> dict[str, Any]:
        return {
            **super().standing(request, row),
            "status": reads.status(row.pk, people.staff_actor(request.user)),
            "stage": self.stage(row),
            "locks": [] if row.ended_at else _locks(row),
        }

    def contents(self, request: HttpRequest, row: War) -> dict[str, Any]:
        document = reads.document(row.pk, people.staff_actor(request.user))
        sides = document.status.sides
        members = [member for member in row.members.all() if member.sheet_id]
        return {
            **super().contents(request, row),
            "document": document,
            "turns": [(turn, sides[turn.offense].name) for turn in document.turns],
            "drafts": reads.contract(row.pk, people.staff_actor(request.user)).drafts,
            "members": members if allowed(request, "parley_wars.view_sheet") else [],
        }


DESKS = {
    War: WarDesk,
    Sheet: SheetDesk,
    LedgerLine: LedgerDesk,
    Token: TokenDesk,
    StaffNote: NoteDesk,
    Link: LinkDesk,
}
