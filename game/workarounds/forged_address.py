"""Evennia 5 and 6 believe any visitor's X-Forwarded-For, and know no address for one without it.

The Portal passes a request to the Server as it came. So every honest visitor would seem to be at
127.0.0.1 and share one throttle, and a dishonest one could step round a ban or frame a neighbour.
Evennia's HTTP channel also takes the first address that a proxy names for the connection's own, so
use Twisted's instead.
"""

from typing import Any

from django.conf import settings
from evennia.utils.utils import match_ip
from twisted.web.server import Request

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
