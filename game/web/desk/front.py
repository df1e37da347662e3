"""The desk's pages on the admin's front page, grouped by what staff come to do."""

from dataclasses import dataclass
from typing import Any

from django.contrib import admin

from parley.core.apps import games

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
