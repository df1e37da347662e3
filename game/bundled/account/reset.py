"""A forgotten password: Django's own reset, sent by the outbox to a confirmed address."""

from functools import partial
from typing import Any

from django.conf import settings
from django.contrib.auth import get_user_model
from django.contrib.auth.tokens import default_token_generator
from django.db import transaction
from django.utils.http import urlsafe_base64_encode

from parley.bundled.account.models import NewPassword
from parley.core import people
from parley.core.settings import conf
from parley.post import addresses, links, mail, outbox
from parley.post.models import Address, Outgoing
from parley.post.outbox import Parcel, Route

LINKS_PER_DAY = 3


class Links(Route):
    name, title = "reset", "the mail server"

    def on(self) -> bool:
        return mail.on() and bool(conf.SITE_URL())

    def pack(self, first: Outgoing) -> Parcel | None:
        account: Any = get_user_model().objects.get(pk=first.account_id or 0)
        row = addresses.of(account.pk)
        # Until its player has seen the address, it may be that of the intruder who was shut out.
        unseen = NewPassword.objects.filter(account_id=account.pk, address_shown=False)
        if not row.confirmed or unseen.exists() or people.is_banned(account):
            first.delete()
            return None
        whose = urlsafe_base64_encode(str(account.pk).encode())
        link = links.to(
            "password_reset_confirm", whose, default_token_generator.make_token(account)
        )
        text = (
            f"To choose a new password for {account.username}, open this link:\n\n{link}\n\n"
            "It works once, for an hour. If you did not ask for it, do nothing."
        )
        stop = addresses.unsubscribe_link(row, row.confirmed)
        send = partial(mail.send, row.confirmed, "A new password", text, unsubscribe=stop)
        return Parcel([first.pk], send)


LINKS = Links()


@transaction.atomic
def ask(typed: str) -> None:
    """Whoever asks learns nothing, not even whether the address is known."""
    try:
        address = mail.in_ascii(typed)
    except UnicodeError:
        return
    for row in Address.objects.filter(confirmed__iexact=address) if LINKS.on() else ():
        if LINKS.sent_today().filter(account=row.account_id).count() < LINKS_PER_DAY:
            LINKS.count(row.account_id)
            outbox.add([LINKS.row(account_id=row.account_id)])


def whom_to_ask() -> str:
    if settings.STAFF_CONTACT_EMAIL:
        return f"Staff can set a password: write to {settings.STAFF_CONTACT_EMAIL}."
    if settings.NEW_ACCOUNT_REGISTRATION_ENABLED:
        return "Staff can set a password: make a spare account, and ask with +parley/appeal."
    return "Staff can set a password: have a friend who plays ask with +parley/appeal."


def advice() -> str:
    """For the login screen."""
    way = f"Go to {links.to('password_reset')}" if LINKS.on() else whom_to_ask()
    return f"Forgotten your password?\n{way}"
