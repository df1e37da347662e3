"""`parley audit`, inside the test process."""

import io

from django.core.management import CommandError, call_command


def audit():
    """Fails the test on a mismatch. Returns what it printed."""
    __tracebackhide__ = True
    printed = io.StringIO()
    try:
        call_command("parley_audit", stdout=printed)
    except CommandError as error:
        raise AssertionError(printed.getvalue()) from error
    return printed.getvalue()
