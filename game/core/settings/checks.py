"""Django system checks of a game's settings."""

from collections.abc import Iterable
from types import ModuleType
from typing import Any

from django.conf import settings
from django.core.checks import CheckMessage, Error, Warning
from rapidfuzz import fuzz, process

from ..apps import parley_apps
from . import Setting, conf


def likely(typed: str, known: Iterable[str]) -> str | None:
    close = process.extractOne(typed, list(known), scorer=fuzz.ratio, score_cutoff=75)
    return f"Did you mean {close[0]}?" if close else None


def _conf_modules() -> list[ModuleType]:
    return [conf, *(app.conf for app in parley_apps())]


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
