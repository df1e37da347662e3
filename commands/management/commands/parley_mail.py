"""`evennia parley_mail ADDRESS`, which `parley mail` runs."""

from argparse import ArgumentParser
from typing import Any

from django.conf import settings
from django.core.management.base import CommandError

from parley.commands.management import GameCommand
from parley.core.errors import Refusal
from parley.core.settings import conf
from parley.post import addresses, links, mail

#: Django's backends that take a mail and send it nowhere.
_NOWHERE = ("console", "dummy", "filebased", "locmem")


class Command(GameCommand):
    help = "Send a trial mail, and name what is wrong. Exits 1 if anything is."
    requires_system_checks: Any = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("address")

    def handle(self, *args: Any, address: str, **options: Any) -> None:
        _require_settings()
        try:
            address = addresses.read(address)
            link = links.to("parley:wars")
            text = f"Mail from Parley works.\n\nThis link should open the list of wars: {link}"
            mail.deliver(address, "A trial mail", text if link else text.partition("\n")[0])
        except Refusal as refusal:
            raise CommandError(refusal.reason) from None
        except Exception as error:
            where = f"{settings.EMAIL_HOST}:{settings.EMAIL_PORT}"
            raise CommandError(f"The mail server, {where}, {mail.fault(error)}.\n{error}") from None
        self.stdout.write(f"The mail server took a trial mail for {address}. See that it arrives.")
        if not link:
            lacks = (
                "parley.web.urls is not included"
                if conf.SITE_URL()
                else "PARLEY_SITE_URL is not set"
            )
            raise CommandError(
                f"But {lacks}, so mail has no links, not even the one that stops it."
            )


def _require_settings() -> None:
    if not mail.on():
        raise CommandError("Mail is off. Set PARLEY_EMAIL_FROM to the sender's address.")
    for setting in (conf.EMAIL_FROM, conf.SITE_URL):
        if fault := setting.fault(setting()):
            raise CommandError(f"{setting.name} {fault}.")
    if settings.EMAIL_BACKEND in [f"django.core.mail.backends.{n}.EmailBackend" for n in _NOWHERE]:
        raise CommandError(f"EMAIL_BACKEND is {settings.EMAIL_BACKEND}, which sends no mail.")
