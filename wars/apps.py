"""The Django app, which is the game's one registration."""

from parley.core import people
from parley.core.apps import GameConfig


class WarsConfig(GameConfig):
    default = True
    name = "wars"
    label = "parley_wars"
    verbose_name = "Wars"
    noun, plural = "war", "wars"
    terminal_adapter = "parley.commands.wars.adapter.Wars"
    web_adapter = "parley.web.wars.adapter.Wars"

    def ready(self) -> None:
        from .models import Link

        super().ready()
        people.link_sources.append(Link.linked_to)
