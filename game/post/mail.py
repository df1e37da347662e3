"""Sending one plain-text mail through Django, and naming what went wrong."""

import re
import smtplib
import socket
import ssl
from contextlib import suppress
from email.utils import make_msgid, parseaddr

import idna
from django.conf import settings
from django.core.mail import get_connection
from django.utils.encoding import force_str, iri_to_uri

from parley.core import words
from parley.core.settings import conf
from parley.core.settings.renaming import renamed
from parley.workarounds.folded_header import FoldedMessage

from .outbox import Outcome, Result

#: Seconds, where `EMAIL_TIMEOUT` is not set. Django would wait for ever.
TIMEOUT = 30

# The first that fits is taken. Each completes "the mail server ...".
_FAULTS: tuple[tuple[type[Exception], str], ...] = (
    (smtplib.SMTPAuthenticationError, "refused EMAIL_HOST_USER or EMAIL_HOST_PASSWORD"),
    (smtplib.SMTPSenderRefused, "refused the sender, PARLEY_EMAIL_FROM, or wants a login"),
    (smtplib.SMTPRecipientsRefused, "refused the recipient"),
    (smtplib.SMTPDataError, "refused the message"),
    (smtplib.SMTPNotSupportedError, "lacks the TLS or the login that the EMAIL_ settings ask for"),
    (smtplib.SMTPServerDisconnected, "hung up or fell silent (check EMAIL_PORT and EMAIL_USE_SSL)"),
    (smtplib.SMTPException, "refused the connection"),
    (ssl.SSLError, "failed at TLS (check its certificate, EMAIL_USE_TLS and EMAIL_USE_SSL)"),
    (socket.gaierror, "can't be found (check EMAIL_HOST)"),
    (OSError, "can't be reached (check EMAIL_HOST and EMAIL_PORT)"),
    (idna.IDNAError, "can't be given the domain in PARLEY_EMAIL_FROM, which is not a valid one"),
)

# What a 5xx to the recipient or the message blames. Many servers judge the sender only then, and
# not all give RFC 3463's codes, so their words count too.
_SENDER = re.compile(r"^530|^\d+ 5\.1\.[78]\b|\bsend(er|as)")
_MAILBOX = re.compile(
    r"^\d+ 5\.(1\.(1|2|3|6|10)|2\.1)\b"
    r"|\b(no such|unknown) (user|mailbox|recipient)|\b(user|mailbox|recipient) (unknown|not found)"
)
_SET_UP = re.compile(r"\b(relay(ing)?|(un)?auth(enti|ori)\w+|not verified|spf|dkim|dmarc)\b")
_CONTENT = re.compile(r"^\d+ 5\.(6\.\d+|2\.3|3\.4)\b")


def on() -> bool:
    return bool(conf.EMAIL_FROM())


def in_ascii(address: str) -> str:
    """By IDNA 2008. Django's IDNA 2003 turns straße.de into strasse.de, which is another domain."""
    name, at, domain = address.rpartition("@")
    return address if domain.isascii() else name + at + idna.encode(domain, uts46=True).decode()


def _origin() -> str:
    return in_ascii(parseaddr(conf.EMAIL_FROM() or "")[1])


def deliver(address: str, subject: str, text: str, *, unsubscribe: str = "") -> None:
    """Raises whatever the backend does. `unsubscribe` is a link, if the game has one to give."""
    # Python and mail programs decode "=?", which could bring back a line break.
    subject = words.one_line(f"[{settings.SERVERNAME}] {subject}").replace("=?", "= ?")
    sender = conf.EMAIL_FROM() or ""
    sender = sender.replace(parseaddr(sender)[1], _origin())
    message_id = make_msgid(domain=_origin().rpartition("@")[2])
    headers = {"Auto-Submitted": "auto-generated", "Message-ID": message_id}
    footer = renamed("To stop this mail, type +parley/email off in the game")
    if unsubscribe:
        headers["List-Unsubscribe"] = f"<{iri_to_uri(unsubscribe)}>"
        if unsubscribe.lower().startswith("https:"):  # RFC 8058
            headers["List-Unsubscribe-Post"] = "List-Unsubscribe=One-Click"
        footer += f", or go to\n{unsubscribe}"
    body = f"{text}\n\n-- \n{footer}{'' if unsubscribe else '.'}\n"
    message = FoldedMessage(subject, body, sender, [address], headers=headers)
    connection = get_connection(timeout=settings.EMAIL_TIMEOUT or TIMEOUT)
    try:
        connection.open()
        connection.send_messages([message])
    finally:
        with suppress(OSError):  # A mail that was taken must not be sent again for a rude goodbye.
            connection.close()


def send(address: str, subject: str, text: str, *, unsubscribe: str) -> Outcome:
    try:
        deliver(address, subject, text, unsubscribe=unsubscribe)
    except smtplib.SMTPRecipientsRefused as error:
        return _refused(address, error, *next(iter(error.recipients.values())))
    except smtplib.SMTPDataError as error:
        return _refused(address, error, error.smtp_code, error.smtp_error)
    except Exception as error:
        return Outcome(Result.FAILED, fault(error))
    return Outcome(Result.SENT)


def _refused(address: str, error: Exception, code: int, text: bytes | str) -> Outcome:
    """Whatever the owner can mend keeps the mail, and retires no address."""
    reply = f"{code} {force_str(text, errors='replace')}".lower()
    reply = reply.replace(f"<{_origin().lower()}>", "sender")
    reply = re.sub(r"\S*@\S*", "", reply)  # A word in an address means nothing.
    codes = " ".join([str(code), *re.findall(r"^\d+ (\d\.\d+\.\d+)", reply)])
    said = f"{fault(error)} with {codes}"
    if code < 500:
        return Outcome(Result.FAILED, said)
    forbidden = isinstance(error, smtplib.SMTPRecipientsRefused) and " 5.7." in codes
    ours = forbidden or _SENDER.search(reply)
    if _MAILBOX.search(reply) and not ours:
        return Outcome(Result.DROPPED, f"{said}, which retires the address", dead=address)
    if ours or _SET_UP.search(reply):
        return Outcome(Result.FAILED, f"{said} (check the login, PARLEY_EMAIL_FROM, SPF and DKIM)")
    return Outcome(Result.DROPPED if _CONTENT.search(reply) else Result.REFUSED, said)


def fault(error: Exception) -> str:
    """The error's own message may quote an address, so this doesn't."""
    known = (said for kind, said in _FAULTS if isinstance(error, kind))
    return next(known, f"could not be used ({type(error).__name__})")
