"""Applying a host's `PARLEY_COMMAND_NAMES` and `PARLEY_VERBS`.

A faulty entry is left out and the system check names it. Raising instead would cost the host's
characters their whole cmdset.
"""

import inspect
from collections.abc import Iterable
from functools import cache
from typing import Any

from django.utils.module_loading import import_string

from ..core.settings import import_fault
from . import conf
from .family import Family
from .screen import renamed
from .verb import GameVerb, Verb


def customised(families: Iterable[type[Family]]) -> list[Family]:
    """These commands as this game has them, ready for a cmdset."""
    commands = []
    for family in families:
        hosted = {}
        for target, path in conf.verbs().items():
            command, _, name = target.partition("/")
            if command == family.standard and not verb_fault(path):
                hosted[name] = _named(import_string(path), name)
        family.use_verbs(hosted)
        commands.append(family(key=renamed(family.standard)))
    return commands


def verb_fault(path: str) -> str:
    return import_fault(path, _class_fault)


def _class_fault(found: Any) -> str:
    if not (isinstance(found, type) and issubclass(found, Verb)):
        return "must be a subclass of parley.commands.verbs.Verb"
    if found.run is Verb.run:
        return "must have a method run(self)"
    if inspect.getdoc(found) == inspect.getdoc(Verb):
        return "must have a docstring, which is its help"
    if issubclass(found, GameVerb) and not hasattr(found, "kind"):
        return "must derive from Verb itself, or from a class that standard() returns"
    return ""


@cache
def _named(verb: type[Verb], name: str) -> type[Verb]:
    """A verb takes its name from its class, and a host's class may be called anything."""
    return type(verb.__name__, (verb,), {"name": name})
