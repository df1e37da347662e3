"""The Portal's telnet protocol."""

import re

from evennia.server.portal.telnet import TelnetProtocol

# A doubled IAC is data and stays. IAC before EOF, SUSP or ABORT goes.
_SIGNALS = re.compile(rb"(\xff\xff)|\xff[\xec-\xee]")


class ForgivingTelnet(TelnetProtocol):
    """Ignores Ctrl-D, Ctrl-Z and Ctrl-\\, after any of which Twisted would read nothing more."""

    def dataReceived(self, data: bytes) -> None:  # noqa: N802
        super().dataReceived(_SIGNALS.sub(rb"\1", data))
