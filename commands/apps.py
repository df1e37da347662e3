"""The Django app."""

from django.apps import AppConfig


class CommandsConfig(AppConfig):
    name = "parley.commands"
    label = "parley_commands"
    default_auto_field = "django.db.models.BigAutoField"
