"""The staff queue and the desk's pages, for the admin's front page."""

from typing import Any

from django import template

from ..desk.front import Front, front, queue

register = template.Library()


@register.inclusion_tag("admin/parley/queue.html", takes_context=True)
def parley_queue(context: Any) -> dict[str, Any]:
    return queue(context["request"])


@register.simple_tag(takes_context=True)
def parley_front(context: Any) -> Front:
    return front(context["app_list"])
