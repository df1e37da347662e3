"""`{{ "+war"|renamed }}` gives a command the name that it has in this game."""

from django import template

from ...core.renaming import renamed

register = template.Library()


@register.filter(name="renamed")
def renamed_filter(command: str) -> str:
    return renamed(command)
