"""A telnet connection light enough to time a reply, and to run by the hundred."""

import asyncio
import re
import socket
import time

from tests.support.mudclient import GMCP, IAC, SB, SE

PATIENCE = 60  # seconds

#: Ends each message, since our client refuses to have it suppressed.
_GO_AHEAD = b"\xff\xf9"
_NOT_TEXT = re.compile(rb"\x1b\[[0-9;]*[A-Za-z]|\xff[\xf1\xf9]|\r")
_QUICK_ACK = getattr(socket, "TCP_QUICKACK", None)
_MOST_UNREAD = 1 << 16


def _gmcp(message):
    return bytes([IAC, SB, GMCP]) + message.encode() + bytes([IAC, SE])


class WrongReply(Exception):
    """The game did not answer as it does to a move that was made."""


class Wire(asyncio.Protocol):
    """One player, already logged in."""

    def __init__(self, name, sock):
        self.name, self._sock = name, sock
        self._unread = b""
        self._wanted = self._answer = None
        #: When a line was last sent, and when anything last arrived.
        self.sent_at = self.heard_at = 0

    @classmethod
    async def adopt(cls, name, client):
        """Take over a `MudClient`'s socket."""
        loop = asyncio.get_running_loop()
        _, wire = await loop.create_connection(lambda: cls(name, client.sock), sock=client.sock)
        return wire

    def connection_made(self, transport):
        self._transport = transport

    def close(self):
        self._transport.abort()

    def data_received(self, data):
        self.heard_at = time.perf_counter()
        if _QUICK_ACK:  # Else the Portal holds back a reply's second packet for 40 ms.
            self._sock.setsockopt(socket.IPPROTO_TCP, _QUICK_ACK, 1)
        self._unread += data
        if self._answer is None or self._answer.done():
            self._unread = self._unread[-_MOST_UNREAD:]
        elif self._wanted.search(text := self._text()):
            self._unread = b""
            self._answer.set_result((text, self.heard_at))

    def _text(self):
        """The messages that have arrived whole."""
        whole = self._unread.rpartition(_GO_AHEAD)[0]
        return _NOT_TEXT.sub(b"", whole).decode(errors="replace")

    async def ask(self, line, pattern, patience=PATIENCE):
        """Send a line. Returns the reply, and the seconds until it matched `pattern`."""
        return await self._exchange(line.encode() + b"\r\n", pattern, patience)

    async def call(self, message, pattern):
        """Like `ask`, for a message of GMCP."""
        return await self._exchange(_gmcp(message), pattern, PATIENCE)

    def send(self, message):
        """A message of GMCP that has no answer."""
        self._transport.write(_gmcp(message))

    async def settle(self):
        """Wait until the game has finished with all that was sent before."""
        await self.call('Echo "fence"', r"Echo returns.*\n")

    async def overheard(self, pattern):
        """Wait for news of another player's move."""
        if not re.search(pattern, self._text(), re.DOTALL):
            await self._await(pattern, PATIENCE, "no notice")
        self._unread = b""

    async def _exchange(self, data, pattern, patience):
        self._unread = b""
        self.sent_at = time.perf_counter()
        self._transport.write(data)
        text, arrived = await self._await(pattern, patience, data[:80])
        return text, arrived - self.sent_at

    async def _await(self, pattern, patience, cause):
        self._wanted = re.compile(pattern, re.DOTALL)
        self._answer = asyncio.get_running_loop().create_future()
        try:
            async with asyncio.timeout(patience):
                return await self._answer
        except TimeoutError:
            raise WrongReply(
                f"{self.name}: {cause!r}: expected {pattern!r}, and got:\n{self._text()[-1500:]}"
            ) from None
