"""Django 6.0, which Evennia 6 uses, encodes any header that has a word of over 77 characters.

Mail programs can't read a `List-Unsubscribe` link in that form. Django 5.2 passes no `policy`.
"""

from typing import Any

from django.core.mail import EmailMessage

LONGEST_LINE = 998  # RFC 5322


class UnfoldedMessage(EmailMessage):
    def message(self, **options: Any) -> Any:
        if policy := options.get("policy"):
            options["policy"] = policy.clone(max_line_length=LONGEST_LINE)
        return super().message(**options)
