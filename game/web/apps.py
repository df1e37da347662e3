"""The Django app."""

from django.apps import AppConfig
from django.conf import settings

POLLS = "parley.web.polling.answer_polls"


class WebConfig(AppConfig):
    name = "parley.web"
    label = "parley_web"
    default_auto_field = "django.db.models.BigAutoField"

    def ready(self) -> None:
        from oaths import journal as stories
        from wars import journal as wars

        from . import conf  # noqa: F401  Declares the settings that the check reads.
        from .discord import hear

        wars.moved.connect(hear)
        stories.moved.connect(hear)
        # A host that lists it keeps its own order.
        if POLLS not in settings.MIDDLEWARE:
            settings.MIDDLEWARE = [POLLS, *settings.MIDDLEWARE]
