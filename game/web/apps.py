"""The Django app."""

from django.apps import AppConfig


class WebConfig(AppConfig):
    name = "parley.web"
    label = "parley_web"
    default_auto_field = "django.db.models.BigAutoField"
