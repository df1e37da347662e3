"""The Django app, which is the game's one registration."""

from parley.core.apps import GameConfig


class OathsConfig(GameConfig):
    default = True
    name = "oaths"
    label = "parley_oaths"
    verbose_name = "Oaths"
    noun, plural = "story", "stories"
    terminal_adapter = "parley.commands.oaths.adapter.Stories"
    web_adapter = "parley.web.oaths.adapter.Stories"
