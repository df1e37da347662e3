"""The link between the Server and the Portal holds nothing back."""

import socket
from contextlib import closing

import pytest
from django.conf import settings
from django.utils.module_loading import import_string
from twisted.internet import protocol, reactor, tcp

from tests.support.world import WORLD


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


def test_the_movers_reply_has_left_before_the_others_are_told(cast, ends, monkeypatch):
    near, far = ends
    mira, tomas = cast("Mira"), cast("Tomas")
    transport = tcp.Connection(near, protocol.Protocol(), reactor)
    transport.connected, arrived = True, []

    def send(session, **_):
        if session is mira.session:
            transport.write(b"Mira's reply")
        elif session is tomas.session:
            arrived.append(far.recv(100))

    monkeypatch.setattr(WORLD.portal, "transport", transport, raising=False)
    monkeypatch.setattr(WORLD.portal, "send_MsgServer2Portal", send)
    mira.do("+war/begin Tomas")
    assert arrived == [b"Mira's reply"]
