"""The Portal's session handlers."""

from typing import Any

from evennia.server.portal.portalsessionhandler import _CONNECTION_QUEUE, PortalSessionHandler

from parley.workarounds.dropped_lines import Pacing
from parley.workarounds.starved_queue import KeepsItsTurn

from . import floods, link


class PacedSessions(Pacing, PortalSessionHandler):
    """A host's settings may name this, though any handler is paced as the Portal starts."""


class BoundedSessions(KeepsItsTurn, PacedSessions):
    def connect(self, session: Any) -> None:
        super().connect(session)
        everyone = (*self.values(), *reversed(_CONNECTION_QUEUE)) if session else ()
        waiting = {each: str(each.address) for each in everyone if not each.logged_in}
        if oldest := floods.crowded_out(waiting, floods.MOST_AT_LOGIN, floods.MOST_AT_LOGIN_EACH):
            oldest.disconnect("Too many connections are waiting to log in, so this one is closed.")

    def data_out(self, session: Any, **message: Any) -> None:
        """What a client asks for and never reads would pile up in Twisted's buffer."""
        socket: Any = getattr(session, "transport", None)
        unread = getattr(socket, "_tempDataLen", 0) + len(getattr(socket, "dataBuffer", b""))
        if unread > floods.largest() * (10 if session and session.logged_in else 1):
            socket.abortConnection()
        else:
            super().data_out(session, **message)

    def _has_turn(self, session: Any) -> bool:
        return not link.awaited(session) and super()._has_turn(session)

    def _come_back(self, session: Any, backlog: Any) -> None:
        if answer := link.awaited(session):
            answer.addCallback(lambda _: self._drain(session, backlog))
        else:
            super()._come_back(session, backlog)
