"""The system checks of the terminal's settings, and the list of all of Parley's checks."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from django.apps import apps
from django.core.checks import CheckMessage, Error, Warning
from django.db import connection
from django.db.migrations.executor import MigrationExecutor

from parley.core.apps import games, parley_apps
from parley.core.log import log_warning
from parley.core.settings import can_import_host_code, renaming
from parley.core.settings.checks import check_settings, likely
from parley.core.settings.conf import COMMAND_NAMES, SITE_URL
from parley.post import links, mail

from .. import conf
from ..output.spelling import commands

#: No war or story can be played to its end without these.
NEEDED = ("+war", "+story", "+oath", "+conflict", "+bid")


def check_installation(**_: Any) -> list[CheckMessage]:
    hint = "Both games' apps are needed, even if only one cmdset is used."
    missing: list[CheckMessage] = [
        Error(f'INSTALLED_APPS lacks "{app}".', hint=hint, id="parley.E003")
        for app in ("wars", "oaths")
        if not apps.is_installed(app)
    ]
    if missing or not can_import_host_code():
        return missing
    return [*_renaming_faults(), *_verb_faults()]


def _unknown(setting: str, command: str) -> Error:
    message = f"{setting} names {command}, which is not one of Parley's commands."
    return Error(message, hint=likely(command, commands()), id="parley.E004")


def _renaming_faults() -> Iterator[Error]:
    setting, names = COMMAND_NAMES.name, renaming.command_names()
    # Evennia may ignore a prefix, so names that differ only in theirs are the same.
    kept = filter(None, (names.get(command, command) for command in commands()))
    taken = Counter(name.lstrip("+@") for name in kept)
    for old, new in names.items():
        if old not in commands():
            yield _unknown(setting, old)
        elif new and (taken[new.lstrip("+@")] > 1 or (new in commands() and new != old)):
            message = f"{setting} gives {old} the name {new}, which Parley uses."
            yield Error(message, id="parley.E005")


def _verb_faults() -> Iterator[Error]:
    from ..dispatch.hosting import verb_fault

    for target, path in conf.verbs().items():
        if (command := target.partition("/")[0]) not in commands():
            yield _unknown(conf.VERBS.name, command)
        elif fault := verb_fault(path):
            yield Error(f"{conf.VERBS.name}: {path}, for {target}, {fault}.", id="parley.E006")


def check_mail(**_: Any) -> list[CheckMessage]:
    if not mail.on() or SITE_URL.fault(SITE_URL()):
        return []
    if SITE_URL() and (not can_import_host_code() or links.unsubscribe("token")):
        return []
    hint = "Include parley.web.urls." if SITE_URL() else f"Set {SITE_URL.name}."
    message = "Mail will have no links, not even the one that stops it."
    return [Warning(message, hint=hint, id="parley.W004")]


def check_cmdsets(**_: Any) -> list[CheckMessage]:
    if not can_import_host_code() or check_installation() or COMMAND_NAMES.fault(COMMAND_NAMES()):
        return []
    from .clashes import survey

    found = survey()
    hint = f"If it has a command of the same name, rename Parley's in {COMMAND_NAMES.name}."
    unsearched = [
        Warning(f"{path} could not be searched for clashes ({error!r}).", hint, id="parley.W006")
        for path, error in found.failed.items()
    ]
    return [*unsearched, *_crippled(found.installed)]


def _crippled(installed: set[str]) -> Iterator[CheckMessage]:
    for name in NEEDED:
        game = next(app for app in games() if commands()[name] in app.terminal.commands)
        if name in installed and renaming.left_out(name):
            message = f"{game.plural.capitalize()} can't be played with {name} left out."
            hint = "Give it a new name instead, or leave out its whole cmdset."
            yield Warning(message, hint=hint, id="parley.W007")


CHECKS = (check_settings, check_installation, check_cmdsets, check_mail)


def unmigrated() -> bool:
    """The host's own migrations are its own affair."""
    executor, ours = MigrationExecutor(connection), {app.label for app in parley_apps()}
    plan = executor.migration_plan(executor.loader.graph.leaf_nodes())
    return any(migration.app_label in ours for migration, _ in plan)


def log_faults() -> None:
    """`evennia start` and `evennia reload` run no checks, so the Server reports what they miss."""
    for message in (message for check in CHECKS for message in check()):
        if not message.is_silenced():
            log_warning(f"({message.id}) {message.msg} {message.hint or ''}")
