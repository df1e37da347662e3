"""The Portal's telnet protocol. Evennia builds its protocol for TLS on this one."""

from evennia.server.portal.telnet import TelnetProtocol

from parley.workarounds.nagle import NoDelay
from parley.workarounds.telnet_signals import without_signals


class ForgivingTelnet(NoDelay, TelnetProtocol):
    def dataReceived(self, data: bytes) -> None:  # noqa: N802
        super().dataReceived(without_signals(data))
