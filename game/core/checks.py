"""Django system checks of a game's settings."""

import difflib
from typing import Any

from django.conf import settings
from django.core.checks import CheckMessage, Error, Warning

from .settings import DECLARED


def check_settings(**_: Any) -> list[CheckMessage]:
    found: list[CheckMessage] = [
        Error(f"{name} {fault}.", hint=setting.meaning, id="parley.E001")
        for name, setting in DECLARED.items()
        if (fault := setting.fault(setting()))
    ]
    for name in dir(settings):
        if name.startswith("PARLEY_") and name not in DECLARED:
            likely = difflib.get_close_matches(name, DECLARED, n=1, cutoff=0.8)
            hint = f"Did you mean {likely[0]}?" if likely else None
            found.append(Warning(f"Parley has no setting {name}.", hint=hint, id="parley.W001"))
    return found


def check_database(**_: Any) -> list[CheckMessage]:
    database: dict[str, Any] = settings.DATABASES["default"]
    if "sqlite" not in database["ENGINE"]:
        return []
    options = database.get("OPTIONS", {})
    pragmas = ";".join([options.get("init_command", ""), *getattr(settings, "SQLITE3_PRAGMAS", ())])
    pragmas = "".join(pragmas.lower().split())
    hint = (
        'Set DATABASES["default"]["OPTIONS"] = {"transaction_mode": "IMMEDIATE", "init_command": '
        '"PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL;"} and SQLITE3_PRAGMAS = ().'
    )
    found: list[CheckMessage] = []
    queues = str(options.get("transaction_mode")).upper() in ("IMMEDIATE", "EXCLUSIVE")
    if not queues or "journal_mode=wal" not in pragmas:
        message = "With these SQLite options, a move can find the database locked by the website."
        found.append(Warning(message, hint=hint, id="parley.W002"))
    if "synchronous=off" in pragmas or "synchronous=0" in pragmas:
        message = "SQLite's syncing is off, so a power cut can lose moves or ruin the database."
        found.append(Warning(message, hint=hint, id="parley.W003"))
    return found
