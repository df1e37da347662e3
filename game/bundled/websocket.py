"""The webclient's two ways in: a websocket, and polling where there can be none.

Each hands the Server its browser's cookie, and only if the page is one of the game's own.
"""

from hashlib import sha256
from typing import Any

from autobahn.websocket.types import ConnectionDeny
from django.conf import settings
from django.http import parse_cookie
from evennia.server.portal.webclient import WebSocketClient
from evennia.server.portal.webclient_ajax import AjaxWebClient, AjaxWebClientSession

from parley.bundled.account.connections import BROWSER
from parley.server.conf import floods

ELSEWHERE = (
    "Only this game's own pages may connect. Its owner lists others in CSRF_TRUSTED_ORIGINS."
)


def _is_ours(origin: str | None, host: str | None) -> bool:
    """A browser always names the page's origin. Other clients have nobody's cookie."""
    if not origin or origin in settings.CSRF_TRUSTED_ORIGINS:
        return True
    name = (host or "").removesuffix(f":{settings.WEBSOCKET_CLIENT_PORT}")
    ours = [host, *(f"{name}:{port}" for port, _ in settings.WEBSERVER_PORTS)]
    return origin.partition("://")[2] in ours


class _Browser:
    """The Portal leaves the website's session alone, where Evennia would note the login again."""

    cookies: str
    server_data: dict[str, Any]

    def init_session(self, *args: Any) -> None:
        super().init_session(*args)  # type: ignore[misc]
        self.server_data[BROWSER] = parse_cookie(self.cookies).get(settings.SESSION_COOKIE_NAME, "")

    def get_client_session(self) -> None:
        return None


class BrowserSocket(floods.Unknown, _Browser, WebSocketClient):
    peer: Any
    failedByMe: bool  # noqa: N815
    openHandshakeTimeout = 0  # noqa: N815 (each timeout would be a line in the log)

    def onConnect(self, request: Any) -> Any:  # noqa: N802
        if not _is_ours(request.headers.get("origin"), request.headers.get("host")):
            raise ConnectionDeny(ConnectionDeny.FORBIDDEN, ELSEWHERE)
        self.cookies = request.headers.get("cookie", "")
        self.known()
        return super().onConnect(request)

    def onMessageFrameBegin(self, length: int) -> None:  # noqa: N802
        """Autobahn's own limit would hold for what we send too, and gives the player no reason."""
        super().onMessageFrameBegin(length)
        if self.message_data_total_length > floods.largest() and not self.failedByMe:
            self.sessionhandler.data_out(self, text=[[floods.too_large()], {}])
            self.failedByMe = True
            self.sendCloseFrame(self.CLOSE_STATUS_CODE_MESSAGE_TOO_BIG)
            self.dropConnection()

    def onClose(self, *_: Any) -> None:  # noqa: N802
        """Evennia would keep the session of a broken link until it has something to send."""
        if hasattr(self, "sessionhandler"):  # The handshake may have failed.
            self.sessionhandler.disconnect(self)


class BrowserPoll(_Browser, AjaxWebClientSession):
    client: Any

    @property
    def cookies(self) -> str:  # type: ignore[override]
        return str(self.client.cookies)


class BrowserPolls(AjaxWebClient):
    client_protocol = BrowserPoll

    def get_client_sessid(self, request: Any) -> str:
        """The page's own secret, in a form that Evennia can't take for the key of a session."""
        named = (b"".join(request.args.get(name, ())) for name in (b"csessid", b"cuid"))
        return sha256(b" ".join(named)).hexdigest()

    def get_client_page_id(self, request: Any) -> str:
        return ""

    def render_POST(self, request: Any) -> Any:  # noqa: N802
        if not _is_ours(request.getHeader("origin"), request.getHeader("host")):
            request.setResponseCode(403)
            return ELSEWHERE.encode()
        self.cookies = request.getHeader("cookie") or ""
        return super().render_POST(request)
