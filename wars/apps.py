"""The Django app."""

from django.apps import AppConfig


class WarsConfig(AppConfig):
    name = "wars"
    label = "parley_wars"
    default_auto_field = "django.db.models.BigAutoField"
