"""The desk of linked alts. It has no list: every sight of a link is a logged look."""

from typing import Any, ClassVar

from django import forms
from django.http import HttpRequest, HttpResponse

from wars.services import links

from .action import Action
from .base import Desk, Purpose, allowed


class LookAction(Action):
    audience = "It goes in the log of links and looks, which needs the secrets permission."
    needs: ClassVar[tuple[str, ...]] = (links.SECRETS_PERMISSION,)


class Look(LookAction):
    slug = "look"
    title = "See the linked alts"
    effect = "Shows the players whom staff have linked, and who has looked. Your look is logged."
    shows = "admin/parley/links.html"

    def perform(self, **answers: Any) -> links.Links:
        return links.look_at_links(account=self.account, **answers)


class LinkAction(LookAction):
    needs = (links.SECRETS_PERMISSION, "parley_wars.change_link")


class Join(LinkAction):
    slug = "link"
    title = "Link two players"
    effect = (
        "The players of two characters count as one, in wars and in stories. "
        "Characters of one account need no link."
    )
    done = "Those two players count as one. Nobody is told."

    first = forms.CharField(label="A character")
    second = forms.CharField(label="Another character")

    def perform(self, **answers: Any) -> None:
        first, second = self.character(answers["first"]), self.character(answers["second"])
        links.link(actor=self.actor, first=first, second=second, reason=answers["reason"])


class Unlink(LinkAction):
    slug = "unlink"
    title = "Unlink a player"
    effect = "The player that you chose leaves their group. The others in it stay linked."
    done = "That player is linked to no other. Nobody is told."

    def perform(self, **answers: Any) -> None:
        links.unlink(
            actor=self.actor, player=self.subject.player, name=self.subject.name, **answers
        )


class LinkDesk(Desk):
    purpose = Purpose.ALTS
    holds = "The players whom staff count as one. Each look is logged."
    row_actions = (Unlink,)
    list_actions = (Join,)

    def has_view_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return allowed(request, links.SECRETS_PERMISSION)

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        response: Any = self.action_view(request, Look)
        response.context_data["buttons"] = self.buttons(request)
        return response
