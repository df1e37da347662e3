"""Faults in what is typed and shown."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from evennia.server.portal.mxp import mxp_parse
from evennia.utils.ansi import strip_mxp

# Evennia 5 and 6 strip links with a regular expression that takes cubic time on unclosed ones.
# One line, sent before logging in, could freeze the game for everyone. Ten links in a line of 6,000
# characters pass.

_MOST_STEPS = 1_000_000  # some milliseconds


def would_stall(line: str) -> bool:
    """From each opening mark, and from each label mark after it, the search may scan the rest."""
    openings = line.count("|lc") + line.count("|lu")
    return openings * (1 + line.count("|lt")) * len(line) > _MOST_STEPS


# Evennia 5 and 6 strip link markup from a typed line, which would change what a player wrote.


@contextmanager
def remembering(session: Any, typed: str) -> Iterator[None]:
    """Keep the line as it arrived, while its command runs."""
    session.parley_typed = typed
    try:
        yield
    finally:
        session.parley_typed = ""


def typed_args(command: Any) -> str:
    """An Evennia command's arguments, with any link markup put back."""
    typed = getattr(command.session, "parley_typed", "").strip()
    seen = command.raw_string.strip()
    if "|l" in typed and command.args and strip_mxp(typed).strip() == seen:
        return str(typed[len(seen) - len(command.args.rstrip()) :])
    return str(command.args)


# Evennia 6 sends `<` and `&` to an MXP client as they are, where Evennia 5 escaped them.

_LOCKED_LINE = "\x1b[2z"
_EVENNIA_ESCAPES = mxp_parse("<") != "<"


def sealed(line: str) -> str:
    """Stop an MXP client from reading `<b>` or `&amp;` in a finished line as markup."""
    if not _EVENNIA_ESCAPES and ("<" in line or "&" in line):
        return _LOCKED_LINE + re.sub(r"\|lc[^|]*\|lt|\|le", "", line)
    return line


# Evennia 5 and 6 list every subtopic under a help topic, and don't tell it what was asked.


def topic_alone(caller: Any) -> bool:
    """Does the line being run ask for no subtopic? `stripped_links.remembering` keeps the line."""
    sessions = caller.sessions.all() if hasattr(caller, "sessions") else ()
    typed = "".join(getattr(session, "parley_typed", "") for session in sessions)
    return bool(typed) and "/" not in typed
