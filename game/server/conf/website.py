"""The Portal's end of the website, which reads a whole request before the Server sees any."""

from typing import Any

from twisted.web.http import HTTPChannel

from parley.workarounds.forged_address import AddressedRequest

from . import floods


class BoundedRequest(AddressedRequest):
    channel: Any
    content: Any

    def gotLength(self, length: int | None) -> None:  # noqa: N802
        super().gotLength(0)  # So that it is kept in memory, and takes no file.
        self._refuse_over(length or 0)

    def handleContentChunk(self, data: bytes) -> None:  # noqa: N802
        if not self._refuse_over(self.content.tell() + len(data)):
            super().handleContentChunk(data)

    def process(self) -> None:
        if not self.channel.transport.disconnecting:
            super().process()

    def finish(self) -> None:
        """Twisted's proxy would log a traceback for each visitor who leaves without the reply."""
        if self.channel:
            super().finish()

    def _refuse_over(self, size: int) -> bool:
        if size > floods.largest() and not self.channel.transport.disconnecting:
            body = floods.too_large().encode()
            headers = [(b"Content-Type", b"text/plain"), (b"Content-Length", b"%d" % len(body))]
            self.channel.writeHeaders(b"HTTP/1.1", b"413", b"Content Too Large", headers)
            self.channel.write(body)
            self.channel.loseConnection()
        return bool(self.channel.transport.disconnecting)


class BoundedChannel(floods.Unknown, HTTPChannel):
    pass
