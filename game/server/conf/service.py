"""The Portal's service: Evennia's, with each player's own address passed on to the Server."""

from django.conf import settings
from evennia.server.portal.service import EvenniaPortalService
from twisted.application.internet import TCPServer
from twisted.web.server import Site

from parley.web import conf
from parley.workarounds.forged_address import AddressedRequest

from .listen import LOOPBACK
from .proxied import ProxiedFactory


class PortalService(EvenniaPortalService):
    def register_webserver(self) -> None:
        super().register_webserver()
        for service in self.services:
            if isinstance(service, TCPServer) and isinstance(site := service.args[1], Site):
                site.requestFactory = AddressedRequest

    def register_plugins(self) -> None:
        """The last step before the ports open, whether or not plain telnet is on."""
        if conf.TLS_TELNET_PORT():
            port = settings.PROXIED_TELNET_PORT
            TCPServer(port, ProxiedFactory(), interface=LOOPBACK).setServiceParent(self)
        super().register_plugins()
