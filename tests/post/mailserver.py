"""A real SMTP server on loopback, which can ask for TLS and a login, stop, refuse or hang."""

import asyncio
import email
import email.policy
import logging
import ssl
from contextlib import ExitStack

from aiosmtpd.controller import Controller
from aiosmtpd.smtp import AuthResult

from tests.support.ports import free_ports

logging.getLogger("mail.log").disabled = True  # What aiosmtpd logs is no fault of the game's.

SITE = "https://parley.example.org"
SETTINGS = {
    "EMAIL_BACKEND": "django.core.mail.backends.smtp.EmailBackend",
    "EMAIL_HOST": "127.0.0.1",
    "PARLEY_EMAIL_FROM": "Parley <parley@example.org>",
    "PARLEY_SITE_URL": SITE,
}
USER, PASSWORD = "parley@example.org", "the-mail-password"
LOGIN = {"EMAIL_USE_TLS": True, "EMAIL_HOST_USER": USER, "EMAIL_HOST_PASSWORD": PASSWORD}


def _log_in(server, session, envelope, mechanism, given):
    right = (given.login.decode(), given.password.decode()) == (USER, PASSWORD)
    return AuthResult(success=right, handled=False)


class Mail:
    def __init__(self, envelope):
        self.to, self.raw = envelope.rcpt_tos, envelope.content
        self.sender = envelope.mail_from
        self.headers = email.message_from_bytes(self.raw, policy=email.policy.default)
        self.subject = str(self.headers["Subject"])
        self.text = self.headers.get_content().replace("\r\n", "\n")
        self.flat = " ".join(self.text.split())

    def __repr__(self):
        return f"<Mail to {self.to}: {self.subject}\n{self.text}>"


class MailServer:
    """`refusal` is its answer to every recipient. While `hanging`, it answers none.

    With a `certificate`, it takes mail only over TLS and after a login.
    """

    def __init__(self, certificate=None):
        self._security = {}
        if certificate:
            certificate.configure_cert(context := ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER))
            self._security = {"tls_context": context, "require_starttls": True}
            self._security |= {"authenticator": _log_in, "auth_required": True}
        #: Its answers to the sender, and to the whole message, if it is to refuse them.
        self.sender_refusal = self.data_refusal = None
        self.mails, self.refusal, self.hanging, self.asked = [], None, False, 0
        #: Called once a mail is kept, before the sender is told so.
        self.on_mail = lambda mail: None
        self._controller = None

    def __enter__(self):
        self._stack = ExitStack()
        self.port = self._stack.enter_context(free_ports())
        self.start()
        return self

    def __exit__(self, *_):
        self.hanging = False
        self.stop()
        self._stack.close()

    def start(self):
        self._controller = Controller(
            self, "127.0.0.1", self.port, server_hostname="localhost", **self._security
        )
        self._controller.start()

    def stop(self):
        if self._controller:
            self._controller.stop()
            self._controller = None

    def take(self):
        """All that has come since the last call."""
        taken = self.mails[:]
        del self.mails[: len(taken)]
        return taken

    async def handle_MAIL(self, server, session, envelope, address, options):  # noqa: N802
        if self.sender_refusal:
            return self.sender_refusal
        envelope.mail_from = address
        return "250 OK"

    async def handle_RCPT(self, server, session, envelope, address, options):  # noqa: N802
        self.asked += 1
        while self.hanging:
            await asyncio.sleep(0.005)
        if refusal := self.refusal(address) if callable(self.refusal) else self.refusal:
            return refusal
        envelope.rcpt_tos.append(address)
        return "250 OK"

    async def handle_DATA(self, server, session, envelope):  # noqa: N802
        if self.data_refusal:
            return self.data_refusal
        self.mails.append(Mail(envelope))
        self.on_mail(self.mails[-1])
        return "250 OK"
