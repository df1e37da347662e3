"""The colour markup that a host has added to Evennia's own, such as MUX's `%cr` and `%r`."""

import re
from functools import cache
from typing import Any

from django.conf import settings
from django.core.signals import setting_changed
from django.dispatch import receiver


@cache
def pattern() -> re.Pattern[str] | None:
    """Matches the first character of each of the host's codes. None if it has none."""
    maps = (*settings.COLOR_ANSI_EXTRA_MAP, *settings.COLOR_ANSI_XTERM256_BRIGHT_BG_EXTRA_MAP)
    codes = [re.escape(code) for code, _ in maps]
    for kind in ("FG", "BG", "GFG", "GBG"):
        codes += getattr(settings, f"COLOR_XTERM256_EXTRA_{kind}")
    return re.compile(f"(?=({'|'.join(codes)})).", re.DOTALL) if codes else None


@receiver(setting_changed)
def _forget(**_: Any) -> None:
    pattern.cache_clear()


def disarmed(text: str, codes: re.Pattern[str], *, screenreader: bool = False) -> str:
    """Split each code with a colour reset, which shows as nothing.

    For a screen reader Evennia parses twice, and in between drops rules such as `--`, which would
    join what stood around them. A code of one character can't be split, and becomes `?`.
    """
    if screenreader:
        text = re.sub(settings.SCREENREADER_REGEX_STRIP, " ", text, flags=re.MULTILINE)
    reset = "||n" if screenreader else "|n"
    return codes.sub(lambda found: found[0] + reset if len(found[1]) > 1 else "?", text)
