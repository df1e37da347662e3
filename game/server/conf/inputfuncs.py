"""
Evennia's input functions that strip links, behind a guard.

Evennia strips them with a regular expression that takes cubic time on unclosed link markup, so
one line, sent before logging in, could freeze the game for everyone.
"""

from typing import Any

from evennia.server import inputfuncs

_MOST_STEPS = 1_000_000  # some milliseconds
_REFUSAL = "That line has too much link markup, so nothing was done. Send it in shorter pieces."


def text(session: Any, *args: Any, **kwargs: Any) -> None:
    if args and _would_stall(str(args[0])):
        session.msg(_REFUSAL)
    else:
        inputfuncs.text(session, *args, **kwargs)


def echo(session: Any, *args: Any, **kwargs: Any) -> None:
    if _would_stall(f"{args}{kwargs}"):
        session.msg(_REFUSAL)
    else:
        inputfuncs.echo(session, *args, **kwargs)


def _would_stall(line: str) -> bool:
    """From each opening mark, and from each label mark after it, the search may scan the rest."""
    openings = line.count("|lc") + line.count("|lu")
    return openings * (1 + line.count("|lt")) * len(line) > _MOST_STEPS
