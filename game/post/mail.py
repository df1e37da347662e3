"""Sending one plain-text mail through Django, and naming what went wrong."""

import smtplib
import socket
import ssl
from contextlib import suppress

from django.conf import settings
from django.core.mail import get_connection

from parley.core import conf, words
from parley.core.renaming import renamed
from parley.workarounds.folded_header import UnfoldedMessage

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
)


def on() -> bool:
    return bool(conf.EMAIL_FROM())


def deliver(address: str, subject: str, text: str, *, unsubscribe: str = "") -> None:
    """Raises whatever the backend does. `unsubscribe` is a link, if the game has one to give."""
    # Python and mail programs decode "=?", which could bring back a line break.
    subject = words.one_line(f"[{settings.SERVERNAME}] {subject}").replace("=?", "= ?")
    headers = {"Auto-Submitted": "auto-generated"}
    footer = renamed("To stop this mail, type +parley/email off in the game")
    if unsubscribe:
        headers["List-Unsubscribe"] = f"<{unsubscribe}>"
        headers["List-Unsubscribe-Post"] = "List-Unsubscribe=One-Click"
        footer += f", or go to\n{unsubscribe}"
    body = f"{text}\n\n-- \n{footer}{'' if unsubscribe else '.'}\n"
    message = UnfoldedMessage(subject, body, conf.EMAIL_FROM(), [address], headers=headers)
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
    except Exception as error:
        refusals = error.recipients if isinstance(error, smtplib.SMTPRecipientsRefused) else {}
        for_good = any(code >= 500 for code, _ in refusals.values())
        return Outcome(Result.REFUSED if for_good else Result.FAILED, fault(error))
    return Outcome(Result.SENT)


def fault(error: Exception) -> str:
    """The error's own message may quote an address, so this doesn't."""
    known = (said for kind, said in _FAULTS if isinstance(error, kind))
    return next(known, f"could not be used ({type(error).__name__})")
