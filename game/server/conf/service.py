"""The Portal's service: Evennia's, with limits, and each player's own address passed on."""

import resource
from contextlib import suppress
from typing import Any

import evennia
from django.conf import settings
from django.db import connections
from django.db.backends.signals import connection_created
from evennia.server.portal.service import EvenniaPortalService
from twisted.application.internet import TCPServer
from twisted.internet import reactor
from twisted.internet.task import LoopingCall
from twisted.web.server import Site

from parley.web import conf
from parley.workarounds import wall_clock

from .listen import LOOPBACK
from .proxied import ProxiedFactory
from .website import BoundedChannel, BoundedRequest


class PortalService(EvenniaPortalService):
    #: Whether the last order, from anyone, was to start the Server rather than to stop it.
    server_wanted = False

    def privilegedStartService(self) -> None:  # noqa: N802
        wall_clock.steady_the_timers()
        LoopingCall(wall_clock.release_throttles, evennia.PORTAL_SESSION_HANDLER).start(1)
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
