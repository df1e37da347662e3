"""The Portal's limits on what anyone may make it hold, and its telnet, which keeps them."""

from collections import Counter
from collections.abc import Mapping
from typing import Any, ClassVar, TypeVar

from evennia.server.portal.telnet import TelnetProtocol

from parley.core.settings import conf
from parley.workarounds.portal import NoDelay, without_signals

T = TypeVar("T")

#: Connections that have not logged in: in all, and from one address. A table of twelve fits twice.
MOST_AT_LOGIN, MOST_AT_LOGIN_EACH = 200, 24
#: Connections to the website, and to the websocket before its handshake.
MOST_UNKNOWN = 400


def largest() -> int:
    """In bytes, of any message or request. A whole section fits, however a form encodes it."""
    return 16 * max(conf.SECTION_LENGTH(), conf.STATEMENT_LENGTH())


def too_large() -> str:
    return f"That is over the limit of {largest():,} bytes, so none of it was read."


def crowded_out(addresses: Mapping[T, str], most: int, most_each: int) -> T | None:
    """If there are too many, the oldest connection of the address that has most.

    So a flood pushes out its own connections, and a newcomer always finds room.
    """
    counts = Counter(addresses.values())
    top = max(counts.values(), default=0)
    if len(addresses) <= most and top <= most_each:
        return None
    return next(each for each, address in addresses.items() if counts[address] == top)


class Unknown:
    """Put it first among a protocol's bases. Its connection is counted until it is `known`."""

    transport: Any
    _all: ClassVar[dict["Unknown", str]] = {}

    def connectionMade(self) -> None:  # noqa: N802
        super().connectionMade()  # type: ignore[misc]
        self._all[self] = self.transport.getPeer().host
        if oldest := crowded_out(self._all, MOST_UNKNOWN, MOST_UNKNOWN):
            oldest.known()
            oldest.transport.abortConnection()

    def known(self) -> None:
        self._all.pop(self, None)

    def connectionLost(self, reason: Any = None) -> None:  # noqa: N802
        self.known()
        super().connectionLost(reason)  # type: ignore[misc]


class ForgivingTelnet(NoDelay, TelnetProtocol):
    def dataReceived(self, data: bytes) -> None:  # noqa: N802
        super().dataReceived(without_signals(data))
        # Twisted gathers a GMCP message in `commands`, and Evennia a line in `line_buffer`.
        if len(getattr(self, "commands", ())) + len(self.line_buffer) > largest():
            self.disconnect(too_large())
