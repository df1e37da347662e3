"""What a page calls things: `{{ "+war"|renamed }}`, and `{% parley_games %}` for a menu."""

from django import template

from parley.core.renaming import renamed

from ..adapters.base import WebGame, web_games

register = template.Library()


@register.filter(name="renamed")
def renamed_filter(command: str) -> str:
    return renamed(command)


@register.simple_tag
def parley_games() -> list[WebGame]:
    return web_games()
