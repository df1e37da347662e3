"""The Portal's telnet protocol. Evennia builds its protocol for TLS on this one."""

from evennia.server.portal.telnet import TelnetProtocol

from parley.workarounds.nagle import NoDelay
from parley.workarounds.telnet_signals import without_signals

from . import floods


class ForgivingTelnet(NoDelay, TelnetProtocol):
    def dataReceived(self, data: bytes) -> None:  # noqa: N802
        super().dataReceived(without_signals(data))
        # Twisted gathers a GMCP message in `commands`, and Evennia a line in `line_buffer`.
        if len(getattr(self, "commands", ())) + len(self.line_buffer) > floods.largest():
            self.disconnect(floods.too_large())
