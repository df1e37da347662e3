"""The Django app that only the bundled game installs."""

from django.apps import AppConfig
from django.db.models.signals import post_save, pre_save


class AccountConfig(AppConfig):
    name = "parley.account"
    label = "parley_account"

    def ready(self) -> None:
        from parley.post import outbox
        from parley.workarounds import cached_password

        from . import models, reset

        # Every typeclass is a sender of its own, so these pick the accounts out themselves.
        pre_save.connect(cached_password.keep_stored)
        post_save.connect(models.note_new_password)
        outbox.routes[reset.LINKS.name] = reset.LINKS
