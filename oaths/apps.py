"""The Django app."""

from django.apps import AppConfig


class OathsConfig(AppConfig):
    name = "oaths"
    label = "parley_oaths"
    verbose_name = "Oaths"
    default_auto_field = "django.db.models.BigAutoField"
