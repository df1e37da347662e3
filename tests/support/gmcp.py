"""A telnet client that speaks GMCP."""

import json
import re
from contextlib import ExitStack

from .mudclient import DO, GMCP, IAC, SB, SE, MudClient


class GmcpClient(MudClient):
    def __init__(self, game, **options):
        self._stream = b""
        super().__init__(port=game.port, timeout=60, accept=[GMCP], **options)

    def _feed(self, data):
        self._stream += data
        super()._feed(data)

    def gmcp(self, message):
        self.sock.sendall(bytes([IAC, SB, GMCP]) + message.encode() + bytes([IAC, SE]))

    def received(self, package="Parley.Panel"):
        # A panel follows its command by one turn of the reactor, so it may follow the first fence.
        self.sync()
        self.sync()
        pattern = rb"\xff\xfa\xc9%s (.*?)\xff\xf0" % package.encode()
        return [json.loads(found) for found in re.findall(pattern, self._stream)]


def assert_each_is_heard_in_a_rush(game):
    """Clients connect at once, so all but the first are queued, and speak without waiting."""
    with ExitStack() as stack:
        clients = [stack.enter_context(GmcpClient(game, greeting=None)) for _ in range(5)]
        for client in clients:
            client.sock.sendall(bytes([IAC, DO, GMCP]))
            client.gmcp('Core.Supports.Set ["Parley 1"]')
        clients.pop(2).close()  # One gives up while it waits.
        for client in clients:
            client.expect("connect <username>")
            assert [panel["logged_in"] for panel in client.received()] == [False]
