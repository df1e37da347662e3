"""Refusing a line that came in another encoding than its connection's. Nothing is guessed."""

import re
from typing import Any

from parley.core.errors import Refusal

from ..output.client import Client

#: Latin-1 reads any byte. Where Windows has its quotes and dashes, it has these controls.
_CONTROLS = re.compile("[\x80-\x9f]")


def misread(session: Any, typed: str) -> bool:
    """Evennia's Portal passes on a telnet line that it can't decode as "", with no line end."""
    if not typed:
        return bool(session.protocol_key.startswith("telnet"))
    suspect = not typed.isascii() and _CONTROLS.search(typed)
    return bool(suspect and session and Client.of(session).encoding != "utf-8")


def refusal(session: Any, *, escape: str = "") -> Refusal:
    """`escape` is what must go before a command."""
    encoding = Client.of(session).encoding
    others = [f"{escape}option ENCODING={each}" for each in ("cp1252", "utf-8") if each != encoding]
    return Refusal(
        f"That line is not in {encoding}, so nothing was done or stored. Name your client's "
        f"encoding, as in {others[0]}, and send it again. Windows clients often use cp1252.",
        *others,
    )
