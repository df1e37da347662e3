"""The website's settings."""

from parley.core.settings import address, flag

LOGIN_REQUIRED = flag(
    "PARLEY_WEB_LOGIN_REQUIRED", False, "Whether pages, JSON and exports need a login."
)
DISCORD_WEBHOOK = address("PARLEY_DISCORD_WEBHOOK", "The Discord webhook that hears public events.")
