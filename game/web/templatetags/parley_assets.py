"""The website's tags: what a page calls things, its links, and the addresses of its files.

Evennia sends static files with no lifetime, so a browser guesses one, and keeps them for days. An
address therefore changes with its file's contents.
"""

import json
import zlib
from pathlib import Path
from typing import Any
from urllib.parse import urljoin

from django import template
from django.conf import settings
from django.contrib.staticfiles import finders
from django.templatetags.static import static
from django.utils.safestring import mark_safe

from parley.core.settings.renaming import renamed
from parley.post import links

from ..adapter import WebGame, web_games

register = template.Library()
MODULES = Path(__file__).parents[1] / "static/parley/webclient"


@register.simple_tag
def asset(name: str) -> str:
    """Like `static`. The copy that is served counts, which may be the owner's own."""
    collected = Path(settings.STATIC_ROOT or "", name)
    file = collected if collected.is_file() else finders.find(name)
    return f"{static(name)}?v={zlib.crc32(Path(file).read_bytes()):x}" if file else static(name)


@register.simple_tag
def webclient_imports() -> str:
    """An import map, which gives such an address to each module that another imports."""
    names = sorted(file.name for file in MODULES.glob("*.js"))
    main = static("parley/webclient/main.js")
    imports = {urljoin(main, name): asset(f"parley/webclient/{name}") for name in names}
    return mark_safe(json.dumps({"imports": imports}))


@register.inclusion_tag("parley/parts/join.html")
def parley_join(noun: str, plural: str, number: int, by_invitation: bool) -> dict[str, Any]:
    """A link to the game on the playing page or, in a game without a webclient, the command."""
    link = links.play_path(plural, number)
    return {"noun": noun, "number": number, "by_invitation": by_invitation, "link": link}


@register.simple_tag
def parley_sign_ups() -> bool:
    """May a visitor make an account?"""
    return bool(settings.NEW_ACCOUNT_REGISTRATION_ENABLED)


@register.simple_tag
def parley_link(game: Any, kind: str, number: int) -> str:
    """The address of a turn, a conflict or a note, on this page or on its own."""
    anchor = f"{kind}-{number}"
    return f"#{anchor}" if anchor in game.anchors else f"?{kind}={number}#{anchor}"


@register.filter(name="renamed")
def renamed_filter(command: str) -> str:
    return renamed(command)


@register.simple_tag
def parley_games() -> list[WebGame]:
    return web_games()
