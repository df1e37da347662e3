"""The Django app."""

from django.conf import settings

from parley.core.apps import ParleyConfig

from . import cache


class WebConfig(ParleyConfig):
    default = True
    name = "parley.web"
    label = "parley_web"

    def ready(self) -> None:
        from parley.core import journal
        from parley.post import outbox

        from .discord.route import DISCORD

        outbox.routes[DISCORD.name] = DISCORD
        journal.saving.connect(DISCORD.hear)
        cache.configure(settings.CACHES)
