"""The Django app."""

from django.conf import settings

from parley.core.apps import ParleyConfig
from parley.core.settings.conf import SECTION_LENGTH

from . import cache


class WebConfig(ParleyConfig):
    default = True
    name = "parley.web"
    label = "parley_web"

    def ready(self) -> None:
        from twisted.internet import reactor

        from parley.post import outbox

        from .discord import DISCORD

        outbox.routes[DISCORD.name] = DISCORD
        cache.configure(settings.CACHES)
        reactor.callWhenRunning(_start_in_portal)  # type: ignore[attr-defined]


def _start_in_portal() -> None:
    """The Server and the launcher run a reactor too, but have no such handler."""
    import evennia

    if evennia.PORTAL_SESSION_HANDLER is not None:
        from parley.workarounds.portal import pace

        # More than a whole section may wait, at four bytes to a character.
        pace(evennia.PORTAL_SESSION_HANDLER, most_waiting=5 * SECTION_LENGTH())
