"""Visitors to a real game, each from a loopback address of their own."""

import http.client
import json
import os
import re
import socket
import struct
from http.cookies import SimpleCookie
from unittest import mock
from urllib.parse import urlencode

from tests.support.mudclient import MudClient
from tests.support.players import PASSWORD


class Visitor:
    """`tls` is the context to connect with, and `host` the name that the certificate must have."""

    def __init__(self, address, *, web, websocket, telnet, tls=None, host="127.0.0.1", claims=None):
        self.address, self.tls, self.host, self.claims = address, tls, host, claims or {}
        self.ports = {"web": web, "websocket": websocket, "telnet": telnet}
        self.cookies = {}

    @classmethod
    def direct(cls, game, address="127.0.0.1", **options):
        return cls(address, web=game.port + 1, websocket=game.port + 2, telnet=game.port, **options)

    def socket(self, kind):
        link = socket.create_connection(("127.0.0.1", self.ports[kind]), 60, (self.address, 0))
        return self.tls.wrap_socket(link, server_hostname=self.host) if self.tls else link

    def fetch(self, path, form=None):
        """The status and the page."""
        site = f"{self.host}:{self.ports['web']}"
        headers = {"Host": site, **self.claims}
        headers["Cookie"] = self._cookie()
        if form:
            scheme = "https" if self.tls else "http"
            headers["Origin"] = f"{self.claims.get('X-Forwarded-Proto', scheme)}://{site}"
            headers["Content-Type"] = "application/x-www-form-urlencoded"
        link = http.client.HTTPConnection(site)
        with self.socket("web") as link.sock:
            link.request("POST" if form else "GET", path, form and urlencode(form), headers)
            reply = link.getresponse()
            for header in reply.headers.get_all("Set-Cookie", []):
                self.cookies |= {name: each.value for name, each in SimpleCookie(header).items()}
            return reply.status, reply.read().decode()

    def _cookie(self):
        return "; ".join(f"{name}={value}" for name, value in self.cookies.items())

    def logged_in(self):
        return "Log out" in self.fetch("/")[1]

    def by_website(self, name, password=PASSWORD):
        """Each `by_` method tries to log in, and returns "in" or else what the game said."""
        self.cookies.clear()
        token = re.search(r'csrfmiddlewaretoken" value="(\w+)', self.fetch("/auth/login/")[1])[1]
        form = {"username": name, "password": password, "csrfmiddlewaretoken": token}
        status, page = self.fetch("/auth/login/", form)
        return "in" if status == 302 and self.logged_in() else page

    def by_websocket(self, name, password=PASSWORD):
        self.cookies.clear()
        with self.websocket() as link:
            return _outcome(link.cmd(f"connect {name} {password}"))

    def by_ajax(self, name, password=PASSWORD):
        """The webclient's way in where a websocket can't be had."""
        self.cookies.clear()
        page = {"csessid": "page", "cuid": os.urandom(8).hex(), "browserstr": "test"}

        def ask(mode, **more):
            return self.fetch("/webclientdata", {"mode": mode, **page, **more})[1]

        def until(pattern):
            heard = ""
            while not re.search(pattern, heard):
                heard += ask("receive")
            return heard

        ask("init")
        until("Coming back")
        for message in (["text", [f"connect {name} {password}"], {}], ["echo", ["fence"], {}]):
            ask("input", data=json.dumps(message))
        said = until("fence")
        ask("close")
        return _outcome(said)

    def by_telnet(self, name, password=PASSWORD):
        with self.telnet() as link:
            return _outcome(link.cmd(f"connect {name} {password}"))

    def telnet(self, first=b""):
        link = self.socket("telnet")
        link.sendall(first)
        with mock.patch("socket.create_connection", return_value=link):
            return MudClient(timeout=60)

    def websocket(self, **headers):
        """Opened as the webclient would, with this visitor's cookies."""
        headers |= {"Host": f"{self.host}:{self.ports['websocket']}", **self.claims}
        return WebSocket(self.socket("websocket"), "/ws", headers | {"Cookie": self._cookie()})


def _outcome(said):
    return "in" if "You become" in said else said


def _long(size):
    return struct.pack("!BH", 0xFE, size) if size < 2**16 else struct.pack("!BQ", 0xFF, size)


class WebSocket:
    """Just enough of a client: text frames, out and in."""

    def __init__(self, link, path, headers):
        self._link, self._stream = link, link.makefile("rb")
        headers |= {"Upgrade": "websocket", "Connection": "Upgrade", "Sec-WebSocket-Version": 13}
        headers["Sec-WebSocket-Key"] = "A" * 22 + "=="
        lines = [f"GET {path} HTTP/1.1", *(f"{name}: {value}" for name, value in headers.items())]
        link.sendall("\r\n".join([*lines, "", ""]).encode())
        if b" 101 " not in (status := self._stream.readline()):
            self.__exit__()
            raise ConnectionRefusedError(status)
        while self._stream.readline().strip():
            pass
        #: The login screen, or the arrival of a browser that was logged in already.
        self.greeting = self.until("Coming back|You become")

    def __enter__(self):
        return self

    def __exit__(self, *_):
        """As a lost link ends, which leaves the browser's login alone."""
        self._stream.close()
        self._link.close()

    def cmd(self, line):
        fence = os.urandom(8).hex()
        self.send("text", line)
        self.send("echo", fence)
        return self.until(fence)

    def send(self, name, *args, **kwargs):
        data = json.dumps([name, args, kwargs]).encode()
        size = bytes([0x80 | len(data)]) if len(data) < 126 else _long(len(data))
        self._link.sendall(b"\x81" + size + bytes(4) + data)

    def until(self, pattern):
        heard = ""
        while not re.search(pattern, heard):
            _, size = self._stream.read(2)
            if size >= 126:
                (size,) = struct.unpack("!H", self._stream.read(2))
            heard += self._stream.read(size).decode(errors="replace")
        return heard
