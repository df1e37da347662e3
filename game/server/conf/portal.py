"""The Portal's session handlers, and its end of the link to the Server."""

from collections import deque
from typing import Any

from django.conf import settings
from evennia.server.portal.amp_server import AMPServerProtocol
from evennia.server.portal.portalsessionhandler import _CONNECTION_QUEUE, PortalSessionHandler

from parley.workarounds.portal import KeepsItsTurn, NoDelay, Pacing

from . import floods

#: The Server runs lines in the order that they reach it, so these are all that one connection
#: can put ahead of another's.
MOST_UNANSWERED = 3
NOT_RUN = "The game is restarting, so that line was not run. Send it again in a moment."
UNANSWERED = "The game stopped before it answered. Once it is back, see whether your line was run."


class PromptLink(NoDelay, AMPServerProtocol):
    factory: Any

    def __init__(self) -> None:
        super().__init__()
        self.unanswered: dict[Any, Any] = {}  # With the session of each that is for a typed line.

    def start_server(self, server_twistd_cmd: list[str]) -> None:
        self.factory.portal.server_wanted = True
        super().start_server(server_twistd_cmd)

    def stop_server(self, mode: str = "shutdown") -> None:
        self.factory.portal.server_wanted = False
        super().stop_server(mode)

    def send_MsgPortal2Server(self, session: Any, **message: Any) -> Any:  # noqa: N802
        answer = super().send_MsgPortal2Server(session, **message)
        if server := self.factory.server_connection:
            _answers(session).append(answer)
            server.unanswered[answer] = session if _is_typed(message) else None
            answer.addCallback(lambda _: server.unanswered.pop(answer, None))
        elif _is_typed(message):
            session.sessionhandler.data_out(session, text=[[NOT_RUN], {}])
        return answer

    def connectionLost(self, reason: Any = None) -> None:  # noqa: N802
        """Evennia would leave everyone waiting for a dead Server's answers."""
        super().connectionLost(reason)
        for session in filter(None, set(self.unanswered.values())):
            session.sessionhandler.data_out(session, text=[[UNANSWERED], {}])
        for answer in list(self.unanswered):
            answer.callback({})


def awaited(session: Any) -> Any:
    """The Server's answer, as a Deferred, that must come before this connection sends more."""
    answers = _answers(session)
    return answers[0] if len(answers) == MOST_UNANSWERED and not answers[0].called else None


def _is_typed(message: dict[str, Any]) -> bool:
    """Whether it is a line, other than the ones that keep a connection alive."""
    words, _ = message.get("text", ((), {}))
    return any(str(each).strip() not in ("", "idle", settings.IDLE_COMMAND) for each in words)


def _answers(session: Any) -> deque[Any]:
    answers: deque[Any] = vars(session).setdefault("parley_answers", deque(maxlen=MOST_UNANSWERED))
    return answers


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
        return not awaited(session) and super()._has_turn(session)

    def _come_back(self, session: Any, backlog: Any) -> None:
        if answer := awaited(session):
            answer.addCallback(lambda _: self._drain(session, backlog))
        else:
            super()._come_back(session, backlog)
