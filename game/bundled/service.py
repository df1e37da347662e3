"""The Portal's service: Evennia's, with limits, and each player's own address."""

import re
import resource
from contextlib import suppress
from typing import Any

import evennia
from django.conf import settings
from django.db import connections
from django.db.backends.signals import connection_created
from evennia.server.portal.service import EvenniaPortalService
from evennia.server.portal.telnet import TelnetServerFactory
from evennia.utils.utils import class_from_module
from twisted.application.internet import TCPServer
from twisted.internet import reactor
from twisted.internet.protocol import Protocol
from twisted.internet.task import LoopingCall
from twisted.web.http import HTTPChannel
from twisted.web.server import Site

from parley.server.conf import floods
from parley.server.conf.listen import LOOPBACK
from parley.web import conf
from parley.workarounds import portal
from parley.workarounds.portal import AddressedRequest

# Telnet from a proxy, which names the player's address in a first line: the PROXY protocol. Whoever
# can write that line can claim any address. So it has a port of its own, always on loopback, and on
# the ordinary port such a line is only a mistyped command. Twisted's wrapper for the protocol won't
# do: it starts telnet before the line has come, and Evennia notes the address at the start.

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


# The Portal's end of the website, which reads a whole request before the Server sees any.


class BoundedRequest(AddressedRequest):
    channel: Any
    content: Any

    def gotLength(self, length: int | None) -> None:  # noqa: N802
        super().gotLength(0)  # So that it is kept in memory, and takes no file.
        self._refuse_over(length or 0)

    def handleContentChunk(self, data: bytes) -> None:  # noqa: N802
        if not self._refuse_over(self.content.tell() + len(data)):
            super().handleContentChunk(data)

    def process(self) -> None:
        if not self.channel.transport.disconnecting:
            super().process()

    def finish(self) -> None:
        """Twisted's proxy would log a traceback for each visitor who leaves without the reply."""
        if self.channel:
            super().finish()

    def _refuse_over(self, size: int) -> bool:
        if size > floods.largest() and not self.channel.transport.disconnecting:
            body = floods.too_large().encode()
            headers = [(b"Content-Type", b"text/plain"), (b"Content-Length", b"%d" % len(body))]
            self.channel.writeHeaders(b"HTTP/1.1", b"413", b"Content Too Large", headers)
            self.channel.write(body)
            self.channel.loseConnection()
        return bool(self.channel.transport.disconnecting)


class BoundedChannel(floods.Unknown, HTTPChannel):
    pass


# The Portal's service: Evennia's, with limits, and each player's own address passed on.


class PortalService(EvenniaPortalService):
    #: Whether the last order, from anyone, was to start the Server rather than to stop it.
    server_wanted = False

    def privilegedStartService(self) -> None:  # noqa: N802
        portal.steady_the_timers()
        LoopingCall(portal.release_throttles, evennia.PORTAL_SESSION_HANDLER).start(1)
        connection_created.connect(_close_soon)
        _close_soon()
        super().privilegedStartService()

    def register_webserver(self) -> None:
        super().register_webserver()
        for service in self.services:
            if isinstance(service, TCPServer) and isinstance(site := service.args[1], Site):
                vars(site).update(protocol=BoundedChannel, requestFactory=BoundedRequest)

    def register_plugins(self) -> None:
        """The last step before the ports open, whether or not plain telnet is on."""
        with suppress(ValueError):  # Each connection is a file, and many systems begin with 1,024.
            _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
            resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))
        if conf.TLS_TELNET_PORT():
            port = settings.PROXIED_TELNET_PORT
            TCPServer(port, ProxiedFactory(), interface=LOOPBACK).setServiceParent(self)
        super().register_plugins()


def _close_soon(**_: Any) -> None:
    """The Portal seldom needs the database, and a kept connection would die with a restart."""
    reactor.callLater(0, connections.close_all)  # type: ignore[attr-defined]
