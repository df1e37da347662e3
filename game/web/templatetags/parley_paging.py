"""Links within a record that may run to several pages."""

from typing import Any

from django import template

register = template.Library()


@register.simple_tag
def parley_link(game: Any, kind: str, number: int) -> str:
    """The address of a turn, a conflict or a note, on this page or on its own."""
    anchor = f"{kind}-{number}"
    return f"#{anchor}" if anchor in game.anchors else f"?{kind}={number}#{anchor}"
