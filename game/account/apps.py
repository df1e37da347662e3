"""The Django app that only the bundled game installs. It has no tables."""

from django.apps import AppConfig
from django.db.models.signals import pre_save


class AccountConfig(AppConfig):
    name = "parley.account"
    label = "parley_account"

    def ready(self) -> None:
        from parley.workarounds import cached_password

        from . import browsers

        # Every typeclass is a sender of its own, so these pick the accounts out themselves.
        pre_save.connect(cached_password.keep_stored)
        pre_save.connect(browsers.log_out_at_new_password)
