"""Evennia 5 and 6 strip link markup from a typed line, which would change what a player wrote."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from evennia.utils.ansi import strip_mxp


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
