"""The verbs that a host replaces or adds, with `PARLEY_VERBS`.

A faulty entry is left out and the system check names it. Raising instead would cost the host's
characters their whole cmdset.
"""

import inspect
from functools import cache
from typing import Any

from django.core.signals import setting_changed
from django.dispatch import receiver
from django.utils.module_loading import import_string

from parley.core.settings import import_fault

from .. import conf
from .verb import GameVerb, Verb


@cache
def hosted(command: str) -> dict[str, type[Verb]]:
    """The host's verbs of one command, by name."""
    return {
        name: _named(import_string(path), name)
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


def _named(verb: type[Verb], name: str) -> type[Verb]:
    """A verb takes its name from its class, and a host's class may be called anything."""
    return type(verb.__name__, (verb,), {"name": name})
