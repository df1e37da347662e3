"""The Django app."""

from django.conf import settings

from parley.core.apps import ParleyConfig, games

POLLS = "parley.web.polling.answer_polls"


class WebConfig(ParleyConfig):
    default = True
    name = "parley.web"
    label = "parley_web"

    def ready(self) -> None:
        from .discord import hear

        for game in games():
            game.part("journal").moved.connect(hear)
        # A host that lists it keeps its own order.
        if POLLS not in settings.MIDDLEWARE:
            settings.MIDDLEWARE = [POLLS, *settings.MIDDLEWARE]
