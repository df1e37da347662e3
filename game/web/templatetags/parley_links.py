"""What a page calls things, how a visitor comes to play, and links within a long record."""

from typing import Any

from django import template
from django.conf import settings

from parley.core.settings.renaming import renamed
from parley.post import links

from ..adapter import WebGame, web_games

register = template.Library()


@register.inclusion_tag("parley/parts/join.html")
def parley_join(noun: str, plural: str, number: int, by_invitation: bool) -> dict[str, Any]:
    """A link to the game on the playing page or, in a game without a webclient, the command."""
    link = links.play_path(plural, number)
    return {"noun": noun, "number": number, "by_invitation": by_invitation, "link": link}


@register.simple_tag
def parley_sign_ups() -> bool:
    """May a visitor make an account?"""
    return bool(settings.NEW_ACCOUNT_REGISTRATION_ENABLED)


@register.simple_tag
def parley_link(game: Any, kind: str, number: int) -> str:
    """The address of a turn, a conflict or a note, on this page or on its own."""
    anchor = f"{kind}-{number}"
    return f"#{anchor}" if anchor in game.anchors else f"?{kind}={number}#{anchor}"


@register.filter(name="renamed")
def renamed_filter(command: str) -> str:
    return renamed(command)


@register.simple_tag
def parley_games() -> list[WebGame]:
    return web_games()
