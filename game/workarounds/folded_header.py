"""Django 5.2 and 6.0, which Evennia 5 and 6 use, fold a mail's headers wrongly.

Both pass RFC 2047's limit on a line that holds an encoded word. Django 6.0 also encodes any header
that has a word of over 77 characters, and mail programs can't read a `List-Unsubscribe` link in
that form. So Django is left to fold nothing, and the headers that hold prose are folded here.
"""

from email.header import Header
from email.utils import parseaddr
from typing import Any

from django.core.mail import EmailMessage

LONGEST_LINE = 998  # RFC 5322
LONGEST_ENCODED_LINE = 76  # RFC 2047


class FoldedMessage(EmailMessage):
    def message(self, **options: Any) -> Any:
        if policy := options.get("policy"):  # Django 5.2 passes none.
            options["policy"] = policy.clone(max_line_length=LONGEST_LINE)
        message: Any = super().message(**options)
        message.policy = message.policy.clone(max_line_length=LONGEST_LINE)
        _fold(message, "Subject", str(self.subject))
        name, address = parseaddr(self.from_email)
        if not name.isascii():
            _fold(message, "From", name, f"<{address}>")
        return message


def _fold(message: Any, name: str, *parts: str) -> None:
    header = Header(header_name=name, maxlinelen=LONGEST_ENCODED_LINE)
    for part in parts:
        header.append(part)
    del message[name]
    message.set_raw(name, header.encode())
