"""Evennia 5 and 6 drop their notice that an Ajax connection is closed, if it follows any text.

The page then looks connected, and waits for ever.
"""

from typing import Any


def announce_close(session: Any, reason: str) -> None:
    """Call it before any farewell: only the first message finds the client's poll open."""
    if session.protocol_key.startswith("ajax"):
        session.data_out(connection_close={"reason": reason})
