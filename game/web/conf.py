"""The website's settings."""

from parley.core.settings import Setting, address, flag

LOGIN_REQUIRED = flag(
    "PARLEY_WEB_LOGIN_REQUIRED", False, "Whether pages, JSON and exports need a login."
)
DISCORD_WEBHOOK = address("PARLEY_DISCORD_WEBHOOK", "The Discord webhook that hears public events.")


def _port_fault(value: object) -> str:
    fits = value is None or (type(value) is int and 0 < value < 2**16)
    return "" if fits else "must be None or a port's number"


TLS_TELNET_PORT: Setting[int | None] = Setting(
    "PARLEY_TLS_TELNET_PORT",
    None,
    "In the bundled game, the port at which a proxy offers telnet over TLS.",
    _port_fault,
)
