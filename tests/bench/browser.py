"""Just enough of a browser: one kept connection, cookies, and a page's polling."""

import asyncio
import html
import random
import re
import time
from dataclasses import dataclass

from .wire import WrongReply


@dataclass
class Response:
    status: int
    headers: dict[str, str]
    body: bytes
    seconds: float


class Browser:
    def __init__(self, game):
        self._port, self._cookies, self._writer = game.port + 1, {}, None

    async def get(self, path, headers=None):
        """Fails on any status but 200 and 304."""
        began = time.perf_counter()
        async with asyncio.timeout(300):
            if self._writer is None or self._reader.at_eof():
                self.close()
                self._reader, self._writer = await asyncio.open_connection("127.0.0.1", self._port)
            self._writer.write(self._request(path, headers or {}))
            status, found = await self._head()
            body = b"" if status == 304 else await self._body(found)
        if found.get("connection") == "close":
            self.close()
        if status not in (200, 304):
            raise WrongReply(f"{path} answered {status}: {body[:300]}")
        return Response(status, found, body, time.perf_counter() - began)

    def close(self):
        if self._writer:
            self._writer.close()
        self._writer = None

    def _request(self, path, headers):
        headers = {"Host": f"127.0.0.1:{self._port}", "Accept": "*/*", **headers}
        if self._cookies:
            headers["Cookie"] = "; ".join(self._cookies.values())
        lines = [f"GET {path} HTTP/1.1", *(f"{name}: {value}" for name, value in headers.items())]
        return "\r\n".join([*lines, "", ""]).encode()

    async def _head(self):
        first, *lines = (await self._reader.readuntil(b"\r\n\r\n")).decode().strip().split("\r\n")
        headers = {}
        for name, _, value in (line.partition(": ") for line in lines):
            headers[name.lower()] = value
            if name.lower() == "set-cookie":
                self._cookies[value.partition("=")[0]] = value.partition(";")[0]
        return int(first.split()[1]), headers

    async def _body(self, headers):
        if "content-length" in headers:
            return await self._reader.readexactly(int(headers["content-length"]))
        if headers.get("transfer-encoding") != "chunked":
            return await self._reader.read()
        chunks = []
        while size := int(await self._reader.readline(), 16):
            chunks.append((await self._reader.readexactly(size + 2))[:-2])
        await self._reader.readline()
        return b"".join(chunks)


class OpenPage(Browser):
    """A war's page. Its address, tag and periods come from what the server sends."""

    async def open(self, number):
        page = (await self.get(f"/wars/{number}/")).body.decode()
        self._source, self._etag, script = (
            html.unescape(re.search(pattern, page)[1])
            for pattern in ('data-source="(.*?)"', 'data-etag="(.*?)"', r'src="(\S*live\.js\S*)"')
        )
        script = (await self.get(script)).body.decode()
        self._quickest, self._slowest = (
            int(re.search(rf"const {name} = (\d+)", script)[1]) / 1000
            for name in ("QUICKEST", "SLOWEST")
        )
        self._pause, self._turn = self._quickest, 0
        return self

    async def wait(self, first=False):
        """Pages are opened at different moments, so the first wait is any part of a period."""
        spread = random.random() if first else random.uniform(0.8, 1.2)
        await asyncio.sleep(max(self._turn, self._pause * spread))

    async def poll(self):
        headers = {"If-None-Match": self._etag, "Cache-Control": "no-cache", "Pragma": "no-cache"}
        response = await self.get(self._source, headers)
        self._turn = float(response.headers["parley-wait"])
        if response.status == 304:
            self._pause = min(self._pause * 1.15, self._slowest)
        else:
            self._etag, self._pause = response.headers["etag"], self._quickest
        return response
