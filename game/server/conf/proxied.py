"""Telnet from a proxy, which names the player's address in a first line: the PROXY protocol.

Whoever can write that line can claim any address. So it has a port of its own, always on loopback,
and on the ordinary port such a line is only a mistyped command. Twisted's wrapper for the protocol
won't do: it starts telnet before the line has come, and Evennia notes the address at the start.
"""

import re
from typing import Any

import evennia
from django.conf import settings
from evennia.server.portal.telnet import TelnetServerFactory
from evennia.utils.utils import class_from_module
from twisted.internet.protocol import Protocol

_HEADER = re.compile(rb"PROXY TCP[46] ([0-9a-fA-F.:]+) [0-9a-fA-F.:]+ ([0-9]+) [0-9]+")
_LONGEST_HEADER = 107


class AwaitingHeader(Protocol):
    transport: Any
    _received = b""

    def dataReceived(self, data: bytes) -> None:  # noqa: N802
        self._received += data
        line, ended, rest = self._received.partition(b"\r\n")
        if ended and (header := _HEADER.fullmatch(line)):
            self.transport.client = (header[1].decode(), int(header[2]))
            telnet = self.transport.protocol = class_from_module(settings.TELNET_PROTOCOL_CLASS)()
            telnet.factory = self.factory
            telnet.makeConnection(self.transport)
            if rest:
                telnet.dataReceived(rest)
        elif ended or len(line) > _LONGEST_HEADER:
            self.transport.loseConnection()


class ProxiedFactory(TelnetServerFactory):
    protocol = AwaitingHeader
    noisy = False

    def __init__(self) -> None:
        self.sessionhandler = evennia.PORTAL_SESSION_HANDLER
