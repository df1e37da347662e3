"""Parley's commands as a host has them: renamed, left out, or with verbs of its own.

A faulty entry is left out and the system check names it. Raising instead would cost the host's
characters their whole cmdset.
"""

import inspect
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from typing import Any

from django.core.signals import setting_changed
from django.dispatch import receiver
from django.utils.module_loading import import_string

from parley.core.settings import import_fault
from parley.core.settings.renaming import left_out, renamed

from .. import conf
from ..output.adapter import terminal_games
from ..output.spelling import commands
from .verb import GameVerb, Verb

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


@cache
def hosted(command: str) -> dict[str, type[Verb]]:
    """The host's verbs of one command, by name."""
    return {
        name: _under_name(import_string(path), name)
        for target, path in conf.verbs().items()
        for owner, _, name in [target.partition("/")]
        if owner == command and not verb_fault(path)
    }


@receiver(setting_changed)
def _forget(**_: Any) -> None:
    hosted.cache_clear()


def verb_fault(path: str) -> str:
    return import_fault(path, _class_fault)


def _class_fault(found: Any) -> str:
    if not (isinstance(found, type) and issubclass(found, Verb)):
        return "must be a subclass of parley.commands.verbs.Verb"
    if found.run is Verb.run:
        return "must have a method run(self)"
    if inspect.getdoc(found) == inspect.getdoc(Verb):
        return "must have a docstring, which is its help"
    if issubclass(found, GameVerb) and not hasattr(found, "noun"):
        return "must derive from Verb itself, or from a class that standard() returns"
    return ""


def _under_name(verb: type[Verb], name: str) -> type[Verb]:
    """A verb takes its name from its class, and a host's class may be called anything."""
    return type(verb.__name__, (verb,), {"name": name})
