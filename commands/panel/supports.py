"""GMCP's standard way to ask for the panel: `Core.Supports.Set ["Parley 1"]`, or `Add`."""

from collections.abc import Callable
from functools import partial
from typing import Any

from . import feed

PACKAGES = ("parley", "parley.panel")


def install(inputs: dict[str, Any]) -> None:
    """Evennia's or the host's own functions of these names still run."""
    for verb in ("set", "add", "remove"):
        name = f"supports_{verb}"
        inputs[name] = partial(_supports, verb, inputs.get(name))


def _supports(
    verb: str, usual: Callable[..., None] | None, session: Any, /, *listed: Any, **options: Any
) -> None:
    if usual:
        usual(session, *listed, **options)
    if any(str(each).lower().partition(" ")[0] in PACKAGES for each in listed):
        feed.subscribe(session, verb != "remove" and feed.SUPPORTED)
    elif verb == "set" and feed.subscription(session) == feed.SUPPORTED:
        feed.subscribe(session, False)  # Set replaces the whole list.
