"""How a visitor joins the game whose page they are reading."""

from typing import Any

from django import template
from django.conf import settings
from django.urls import Resolver404, get_script_prefix, resolve

from ..webclient import webclient

register = template.Library()
WEBCLIENT = "webclient/"


@register.inclusion_tag("parley/parts/join.html")
def parley_join(noun: str, plural: str, number: int, by_invitation: bool) -> dict[str, Any]:
    """A link to the join form of Parley's webclient or, in a game without it, the command."""
    link = f"{get_script_prefix()}{WEBCLIENT}#{plural}/{number}" if _has_our_webclient() else ""
    return {"noun": noun, "number": number, "by_invitation": by_invitation, "link": link}


def _has_our_webclient() -> bool:
    try:
        return bool(settings.WEBCLIENT_ENABLED) and resolve(f"/{WEBCLIENT}").func is webclient
    except Resolver404:
        return False
