"""The Django app."""

from django.apps import AppConfig


class OathsConfig(AppConfig):
    name = "oaths"
    label = "parley_oaths"
    default_auto_field = "django.db.models.BigAutoField"
