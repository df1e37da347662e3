"""The commands that a cmdset of Parley's brings into a host's."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any

from parley.core.settings.renaming import left_out, renamed

from ..output.adapter import terminal_games
from ..output.spelling import commands

_withheld: ContextVar[set[str] | None] = ContextVar("withheld", default=None)


def installed() -> dict[str, Any]:
    """Every command's class that the host has not left out, by the name that it goes by."""
    return {renamed(name): each for name, each in commands().items() if not left_out(name)}


def commands_of(noun: str, settle_names: Callable[[], None]) -> list[Any]:
    wanted = terminal_games()[noun].commands
    if (names := _withheld.get()) is not None:
        names.update(each.standard for each in wanted)
        return []
    settle_names()  # Evennia may build a cmdset before the Server has started.
    return [_named(each, renamed(each.standard)) for each in wanted if not left_out(each.standard)]


def _named(command: Any, name: str) -> Any:
    """Given any option, Evennia builds each character a copy of the command's locks and index."""
    return command() if name == command.key else command(key=name)


@contextmanager
def withholding() -> Iterator[set[str]]:
    """A cmdset made meanwhile has only the host's own commands. Yields the names kept out of it.

    Evennia drops a command that a later one replaces, so a clash can't be seen in any other way.
    """
    names: set[str] = set()
    token = _withheld.set(names)
    try:
        yield names
    finally:
        _withheld.reset(token)
