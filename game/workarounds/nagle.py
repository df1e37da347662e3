"""Evennia 5 and 6 leave Nagle's algorithm on, but for websockets.

A message that closely follows another then waits some 40 ms for the far end's acknowledgement.

The bundled game turns it off for telnet, TLS and the Portal's link to the Server. SSH keeps it.
"""

from typing import Any


class NoDelay:
    """Put it first among the bases of a Twisted protocol, whose socket then sends at once."""

    transport: Any

    def connectionMade(self) -> None:  # noqa: N802
        self.transport.setTcpNoDelay(True)
        super().connectionMade()  # type: ignore[misc]
