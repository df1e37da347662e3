"""The admin's front page: the staff queue, and the desk's pages by what staff come for."""

from dataclasses import dataclass
from datetime import timedelta
from typing import Any

from django.contrib import admin
from django.http import HttpRequest
from django.utils import timezone

from parley.core import words
from parley.core.apps import games
from parley.core.games import appeals
from parley.core.games.queries import QueueItem
from parley.core.record.models import Appeal
from parley.core.settings import conf
from parley.post import outbox

from .base import Desk, Purpose


@dataclass(frozen=True)
class Listed:
    name: str
    url: str
    holds: str


@dataclass(frozen=True)
class Front:
    """`others` is the admin's `app_list`, less the pages that are in `groups`."""

    groups: list[tuple[Purpose, list[Listed]]]
    others: list[dict[str, Any]]


def front(app_list: list[dict[str, Any]]) -> Front:
    """The admin has already left out of `app_list` whatever the visitor may not open."""
    desks: list[tuple[Desk, Listed]] = []
    others = []
    for app in app_list:
        rest = []
        for page in app["models"]:
            desk = admin.site.get_model_admin(page["model"])
            if isinstance(desk, Desk):
                desks.append((desk, Listed(page["name"], page["admin_url"], desk.holds)))
            else:
                rest.append(page)
        if rest:
            others.append({**app, "models": rest})
    order = {model: at for at, model in enumerate(m for app in games() for m in app.web.desks)}
    desks.sort(key=lambda pair: order.get(pair[0].model, len(order)))
    groups = [(aim, [page for desk, page in desks if desk.purpose is aim]) for aim in Purpose]
    return Front([group for group in groups if group[1]], others)


@dataclass(frozen=True)
class Queued:
    label: str
    url: str
    age: str
    item: QueueItem


def queue(request: HttpRequest) -> dict[str, Any]:
    """The games that the visitor may read, oldest first. Empty if they may read neither kind."""
    desks: list[Any] = [admin.site.get_model_admin(next(iter(app.web.desks))) for app in games()]
    desks = [desk for desk in desks if desk.has_view_permission(request)]
    if not desks:
        return {}
    now = timezone.now()
    rows = [
        Queued(
            label=f"{desk.opts.verbose_name.capitalize()} {item.number}",
            url=desk.url("change", item.number),
            age=words.span(now - item.since),
            item=item,
        )
        for desk in desks
        for item in desk.queries.queue()
    ]
    outside: Any = admin.site.get_model_admin(Appeal)
    for each in appeals.open_outside() if outside.has_view_permission(request) else ():
        item = QueueItem(each.pk, f"{each.name}, outside any game", each.at, True, ())
        url, age = outside.url("change", each.pk), words.span(now - each.at)
        rows.append(Queued(str(each), url, age, item))
    return {
        "lists": [(desk.opts.verbose_name_plural, desk.url("changelist")) for desk in desks],
        "rows": sorted(rows, key=lambda row: row.item.since),
        "stuck": [
            (title, fault, count, words.span(now - since), words.moment(max(due, now)))
            for title, fault, count, since, due in outbox.stuck()
        ],
        "limit": words.span(timedelta(seconds=conf.IDLE_SECONDS())),
    }
