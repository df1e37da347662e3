"""Evennia's input functions, behind guards."""

from typing import Any

from django.conf import settings
from evennia.server import inputfuncs

from parley.core.settings import conf
from parley.workarounds.markup import would_stall


def _refused(session: Any, line: str) -> bool:
    """Only telnet's lines have been measured so far. Escapes can double a text."""
    longest = 3 * conf.SECTION_LENGTH() if session.logged_in else settings.MAX_CHAR_LIMIT
    if would_stall(line):
        cause = "has too much link markup"
    elif len(line) > longest:
        cause = f"is over the limit of {longest:,} characters"
    elif line.count("\n") > 2 * conf.SECTION_LINES():  # They are slow to match against an alias.
        cause = f"has over {2 * conf.SECTION_LINES():,} line breaks"
    else:
        return False
    session.msg(f"That line {cause}, so nothing was done. Send it in shorter pieces.")
    return True


def text(session: Any, *args: Any, **kwargs: Any) -> None:
    if args and isinstance(args[0], str) and not _refused(session, args[0]):
        inputfuncs.text(session, *args, **kwargs)


def echo(session: Any, *args: Any, **kwargs: Any) -> None:
    if not _refused(session, f"{args}{kwargs}"):
        inputfuncs.echo(session, *args, **kwargs)


def default(session: Any, *_: Any, **__: Any) -> None:
    """Evennia's would write all that an unknown function was sent to the log."""


# Our webclient uses none of these, and each keeps whatever a stranger sends it.
bot_data_in = monitor = repeat = webclient_options = default
