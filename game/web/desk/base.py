"""A read-only list and page for one model, with its actions."""

import hashlib
from dataclasses import dataclass
from enum import StrEnum
from operator import attrgetter
from typing import TYPE_CHECKING, Any, ClassVar

from django.contrib import admin, messages
from django.contrib.admin.models import CHANGE, LogEntry
from django.contrib.admin.options import get_content_type_for_model
from django.contrib.admin.utils import unquote
from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseRedirect
from django.template.response import TemplateResponse
from django.urls import URLPattern, path, reverse

from parley.workarounds.accounts import refreshed

from ..models import SentForm
from .action import Action

if TYPE_CHECKING:
    ModelAdmin = admin.ModelAdmin[Any]
else:
    ModelAdmin = admin.ModelAdmin

SEARCH_WORDS, SEARCH_LENGTH = 20, 1000


def allowed(request: HttpRequest, *permissions: str) -> bool:
    """Does the visitor have them all? A grant or a withdrawal holds from the next request."""
    if "parley_account" not in vars(request):
        vars(request)["parley_account"] = refreshed(request.user)
    return request.user.has_perms(permissions)


def _key(request: HttpRequest) -> str:
    """Names one opened form with its answers. Django gives each opening its own CSRF token."""
    sent = request.user.pk, request.path, sorted(request.POST.lists())
    return hashlib.sha256(repr(sent).encode()).hexdigest()


@dataclass(frozen=True)
class Button:
    title: str
    url: str
    grave: bool
    look: bool


class Purpose(StrEnum):
    """What staff come to do: the headings of the front page, in order."""

    GAMES = "Help with a game"
    CHARACTERS = "Look after a character"
    ALTS = "Check who shares a player"
    STAFF = "See what staff have done"


class Desk(ModelAdmin):
    """Django's `view` permission opens it, and `change` allows its actions and nothing else."""

    #: Where the front page lists it, and what it says is there.
    purpose: ClassVar[Purpose]
    holds: ClassVar[str]
    #: The template of one row's page. Without it, the list is all there is.
    page: ClassVar[str] = ""
    #: The template that says how a row stands, beside a form.
    summary: ClassVar[str] = ""
    row_actions: ClassVar[tuple[type[Action], ...]] = ()
    list_actions: ClassVar[tuple[type[Action], ...]] = ()
    #: The lookups that the list's address may hold, besides the exact ones of `list_filter`.
    lookups: ClassVar[tuple[str, ...]] = ()

    actions = None
    change_list_template = "admin/parley/list.html"
    list_per_page = 50
    ordering = ("-pk",)
    show_facets = admin.ShowFacets.NEVER

    def standing(self, request: HttpRequest, row: Any) -> dict[str, Any]:
        """What `summary` shows."""
        return {}

    def contents(self, request: HttpRequest, row: Any) -> dict[str, Any]:
        """What `page` shows."""
        return {}

    def get_search_results(self, request: HttpRequest, queryset: Any, search_term: str) -> Any:
        """Django makes a condition of each word for each column, so only the first are used."""
        first = " ".join(search_term[:SEARCH_LENGTH].split()[:SEARCH_WORDS])
        return super().get_search_results(request, queryset, first)

    # Permissions

    def permission(self, verb: str) -> str:
        return f"{self.opts.app_label}.{verb}_{self.opts.model_name}"

    def has_view_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return any(allowed(request, self.permission(verb)) for verb in ("view", "change"))

    def has_module_permission(self, request: HttpRequest) -> bool:
        return self.has_view_permission(request)

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def may(self, request: HttpRequest, action: type[Action]) -> bool:
        needs = action.needs or (self.permission("change"),)
        return self.has_view_permission(request) and allowed(request, *needs)

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        """Django would filter on any column named in the address, a secret one included."""
        named = [getattr(one, "parameter_name", one) for one in self.list_filter]
        field, _, test = lookup.partition("__")
        offered = field in named and test in ("", "exact")
        return offered or lookup in self.lookups

    # Addresses

    def url(self, name: str, *args: Any) -> str:
        return reverse(f"admin:{self.opts.app_label}_{self.opts.model_name}_{name}", args=args)

    def get_urls(self) -> list[URLPattern]:
        view = transaction.non_atomic_requests(self.admin_site.admin_view(self.action_view))
        name = f"{self.opts.app_label}_{self.opts.model_name}"
        ours = [
            path(f"{start}{action.slug}/", view, {"action": action}, name=f"{name}_{action.slug}")
            for start, actions in (("", self.list_actions), ("<int:pk>/", self.row_actions))
            for action in actions
        ]
        return ours + super().get_urls()

    def buttons(self, request: HttpRequest, row: Any = None) -> dict[str, Button]:
        args = (row.pk,) if row else ()
        return {
            one.slug: Button(one.title, self.url(one.slug, *args), one.grave, bool(one.shows))
            for one in sorted(
                self.row_actions if row else self.list_actions, key=attrgetter("grave")
            )
            if self.may(request, one) and one.offered(row)
        }

    # Views

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        title = str(self.opts.verbose_name_plural)
        context = {"title": title[0].upper() + title[1:], "buttons": self.buttons(request)}
        return super().changelist_view(request, {**context, **(extra_context or {})})

    def change_view(
        self, request: HttpRequest, object_id: str, form_url: str = "", extra_context: Any = None
    ) -> HttpResponse:
        if request.method == "POST" or not self.has_view_permission(request):
            raise PermissionDenied
        if not self.page:
            return HttpResponseRedirect(self.url("changelist"))
        if (row := self.get_object(request, unquote(object_id))) is None:
            raise Http404
        return self._render(
            request,
            self.page,
            row,
            title=str(row),
            buttons=self.buttons(request, row),
            **self.contents(request, row),
        )

    def action_view(
        self, request: HttpRequest, action: type[Action], pk: int | None = None
    ) -> HttpResponse:
        if not self.may(request, action):
            raise PermissionDenied
        row = None if pk is None else self.get_object(request, str(pk))
        # The first of two sendings may have deleted the row.
        if answer := self._answer_if_done(request, action, row):
            return answer
        if pk is not None and row is None:
            raise Http404
        page = {"title": action.title, "action": action}
        if request.method != "POST":
            form = action(request.user, row, initial=request.GET.dict())
            return self._render(request, "admin/parley/action.html", row, form=form, **page)
        form = action(request.user, row, request.POST)
        result = form.attempt(_key(request))
        if not form.errors:
            if action.shows:
                return self._render(request, action.shows, row, found=result, **page)
            self._log(request, action, row)
        # Errors don't count if another sending of this form has done it meanwhile.
        if answer := self._answer_if_done(request, action, row):
            return answer
        if not form.errors:
            return HttpResponseRedirect(self._back(result))
        errors = list(form.non_field_errors())
        if form.stale:
            # The old answers were chosen against the old state, so only the reason is kept.
            errors = [form.moved_on]
            form = action(request.user, row, initial={"reason": request.POST.get("reason", "")})
        return self._render(
            request, "admin/parley/action.html", row, form=form, errors=errors, **page
        )

    def _answer_if_done(
        self, request: HttpRequest, action: type[Action], row: Any
    ) -> HttpResponse | None:
        """Every sending of a form gets the same answer, as a browser shows only the last."""
        sent = request.method == "POST" and SentForm.objects.filter(key=_key(request)).first()
        if not sent:
            return None
        unread = {message.message: message.level for message in messages.get_messages(request)}
        said = {sent.warning: messages.WARNING, action.done: messages.SUCCESS}
        for text, level in (unread | said).items():
            messages.add_message(request, level, text)  # Django drops an empty one.
        return HttpResponseRedirect(self._back(row))

    def _log(self, request: HttpRequest, action: type[Action], row: Any) -> None:
        if row and self.page:
            LogEntry.objects.create(
                user_id=request.user.pk or 0,
                content_type=get_content_type_for_model(row),
                object_id=str(row.pk),
                object_repr=f"{action.title}: {self.opts.verbose_name} {row.pk}",
                action_flag=CHANGE,
                change_message=action.title,
            )

    def _back(self, row: Any) -> str:
        return self.url("change", row.pk) if row and self.page else self.url("changelist")

    def _render(self, request: HttpRequest, template: str, row: Any, **more: Any) -> HttpResponse:
        request.current_app = self.admin_site.name
        context = {
            **self.admin_site.each_context(request),
            **(self.standing(request, row) if row else {}),
            "opts": self.opts,
            "row": row if self.page else None,
            "summary": self.summary if row else "",
            "list_url": self.url("changelist"),
            "back": self._back(row),
            **more,
        }
        return TemplateResponse(request, template, context)
