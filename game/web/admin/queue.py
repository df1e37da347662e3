"""The staff queue: wars and stories that are appealed or stuck."""

from dataclasses import dataclass
from datetime import timedelta
from typing import Any

from django.contrib import admin
from django.http import HttpRequest
from django.utils import timezone

from oaths.models import Story
from wars.models import War

from ...core import conf, words
from ...core.shelf import Trouble


@dataclass(frozen=True)
class Queued:
    label: str
    url: str
    age: str
    trouble: Trouble


def queue(request: HttpRequest) -> dict[str, Any]:
    """The games that the visitor may read, oldest first. Empty if they may read neither kind."""
    desks: list[Any] = [admin.site.get_model_admin(War), admin.site.get_model_admin(Story)]
    desks = [desk for desk in desks if desk.has_view_permission(request)]
    if not desks:
        return {}
    now = timezone.now()
    rows = [
        Queued(
            label=f"{desk.opts.verbose_name.capitalize()} {trouble.number}",
            url=desk.url("change", trouble.number),
            age=words.span(now - trouble.since),
            trouble=trouble,
        )
        for desk in desks
        for trouble in desk.shelf.troubles()
    ]
    return {
        "lists": [(desk.opts.verbose_name_plural, desk.url("changelist")) for desk in desks],
        "rows": sorted(rows, key=lambda row: row.trouble.since),
        "limit": words.span(timedelta(seconds=conf.IDLE_SECONDS())),
    }
