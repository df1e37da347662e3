"""The launcher's side of the game's ports: are they free, does it answer, and orders to it."""

import pickle
import socket

from django.conf import settings
from twisted.protocols import amp

from parley.server.conf.listen import LOOPBACK

from .errors import LaunchError
from .processes import wait_until

RELEASE_SECONDS = 3

# Operations in Evennia's launcher protocol (evennia.server.portal.amp, which needs Django set up).
RELOAD_SERVER = chr(14)
START_SERVER = chr(15)
STOP_PORTAL = chr(16)
STOP_SERVER = chr(17)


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
        if settings.WEBCLIENT_ENABLED and settings.WEBSOCKET_CLIENT_ENABLED:
            needed.append((settings.WEBSOCKET_CLIENT_INTERFACE, settings.WEBSOCKET_CLIENT_PORT))
    if getattr(settings, "PARLEY_TLS_TELNET_PORT", None):
        needed.append((LOOPBACK, settings.PROXIED_TELNET_PORT))
    return [*needed, (settings.AMP_INTERFACE, settings.AMP_PORT)]


def local(interface: str) -> str:
    """The address at which this machine reaches a port bound to `interface`."""
    return {"0.0.0.0": LOOPBACK, "::": "::1"}.get(interface, interface)


def takes_logins() -> bool:
    """Whether the Server answers a command typed at the login screen."""
    try:
        if not settings.TELNET_ENABLED:
            return _server_is_linked()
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


def order(operation: str, arguments: object = None, *, seconds: float = 10) -> None:
    """Tell the Portal to do something. Raises OSError unless it says that it has."""
    fields = {b"operation": operation.encode(), b"arguments": pickle.dumps(arguments)}
    _call(b"MsgLauncher2Portal", fields, seconds)


def _server_is_linked() -> bool:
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
