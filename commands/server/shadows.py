"""Naming a host's own `wars` or `oaths`, which Python can't tell from Parley's."""

from importlib.util import find_spec
from pathlib import Path

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured

import parley


def refuse_shadows() -> None:
    """Whichever Python finds first hides the other, and the first error would name neither."""
    beside = Path(parley.__file__).resolve().parents[1]
    for name in ("wars", "oaths"):
        spec, folder = find_spec(name), Path(settings.GAME_DIR, name).resolve()
        found = [Path(spec.origin).resolve()] if spec and spec.origin else []
        for file in [*found, *folder.glob("*.py")]:
            if file.parent != beside / name:
                theirs = file.parent if file.parent.name == name else file
                raise ImproperlyConfigured(
                    f"Parley needs the top-level name '{name}', and this game has its own: "
                    f"{theirs}. Move it, to world/{theirs.name} say, and change what imports it. "
                    "Parley's hosting guide has the steps."
                )
