"""The Portal holds nothing back, from the Server or from a player."""

import socket
from contextlib import closing

import pytest
from django.conf import settings
from django.utils.module_loading import import_string
from evennia.server.portal.telnet import TelnetProtocol
from twisted.internet import reactor, tcp
from twisted.protocols.policies import ProtocolWrapper


@pytest.fixture
def ends():
    """The two ends of a connection on loopback."""
    with (
        socket.create_server(("127.0.0.1", 0)) as listener,
        socket.create_connection(listener.getsockname(), timeout=30) as far,
        closing(listener.accept()[0]) as near,
    ):
        yield near, far


def test_the_portal_turns_off_nagles_algorithm(ends):
    near, _ = ends
    link = import_string(settings.AMP_SERVER_PROTOCOL_CLASS)()
    link.factory = type("Factory", (), {"broadcasts": []})
    link.transport = tcp.Connection(near, link, reactor)
    assert not link.transport.getTcpNoDelay()
    link.connectionMade()
    assert link.transport.getTcpNoDelay()


@pytest.mark.parametrize("wrapped", [False, True], ids=["telnet", "under TLS"])
def test_a_players_socket_has_it_off_too(ends, wrapped, monkeypatch):
    near, _ = ends
    greeted = []
    monkeypatch.setattr(TelnetProtocol, "connectionMade", lambda self: greeted.append(self))
    player = import_string(settings.TELNET_PROTOCOL_CLASS)()
    connection = tcp.Connection(near, player, reactor)
    wrapper = ProtocolWrapper(None, player)
    wrapper.transport = connection
    player.transport = wrapper if wrapped else connection
    player.connectionMade()
    assert connection.getTcpNoDelay()
    assert greeted == [player]
