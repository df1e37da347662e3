"""The Django app that only the bundled game installs."""

from django.apps import AppConfig
from django.db.models.signals import post_save, pre_save


class AccountConfig(AppConfig):
    name = "parley.bundled.account"
    label = "parley_account"

    def ready(self) -> None:
        from parley.bundled.account import models, reset
        from parley.post import outbox
        from parley.workarounds import accounts

        # Every typeclass is a sender of its own, so these pick the accounts out themselves.
        pre_save.connect(accounts.keep_stored)
        post_save.connect(models.note_new_password)
        outbox.routes[reset.LINKS.name] = reset.LINKS
