"""Links for use outside the game. Each is "" where the game has no such page, or no address."""

from typing import Any

from django.urls import NoReverseMatch, reverse

from parley.core import conf


def to(route: str, *args: Any) -> str:
    site = conf.SITE_URL()
    try:
        return site.rstrip("/") + reverse(route, args=args) if site else ""
    except NoReverseMatch:  # A host need not include Parley's pages, nor keep the webclient.
        return ""


def page(noun: str, number: int) -> str:
    return to(f"parley:{noun}", number)


def play() -> str:
    return to("webclient:index")


def unsubscribe(token: str) -> str:
    return to("parley:unsubscribe", token)
