"""Addresses of scripts and styles that change with their contents.

Evennia sends static files with no lifetime, so a browser guesses one, and keeps them for days.
"""

import json
import zlib
from pathlib import Path
from urllib.parse import urljoin

from django import template
from django.conf import settings
from django.contrib.staticfiles import finders
from django.templatetags.static import static
from django.utils.safestring import mark_safe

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
