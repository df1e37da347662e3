"""How a visitor joins the game whose page they are reading."""

from typing import Any

from django import template

from parley.post import links

register = template.Library()


@register.inclusion_tag("parley/parts/join.html")
def parley_join(noun: str, plural: str, number: int, by_invitation: bool) -> dict[str, Any]:
    """A link to the playing page's join form or, in a game without a webclient, the command."""
    page = links.play_path()
    mark = "#" if links.path(links.BUNDLED_WEBCLIENT) else "?"  # A login page would lose a #.
    link = page and f"{page}{mark}{plural}/{number}"
    return {"noun": noun, "number": number, "by_invitation": by_invitation, "link": link}
