"""Django system checks of a game's settings."""

import re
from collections.abc import Iterable
from types import ModuleType
from typing import Any

from django.conf import settings
from django.core.checks import CheckMessage, Error, Warning
from rapidfuzz import fuzz, process

from . import conf
from .apps import parley_apps
from .settings import Setting

_SAFE_SQLITE = (
    'Set DATABASES["default"]["OPTIONS"] = {"transaction_mode": "IMMEDIATE", "init_command": '
    '"PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL;"} and SQLITE3_PRAGMAS = ().'
)
_PRAGMA = re.compile(r"""(\w+)\s*[=(]\s*["']?(\w+)""")


def likely(typed: str, known: Iterable[str]) -> str | None:
    close = process.extractOne(typed, list(known), scorer=fuzz.ratio, score_cutoff=75)
    return f"Did you mean {close[0]}?" if close else None


def _conf_modules() -> list[ModuleType]:
    return [conf, *(app.part("conf") for app in parley_apps())]


def declared() -> dict[str, Setting[Any]]:
    """Every `PARLEY_` setting, by name."""
    found = (each for module in _conf_modules() for each in vars(module).values())
    return {each.name: each for each in found if isinstance(each, Setting)}


def check_settings(**_: Any) -> list[CheckMessage]:
    known = declared()
    faults = {name: setting.fault(setting()) for name, setting in known.items()}
    found: list[CheckMessage] = [
        Error(f"{name} {fault}.", hint=known[name].meaning, id="parley.E001")
        for name, fault in faults.items()
        if fault
    ]
    found += [
        Error(fault, id="parley.E002")
        for module in _conf_modules()
        for rule in getattr(module, "RULES", ())
        if not any(faults[each.name] for each in rule.settings) and (fault := rule.fault())
    ]
    found += [
        Warning(f"Parley has no setting {name}.", hint=likely(name, known), id="parley.W001")
        for name in dir(settings)
        if name.startswith("PARLEY_") and name not in known
    ]
    return found


def check_database(**_: Any) -> list[CheckMessage]:
    database: dict[str, Any] = settings.DATABASES["default"]
    if "sqlite" not in database["ENGINE"]:
        return []
    options = database.get("OPTIONS") or {}
    # Evennia runs its pragmas after Django's, and the last word on each one wins.
    written = f"{options.get('init_command')} {getattr(settings, 'SQLITE3_PRAGMAS', '')}"
    pragmas = dict(_PRAGMA.findall(written.lower()))
    journal = pragmas.get("journal_mode")
    found: list[CheckMessage] = []
    queues = str(options.get("transaction_mode")).upper() in ("IMMEDIATE", "EXCLUSIVE")
    if not queues or journal != "wal":
        message = "With these SQLite options, a move can find the database locked by the website."
        found.append(Warning(message, hint=_SAFE_SQLITE, id="parley.W002"))
    if pragmas.get("synchronous") in ("off", "0", "no", "false") or journal in ("off", "memory"):
        message = "With these SQLite options, a power cut can lose moves or ruin the database."
        found.append(Warning(message, hint=_SAFE_SQLITE, id="parley.W003"))
    return found
