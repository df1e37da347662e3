"""The staff queue, for the admin's front page."""

from typing import Any

from django import template

from ..desk.queue import queue

register = template.Library()


@register.inclusion_tag("admin/parley/queue.html", takes_context=True)
def parley_queue(context: Any) -> dict[str, Any]:
    return queue(context["request"])
