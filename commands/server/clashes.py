"""A host keeps its own commands: one of Parley's that shares a name with them takes another.

Import it only once Evennia is up.
"""

import re
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache
from typing import Any

from django.conf import settings
from django.core.signals import setting_changed
from django.db import Error as DatabaseError
from django.dispatch import receiver
from evennia.accounts.models import AccountDB
from evennia.objects.models import ObjectDB
from evennia.utils.utils import class_from_module

from parley.core.settings import renaming
from parley.core.settings.conf import COMMAND_NAMES

from ..dispatch.hosting import withholding
from ..output.adapter import terminal_games
from ..output.spelling import commands


@dataclass
class Survey:
    """What the host's cmdsets hold."""

    #: The first words of the host's own commands and aliases.
    taken: set[str] = field(default_factory=set)
    #: The standard names of the commands that it takes from Parley.
    installed: set[str] = field(default_factory=set)
    #: The error of each cmdset that could not be built.
    failed: dict[str, Exception] = field(default_factory=dict)


def survey() -> Survey:
    found = Survey()
    with withholding() as found.installed:
        for path in _cmdset_paths():
            try:
                cmdset = class_from_module(path, defaultpaths=settings.CMDSET_PATHS)()
                found.taken.update(map(_word, cmdset.get_all_cmd_keys_and_aliases()))
            except Exception as error:
                found.failed[path] = error
    return found


@cache
def give_way() -> None:
    """Rename each command that clashes. It acts once, so that every character has the same."""
    taken = survey().taken
    for name in commands():
        if not renaming.left_out(name) and _word(renaming.renamed(name)) in taken:
            renaming.after_clashes[name] = _free_name(name, taken)


@receiver(setting_changed)
def forget(setting: str, **_: Any) -> None:
    if setting.startswith(("CMD", COMMAND_NAMES.name)):
        renaming.after_clashes.clear()
        give_way.cache_clear()


def _cmdset_paths() -> list[str]:
    """The default cmdsets, and any that are stored on an object or an account."""
    paths = [settings.CMDSET_CHARACTER, settings.CMDSET_ACCOUNT, settings.CMDSET_SESSION]
    with suppress(DatabaseError):  # A new game has no tables yet.
        for rows in (ObjectDB.objects, AccountDB.objects):
            stored = rows.order_by().values_list("db_cmdset_storage", flat=True).distinct()
            paths += [path.strip() for each in stored for path in (each or "").split(",")]
    return list(dict.fromkeys(filter(None, paths)))


def _word(name: str) -> str:
    """What Evennia matches a line by. Parley's command would also take `+sheet/all`."""
    return re.split(r"[\s/]", name.lower().lstrip(settings.CMD_IGNORE_PREFIXES))[0]


def _free_name(name: str, taken: set[str]) -> str:
    """Its game's name goes in front, or else a "p", and then more of those until it is free."""
    noun, *others = (g.noun for g in terminal_games().values() if commands()[name] in g.commands)
    used = {*taken, *(_word(renaming.renamed(each)) for each in commands())}
    wanted = f"+{'p' if others or noun in name else noun}{name[1:]}"
    while _word(wanted) in used:
        wanted = f"+p{wanted[1:]}"
    return wanted
