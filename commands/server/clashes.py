"""A host's commands that share a name with one of Parley's. Import it only once Evennia is up."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress

from django.conf import settings
from django.core.checks import CheckMessage, Warning
from django.db import Error as DatabaseError
from evennia.accounts.models import AccountDB
from evennia.utils.utils import class_from_module

from parley.core import names, renaming
from parley.core.conf import COMMAND_NAMES

from ..dispatch.installing import withholding
from ..output.adapter import terminal_games
from ..output.spelling import commands

#: No war or story can be played to its end without these.
NEEDED = ("+war", "+story", "+oath", "+conflict", "+bid")


def found() -> list[CheckMessage]:
    faults: list[CheckMessage] = []
    taken: dict[str, list[str]] = {}
    with withholding() as installed:
        for path in _cmdset_paths():
            try:
                for word, owner in _names_in(path):
                    taken.setdefault(word, []).append(owner)
            except Exception as error:
                message = f"{path} could not be searched for clashes with Parley ({error!r})."
                faults.append(Warning(message, id="parley.W006"))
    clashing = [name for name in sorted(installed) if _word(renaming.renamed(name)) in taken]
    mended = renaming.command_names() | {name: _free_name(name, taken) for name in clashing}
    setting = f"{COMMAND_NAMES.name} = {json.dumps(mended).replace(': null', ': None')}"
    for name in clashing:
        ours = renaming.renamed(name)
        theirs = " and ".join(dict.fromkeys(taken[_word(ours)]))
        leave = " None in place of its new name leaves Parley's out." * (name not in NEEDED)
        message = f"Parley's {ours} clashes with this game's {theirs}."
        faults.append(Warning(message, hint=f"Set {setting}.{leave}", id="parley.W005"))
    return [*faults, *_crippled(installed)]


def _crippled(installed: set[str]) -> Iterator[CheckMessage]:
    shared = set.intersection(
        *({c.standard for c in g.commands} for g in terminal_games().values())
    )
    for game in terminal_games().values():
        own = {command.standard for command in game.commands} - shared
        for name in NEEDED:
            if name in own and own & installed and renaming.left_out(name):
                message = f"{game.plural.capitalize()} can't be played with {name} left out."
                hint = "Give it a new name instead, or leave out its whole cmdset."
                yield Warning(message, hint=hint, id="parley.W007")


def _cmdset_paths() -> list[str]:
    """The default cmdsets, and any that are stored on a character or an account."""
    paths = [settings.CMDSET_CHARACTER, settings.CMDSET_ACCOUNT, settings.CMDSET_SESSION]
    with suppress(DatabaseError):  # A new game has no tables yet.
        for rows in (names.all_characters(), AccountDB.objects.all()):
            stored = rows.order_by().values_list("db_cmdset_storage", flat=True).distinct()
            paths += [path.strip() for each in stored for path in (each or "").split(",")]
    return list(dict.fromkeys(filter(None, paths)))


def _names_in(path: str) -> Iterator[tuple[str, str]]:
    """Each word that begins one of a cmdset's commands, and how to tell an owner which that is."""
    for command in class_from_module(path, defaultpaths=settings.CMDSET_PATHS)().commands:
        source = f"({type(command).__module__}.{type(command).__name__})"
        yield _word(command.key), f"{command.key} {source}"
        for alias in command.aliases:
            yield _word(alias), f"{alias}, an alias of {command.key} {source}"


def _word(name: str) -> str:
    """What Evennia matches a line by. Parley's command would also take `+sheet/all`."""
    return re.split(r"[\s/]", name.lower().lstrip(settings.CMD_IGNORE_PREFIXES))[0]


def _free_name(name: str, taken: dict[str, list[str]]) -> str:
    noun = next(g.noun for g in terminal_games().values() if commands()[name] in g.commands)
    used = {*taken, *(_word(renaming.renamed(each)) for each in commands())}
    wanted = f"+{'p' if noun in name else noun}{name[1:]}"
    while _word(wanted) in used:
        wanted = f"+p{wanted[1:]}"
    return wanted
