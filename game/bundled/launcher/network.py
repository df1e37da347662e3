"""The launcher's side of the game's ports: are they free, does it answer, and orders to it."""

import pickle
import socket
from contextlib import closing
from http import HTTPStatus
from http.client import HTTPConnection, HTTPException
from itertools import count

from django.conf import settings
from twisted.protocols import amp

from parley.bundled import health
from parley.bundled.launcher.processes import LaunchError, wait_until
from parley.server.conf.listen import LOOPBACK

RELEASE_SECONDS = 3

# Operations in Evennia's launcher protocol (evennia.server.portal.amp, which needs Django set up).
RELOAD_SERVER = chr(14)
START_SERVER = chr(15)
STOP_PORTAL = chr(16)
STOP_SERVER = chr(17)


# fmt: off
#: The Fetch standard's "bad ports", to which no browser connects.
BAD_PORTS = {
    1, 7, 9, 11, 13, 15, 17, 19, 20, 21, 22, 23, 25, 37, 42, 43, 53, 69, 77, 79, 87, 95, 101, 102,
    103, 104, 109, 110, 111, 113, 115, 117, 119, 123, 135, 137, 139, 143, 161, 179, 389, 427, 465,
    512, 513, 514, 515, 526, 530, 531, 532, 540, 548, 554, 556, 563, 587, 601, 636, 989, 990, 993,
    995, 1719, 1720, 1723, 2049, 3659, 4045, 4190, 5060, 5061, 6000, 6566, 6665, 6666, 6667, 6668,
    6669, 6679, 6697, 10080,
}
# fmt: on
_HANDSHAKE = {
    "Connection": "Upgrade",
    "Upgrade": "websocket",
    "Sec-WebSocket-Version": "13",
    "Sec-WebSocket-Key": "A" * 22 + "==",
}


def require_browser_ports() -> None:
    ports = [outer for outer, _ in settings.WEBSERVER_PORTS] if settings.WEBSERVER_ENABLED else []
    if _has_websocket() and not settings.WEBSOCKET_CLIENT_URL:
        ports.append(settings.WEBSOCKET_CLIENT_PORT)
    if bad := min(BAD_PORTS.intersection(ports), default=None):
        good = next(n for n in count(bad) if BAD_PORTS.isdisjoint((n + 1, n + 2)))
        raise LaunchError(
            f"Browsers refuse to connect to port {bad}, which the webclient would use.\n"
            f"Move the game with --port {good}."
        )


def require_free_ports() -> None:
    # A process that has just been ended may hold its ports for a moment longer.
    wait_until(lambda: not _port_in_the_way(), RELEASE_SECONDS)
    if problem := _port_in_the_way():
        raise LaunchError(
            f"{problem}\nStop whatever has it, or move the game with --port N. It uses N to N+9."
        )


def _port_in_the_way() -> str:
    for interface, port in _ports_needed():
        family = socket.AF_INET6 if ":" in interface else socket.AF_INET
        with socket.socket(family) as probe:
            probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
            try:
                probe.bind((interface, port))
            except OSError as error:
                return f"Port {port} can't be used: {error.strerror}."
    return ""


def _ports_needed() -> list[tuple[str, int]]:
    needed = []
    if settings.TELNET_ENABLED:
        needed += [(at, n) for at in settings.TELNET_INTERFACES for n in settings.TELNET_PORTS]
    if settings.WEBSERVER_ENABLED:
        for outer, inner in settings.WEBSERVER_PORTS:
            needed += [(at, outer) for at in settings.WEBSERVER_INTERFACES] + [(LOOPBACK, inner)]
    if _has_websocket():
        needed.append((settings.WEBSOCKET_CLIENT_INTERFACE, settings.WEBSOCKET_CLIENT_PORT))
    if getattr(settings, "PARLEY_TLS_TELNET_PORT", None):
        needed.append((LOOPBACK, settings.PROXIED_TELNET_PORT))
    return [*needed, (settings.AMP_INTERFACE, settings.AMP_PORT)]


def _has_websocket() -> bool:
    webclient = settings.WEBSERVER_ENABLED and settings.WEBCLIENT_ENABLED
    return bool(webclient and settings.WEBSOCKET_CLIENT_ENABLED)


def local(interface: str) -> str:
    """The address at which this machine reaches a port bound to `interface`."""
    return {"0.0.0.0": LOOPBACK, "::": "::1"}.get(interface, interface)


def takes_logins() -> bool:
    """Whether the Server answers a command typed at the login screen."""
    try:
        if not settings.TELNET_ENABLED:
            return server_is_linked()
        address = (local(settings.TELNET_INTERFACES[0]), settings.TELNET_PORTS[0])
        with socket.create_connection(address, timeout=5) as telnet:
            return _answers_info(telnet)
    except OSError:
        return False


def _answers_info(telnet: socket.socket) -> bool:
    # A line sent before the Server knows of the connection is lost, so keep asking.
    telnet.settimeout(0.25)
    heard = b""
    for _ in range(20):
        telnet.sendall(b"info\r\n")
        try:
            while data := telnet.recv(65536):
                heard += data
                if b"END INFO" in heard:
                    return True
        except TimeoutError:
            continue
        break
    return False


def fault(*, only_saving: bool = False) -> str:
    """Why a move or a browser's login would fail, in a game that is running."""
    if (found := health.disk_fault()) or not settings.WEBSERVER_ENABLED:
        return found
    site = settings.WEBSERVER_INTERFACES[0], settings.WEBSERVER_PORTS[0][0]
    status, text = _get(*site, "/webclient/", {health.HEADER: health.key()})
    if status == health.CANNOT_SAVE:
        return text
    if only_saving:
        return ""
    if status >= HTTPStatus.INTERNAL_SERVER_ERROR:
        return f"The webclient's page fails: {text}. See {settings.SERVER_LOG_FILE}"
    if _has_websocket():
        address = settings.WEBSOCKET_CLIENT_INTERFACE, settings.WEBSOCKET_CLIENT_PORT
        status, text = _get(*address, "/", _HANDSHAKE)
        if status != HTTPStatus.SWITCHING_PROTOCOLS:
            return f"The webclient's websocket fails: {text}. See {settings.PORTAL_LOG_FILE}"
    return ""


def _get(interface: str, port: int, path: str, headers: dict[str, str]) -> tuple[int, str]:
    with closing(HTTPConnection(local(interface), port, timeout=20)) as link:
        try:
            link.request("GET", path, headers=headers)
            reply = link.getresponse()
            says_why = reply.status == health.CANNOT_SAVE
            return reply.status, reply.read().decode() if says_why else reply.reason
        except (OSError, HTTPException) as error:
            return HTTPStatus.BAD_GATEWAY, str(error)


def order(operation: str, arguments: object = None, *, seconds: float = 10) -> None:
    """Tell the Portal to do something. Raises OSError unless it says that it has."""
    fields = {b"operation": operation.encode(), b"arguments": pickle.dumps(arguments)}
    _call(b"MsgLauncher2Portal", fields, seconds)


def server_is_linked() -> bool:
    status = _call(b"MsgStatus", {b"status": b""}, 5)[b"status"]
    return bool(pickle.loads(status)[1])


def _call(command: bytes, fields: dict[bytes, bytes], seconds: float) -> amp.AmpBox:
    request = amp.AmpBox({amp.ASK: b"1", amp.COMMAND: command, **fields})
    with socket.create_connection((settings.AMP_HOST, settings.AMP_PORT), seconds) as link:
        link.sendall(request.serialize())
        heard = b""
        while data := link.recv(65536):
            heard += data
            for box in amp.parseString(heard):  # The Portal may send requests of its own first.
                if amp.ERROR in box:
                    raise ConnectionError("the Portal refused the order")
                if amp.ANSWER in box:
                    return box
    raise ConnectionError("the Portal hung up")
