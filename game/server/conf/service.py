"""The Portal's service: Evennia's, with limits, and each player's own address passed on."""

import resource
from contextlib import suppress

from django.conf import settings
from evennia.server.portal.service import EvenniaPortalService
from twisted.application.internet import TCPServer
from twisted.web.server import Site

from parley.web import conf

from .listen import LOOPBACK
from .proxied import ProxiedFactory
from .website import BoundedChannel, BoundedRequest


class PortalService(EvenniaPortalService):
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
