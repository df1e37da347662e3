"""The Django app."""

from django.conf import settings

from parley.core.apps import ParleyConfig

from . import cache
from .host_middleware import with_polls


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
        settings.MIDDLEWARE = with_polls(settings.MIDDLEWARE)
        cache.configure(settings.CACHES)
