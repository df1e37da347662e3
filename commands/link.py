"""The Server's link to the Portal, which holds the players' connections."""

from typing import Any

import evennia


def push() -> None:
    """Send what is queued now. Twisted would hold it until the command in hand has returned.

    If the link is full or broken, Twisted finds that out at its own next write.
    """
    service: Any = evennia.EVENNIA_SERVER_SERVICE
    transport = getattr(service.amp_protocol, "transport", None)
    if transport and transport.connected and not transport.disconnecting:
        transport.doWrite()
