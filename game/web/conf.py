"""The website's settings."""

from typing import Any
from urllib.parse import urlsplit

from parley.core.settings import Setting, flag


def _address_fault(value: Any) -> str:
    try:
        parts = urlsplit(value) if isinstance(value, str) else None
    except ValueError:
        parts = None
    fits = value is None or (parts and parts.scheme in ("http", "https") and parts.hostname)
    return "" if fits else "must be None or an address that begins with https:// or http://"


LOGIN_REQUIRED = flag(
    "PARLEY_WEB_LOGIN_REQUIRED", False, "Whether pages, JSON and exports need a login."
)
DISCORD_WEBHOOK: Setting[str | None] = Setting(
    "PARLEY_DISCORD_WEBHOOK", None, "The Discord webhook that hears public events.", _address_fault
)
