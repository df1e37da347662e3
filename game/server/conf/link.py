"""The Portal's end of its link to the Server."""

from collections import deque
from typing import Any

from evennia.server.portal.amp_server import AMPServerProtocol

from parley.workarounds.nagle import NoDelay

#: The Server runs lines in the order that they reach it, so these are all that one connection
#: can put ahead of another's.
MOST_UNANSWERED = 3


class PromptLink(NoDelay, AMPServerProtocol):
    factory: Any

    def __init__(self) -> None:
        super().__init__()
        self.unanswered: set[Any] = set()

    def send_MsgPortal2Server(self, session: Any, **message: Any) -> Any:  # noqa: N802
        answer = super().send_MsgPortal2Server(session, **message)
        if server := self.factory.server_connection:
            _answers(session).append(answer)
            server.unanswered.add(answer)
            answer.addCallback(lambda _: server.unanswered.discard(answer))
        return answer

    def connectionLost(self, reason: Any = None) -> None:  # noqa: N802
        """Evennia would leave everyone waiting for a dead Server's answers."""
        super().connectionLost(reason)
        for answer in list(self.unanswered):
            answer.callback({})


def awaited(session: Any) -> Any:
    """The Server's answer, as a Deferred, that must come before this connection sends more."""
    answers = _answers(session)
    return answers[0] if len(answers) == MOST_UNANSWERED and not answers[0].called else None


def _answers(session: Any) -> deque[Any]:
    answers: deque[Any] = vars(session).setdefault("parley_answers", deque(maxlen=MOST_UNANSWERED))
    return answers
