"""The Django app."""

from django.apps import AppConfig


class WarsConfig(AppConfig):
    name = "wars"
    label = "parley_wars"
    verbose_name = "Wars"
    default_auto_field = "django.db.models.BigAutoField"

    def ready(self) -> None:
        from parley.core import people

        from . import conf  # noqa: F401  Declares the settings for the system check.
        from .models import Link

        people.link_sources.append(Link.linked_to)
