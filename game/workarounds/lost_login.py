"""Evennia 5 and 6 forget a browser's login if they have anything to send it while its link is down.

A phone that slept through an opponent's move would wake to the login screen.
"""

from typing import Any


class KeptLogin:
    """Put it first among a websocket protocol's bases."""

    nonce: Any

    def disconnect(self: Any, reason: str | None = None) -> None:
        if hasattr(self, "websocket_close_code"):  # Evennia sets it only for a broken link.
            self.nonce = None  # It forgets the login only if this matches the session's.
        super().disconnect(reason)  # type: ignore[misc]
