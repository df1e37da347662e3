"""Faults of the Portal."""

import re
import time
from collections import deque
from typing import Any

from django.conf import settings
from evennia.server.portal.portalsessionhandler import _CONNECTION_QUEUE
from evennia.utils.utils import match_ip
from twisted.internet import reactor
from twisted.web.server import Request

# The Portal of Evennia 5 and 6 drops what comes faster than `MAX_COMMAND_RATE`, as a paste does.
# It loses all that a connection sends while `MAX_CONNECTION_RATE` keeps it in the queue, such as
# GMCP's `Core.Supports`, by passing it to a Server that has yet to hear of that connection.
# Nor does it tell the Server of a line that it drops for its length.

#: The input function through which the Server hears that a line was too long.
DROPPED = "parley_dropped"
PAUSE_SECONDS = 0.05


def pace(handler: Any, most_waiting: int) -> None:
    """Put `Pacing` in front of a running Portal's session handler, whatever its class."""
    if not isinstance(handler, Pacing):
        handler.__class__ = type(type(handler).__name__, (Pacing, type(handler)), {})
    handler.most_waiting = most_waiting


class _Backlog(deque[dict[str, Any]]):
    size = 0


class Pacing:
    """Put it first among a Portal session handler's bases. Input then waits for its turn.

    The Server gets no more in a second than before, and gets it in order.
    """

    #: How many bytes may wait for one connection. Any more are dropped, with Evennia's warning.
    most_waiting: int

    def data_in(self: Any, session: Any, **message: Any) -> None:
        if not session:
            return
        backlog = vars(session).setdefault("parley_backlog", _Backlog())
        if not backlog and self._has_turn(session):
            self._relay(session, message)
        elif backlog.size > self.most_waiting:
            self.data_out(session, text=[[settings.COMMAND_RATE_WARNING], {}])
        else:
            backlog.append(message)
            backlog.size += _size(message)
            if len(backlog) == 1:
                self._come_back(session, backlog)

    def disconnect(self: Any, session: Any) -> None:
        """What a player sent before they hung up is still run."""
        # A broken websocket can't be waited for, since the one that replaces it takes its number.
        broken = hasattr(session, "websocket_close_code")
        waiting = not broken and vars(session).get("parley_backlog")
        if waiting and session.logged_in and self.get(session.sessid) is session:
            reactor.callLater(PAUSE_SECONDS, self.disconnect, session)  # type: ignore[attr-defined]
        else:
            super().disconnect(session)  # type: ignore[misc]

    def _has_turn(self, session: Any) -> bool:
        """Evennia counts a connection's messages afresh once a second has passed."""
        if not getattr(session, "server_connected", True):
            return False
        since = time.time() - getattr(session, "command_counter_reset", 0)
        return bool(since > 1 or session.command_counter + 1 < settings.MAX_COMMAND_RATE)

    def _come_back(self, session: Any, backlog: _Backlog) -> None:
        reactor.callLater(PAUSE_SECONDS, self._drain, session, backlog)  # type: ignore[attr-defined]

    def _drain(self: Any, session: Any, backlog: _Backlog) -> None:
        if self.get(session.sessid) is not session and session not in _CONNECTION_QUEUE:
            return
        try:
            while backlog and self._has_turn(session):
                backlog.size -= _size(backlog[0])
                self._relay(session, backlog.popleft())
        finally:
            if backlog:
                self._come_back(session, backlog)

    def _relay(self, session: Any, message: dict[str, Any]) -> None:
        relay, text = super().data_in, message.get("text")  # type: ignore[misc]
        relay(session, **message)
        if isinstance(text, bytes | str) and 0 < settings.MAX_CHAR_LIMIT < len(text):
            relay(session, **{DROPPED: [[], {}]})


def _size(message: dict[str, Any]) -> int:
    """Even an empty line takes room."""
    text = message.get("text")
    return 20 + len(text if isinstance(text, bytes) else repr(message))


# The Portal of Evennia 5 and 6 admits no connection for as long as they come too fast.
# Each one that it queues restarts the wait for all the others.


class KeepsItsTurn:
    """Put it first among a Portal session handler's bases."""

    connection_last: float

    def connect(self: Any, session: Any) -> None:
        last, admitted = self.connection_last, len(self)
        super().connect(session)  # type: ignore[misc]
        if len(self) == admitted:
            self.connection_last = last


# Twisted and the Portal of Evennia 5 and 6 time their waits by a clock that can be set back.
# Every timer would then stand still, and nobody could connect, until the clock had caught up.


def steady_the_timers() -> None:
    offset = time.time() - time.monotonic()
    vars(reactor)["seconds"] = lambda: time.monotonic() + offset


def release_throttles(sessions: Any) -> None:
    now = time.time()
    sessions.connection_last = min(sessions.connection_last, now)
    for session in sessions.values():
        if getattr(session, "command_counter_reset", 0) > now:
            session.command_counter_reset = now


# Evennia 5 and 6 leave Nagle's algorithm on, but for websockets.
# A message that closely follows another then waits some 40 ms for the far end's acknowledgement.
# The bundled game turns it off for telnet, TLS and the Portal's link to the Server. SSH keeps it.


class NoDelay:
    """Put it first among the bases of a Twisted protocol, whose socket then sends at once."""

    transport: Any

    def connectionMade(self) -> None:  # noqa: N802
        self.transport.setTcpNoDelay(True)
        super().connectionMade()  # type: ignore[misc]


# After Ctrl-D, Ctrl-Z or Ctrl-\, the telnet of Twisted 24 (Evennia 5 and 6) reads no more.

# A doubled IAC is data and stays. IAC before EOF, SUSP or ABORT goes.
_SIGNALS = re.compile(rb"(\xff\xff)|\xff[\xec-\xee]")


def without_signals(data: bytes) -> bytes:
    return _SIGNALS.sub(rb"\1", data)


# Evennia 5 and 6 believe any visitor's X-Forwarded-For, and know no address for one without it. The
# Portal passes a request to the Server as it came. So every honest visitor would seem to be at
# 127.0.0.1 and share one throttle, and a dishonest one could step round a ban or frame a neighbour.
# Evennia's HTTP channel also takes the first address that a proxy names for the connection's own,
# so use Twisted's instead.

_HEADER = b"x-forwarded-for"


class AddressedRequest(Request):
    """A request to the Portal. The header is left holding one address, which is the true one."""

    def process(self) -> None:
        headers = self.requestHeaders
        claimed = b",".join(headers.getRawHeaders(_HEADER, [])).decode("latin-1").split(",")
        peer: Any = self.getClientAddress()
        address = peer.host
        # Each proxy of the owner's vouches for the one address that it added.
        while claimed and any(match_ip(address, proxy) for proxy in settings.UPSTREAM_IPS):
            address = claimed.pop().strip() or address
        for name, _ in list(headers.getAllRawHeaders()):
            if name.lower().replace(b"_", b"-") == _HEADER:  # WSGI spells both alike.
                headers.removeHeader(name)
        headers.setRawHeaders(_HEADER, [address.encode("latin-1")])
        super().process()
