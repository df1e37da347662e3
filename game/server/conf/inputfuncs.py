"""Evennia's input functions that strip links, behind a guard."""

from typing import Any

from evennia.server import inputfuncs

from parley.workarounds.slow_link_stripping import would_stall

_REFUSAL = "That line has too much link markup, so nothing was done. Send it in shorter pieces."


def text(session: Any, *args: Any, **kwargs: Any) -> None:
    if args and would_stall(str(args[0])):
        session.msg(_REFUSAL)
    else:
        inputfuncs.text(session, *args, **kwargs)


def echo(session: Any, *args: Any, **kwargs: Any) -> None:
    if would_stall(f"{args}{kwargs}"):
        session.msg(_REFUSAL)
    else:
        inputfuncs.echo(session, *args, **kwargs)
