"""The Portal's end of its link to the Server."""

from typing import Any, cast

from evennia.server.portal.amp_server import AMPServerProtocol


class PromptLink(AMPServerProtocol):
    """Sends at once. With Nagle's algorithm on, back-to-back commands each wait 44 ms."""

    def connectionMade(self) -> None:  # noqa: N802
        cast(Any, self.transport).setTcpNoDelay(True)
        super().connectionMade()
