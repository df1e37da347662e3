"""An account's address: asking for mail, confirming it by a code, and stopping it."""

import re
import secrets
from collections.abc import Iterable
from datetime import timedelta
from email.utils import parseaddr
from functools import partial
from typing import Any

from django.conf import settings
from django.core import signing
from django.core.exceptions import ValidationError
from django.core.validators import EmailValidator
from django.db import transaction
from django.db.models import Q
from django.utils import timezone
from django.utils.crypto import constant_time_compare, salted_hmac

from parley.core import words
from parley.core.errors import Refusal
from parley.core.record import journal
from parley.core.settings.renaming import renamed

from . import links, mail, outbox
from .models import ADDRESS_LENGTH, Address, Outgoing
from .outbox import Parcel, Route

CODES_PER_DAY = 3
GUESSES = 5
CODE_LIFE = timedelta(hours=24)
ASK = "+parley/email <address>"

_SALT = "parley.unsubscribe"
_PLAIN_ADDRESS = re.compile(r"(?!.*=\?)[!#-~]+@[^\[]+")  # No quoted name, and no IP address.


class Codes(Route):
    name, title = "code", "the mail server"

    def on(self) -> bool:
        return mail.on()

    def pack(self, first: Outgoing) -> Parcel | None:
        row = of(first.account_id or 0)
        if not awaits_code(row):
            first.delete()
            return None
        text = (
            f"To get mail from {settings.SERVERNAME} at this address, type this in the game:\n\n"
            f"    {renamed('+parley/confirm')} {row.code}\n\n"
            f"The code works for {words.span(CODE_LIFE)}. If you did not ask for it, do nothing."
        )
        link = unsubscribe_link(row, row.pending)
        return Parcel(
            [first.pk], partial(mail.send, row.pending, "Your code", text, unsubscribe=link)
        )


CODES = Codes()


def of(account_id: int) -> Address:
    """Its row, which is not stored if the account has never had one."""
    return Address.objects.filter(account_id=account_id).first() or Address(account_id=account_id)


def confirmed(accounts: Iterable[int]) -> set[int]:
    rows = Address.objects.filter(account_id__in=accounts).exclude(confirmed="")
    return set(rows.values_list("account_id", flat=True))


def awaits_code(row: Address) -> bool:
    return bool(row.pending and row.code_at and timezone.now() < row.code_at + CODE_LIFE)


def codes_left(**whose: int | str) -> bool:
    return bool(CODES.sent_today().filter(**whose).count() < CODES_PER_DAY)


def first_offer(account_id: int) -> bool:
    """True only once, and never for an account that has asked for mail."""
    return Address.objects.get_or_create(account_id=account_id)[1]


def read(typed: str) -> str:
    """The address in what was typed or pasted, such as `Mira <mira@example.org>`, in ASCII."""
    if len(typed) > 2 * ADDRESS_LENGTH:
        raise Refusal(f"An address has {ADDRESS_LENGTH} characters at most.", ASK)
    bare = re.sub(r"(?i)mailto:|^=", "", words.one_line(typed)).strip(" \"'.,;")
    address = parseaddr(bare)[1]
    whole = bare == address or bare.endswith(f"<{address}>")
    try:
        EmailValidator(allowlist=[])(address := mail.in_ascii(address))
    except (ValidationError, UnicodeError):
        address = ""
    if not (whole and _PLAIN_ADDRESS.fullmatch(address) and len(address) <= ADDRESS_LENGTH):
        raise Refusal("That is not an email address. Give one, such as mira@example.org.", ASK)
    return address


@transaction.atomic
def ask(account_id: int, address: str) -> None:
    """Send a code there. Any confirmed address goes on getting mail until this one is confirmed.

    Codes are limited for each account and for each mailbox, so that no inbox is flooded. The
    refusal doesn't say which limit was reached, or it would test an address.
    """
    row, mailbox = _locked(account_id), _mailbox(address)
    if address.casefold() == row.confirmed.casefold():
        raise Refusal("Your mail goes there already.", "+parley")
    if not (codes_left(account_id=account_id) and codes_left(mailbox=mailbox)):
        raise Refusal(
            f"An account, or an address, gets {CODES_PER_DAY} codes a day at most. "
            "Use the last one that came, or ask again tomorrow.",
            "+parley",
        )
    row.pending, row.code = address, f"{secrets.randbelow(10**6):06}"
    row.code_at, row.guesses, row.retired = timezone.now(), 0, ""
    row.save()
    CODES.count(account_id, mailbox)
    CODES.rows().filter(account_id=account_id).delete()
    outbox.add([CODES.row(account_id=account_id)])


@transaction.atomic
def confirm(account_id: int, typed: str) -> int | None:
    """None if the code is right. If not, the guesses left: a refusal would undo the count."""
    row, code = _locked(account_id), re.sub(r"[\s#=.<>-]", "", words.fold(typed[:40]))
    if not row.pending:
        raise Refusal("No code is waiting. Give your address first.", ASK)
    if not awaits_code(row):
        raise Refusal("That code has expired. Ask for another.", ASK)
    if row.guesses >= GUESSES:
        raise Refusal(f"After {GUESSES} wrong guesses that code is void. Ask for another.", ASK)
    if not re.fullmatch("[0-9]{6}", code):
        raise Refusal("The code is the six digits in the mail.", "+parley/confirm <code>")
    if right := constant_time_compare(code, row.code):
        row.confirmed, row.pending, row.code = row.pending, "", ""
        row.retired = ""
    row.guesses += 1
    row.save()
    return None if right else GUESSES - row.guesses


@transaction.atomic
def stop(account_id: int) -> bool:
    """Forget the account's addresses. False if it had none."""
    row = _locked(account_id)
    had = bool(row.confirmed or row.pending or row.retired)
    row.confirmed = row.pending = row.code = row.retired = ""
    row.save()
    return had


def retire(address: str) -> None:
    """Stop using an address that doesn't exist, and tell whoever gave it. Needs a transaction."""
    for row in Address.objects.select_for_update().filter(
        Q(confirmed=address) | Q(pending=address)
    ):
        if row.confirmed == address:
            row.confirmed = ""
        else:
            row.pending = row.code = ""
        row.retired = address
        row.save()
        account: Any = row.account
        for character in account.get_all_puppets():
            journal.tell(character.id, f"{why_retired(row)} To give an address, type {ASK}.")


def why_retired(row: Address) -> str:
    return f"The mail server says that {row.retired} doesn't exist, so nothing is sent there."


def unsubscribe_link(row: Address, address: str) -> str:
    """It holds neither the address nor the account, and stops mail only to that address."""
    return links.unsubscribe(_signer().sign(f"{row.pk}-{_digest(address)}"))


def read_token(token: str) -> tuple[int, str] | None:
    """The row's id and the address's digest, if the link is one of ours."""
    try:
        pk, _, digest = _signer().unsign(token).partition("-")
    except signing.BadSignature:
        return None
    return int(pk), digest


@transaction.atomic
def unsubscribe(pk: int, digest: str) -> None:
    for row in Address.objects.select_for_update().filter(pk=pk):
        if _digest(row.confirmed) == digest:
            row.confirmed = ""
        if _digest(row.pending) == digest:
            row.pending = row.code = ""
        row.save()


def _locked(account_id: int) -> Address:
    return Address.objects.select_for_update().get_or_create(account_id=account_id)[0]


def _mailbox(address: str) -> str:
    """The same for every spelling that commonly reaches one person."""
    name, _, domain = address.rpartition("@")
    return _digest(f"{name.partition('+')[0].replace('.', '')}@{domain}")


def _digest(address: str) -> str:
    return salted_hmac(_SALT, address.casefold(), algorithm="sha256").hexdigest()[:16]


def _signer() -> signing.Signer:
    return signing.Signer(salt=_SALT, sep=".")
