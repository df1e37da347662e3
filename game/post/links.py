"""Links for use outside the game. Each is "" where the game has no such page, or no address."""

from typing import Any

from django.conf import settings
from django.urls import NoReverseMatch, reverse

from parley.core.settings import conf

BUNDLED_WEBCLIENT = "webclient:parley"


def path(route: str, *args: Any) -> str:
    try:
        return reverse(route, args=args)
    except NoReverseMatch:  # A host need not include Parley's pages, nor keep the webclient.
        return ""


def play_path(plural: str = "", number: int = 0) -> str:
    """The playing page, at one game if it is named, or else the host's own webclient."""
    found = path(BUNDLED_WEBCLIENT) or path("parley:play") or path("webclient:index")
    game = f"#/{plural}/{number}" if number else ""
    return found + game if found and settings.WEBCLIENT_ENABLED else ""


def to(route: str, *args: Any) -> str:
    return _on_site(path(route, *args))


def page(noun: str, number: int) -> str:
    return to(f"parley:{noun}", number)


def play(plural: str = "", number: int = 0) -> str:
    return _on_site(play_path(plural, number))


def unsubscribe(token: str) -> str:
    return to("parley:unsubscribe", token)


def _on_site(address: str) -> str:
    site = conf.SITE_URL()
    return site.rstrip("/") + address if site and address else ""
