"""The Portal's end of its link to the Server."""

from collections import deque
from typing import Any

from evennia.server.portal.amp_server import AMPServerProtocol

from parley.workarounds.nagle import NoDelay

#: The Server runs lines in the order that they reach it, so these are all that one connection
#: can put ahead of another's.
MOST_UNANSWERED = 3


class PromptLink(NoDelay, AMPServerProtocol):
    def send_MsgPortal2Server(self, session: Any, **message: Any) -> Any:  # noqa: N802
        answer = super().send_MsgPortal2Server(session, **message)
        _answers(session).append(answer)
        return answer


def awaited(session: Any) -> Any:
    """The Server's answer, as a Deferred, that must come before this connection sends more."""
    answers = _answers(session)
    return answers[0] if len(answers) == MOST_UNANSWERED and not answers[0].called else None


def _answers(session: Any) -> deque[Any]:
    answers: deque[Any] = vars(session).setdefault("parley_answers", deque(maxlen=MOST_UNANSWERED))
    return answers
