"""The Portal of Evennia 5 and 6 admits no connection for as long as they come too fast.

Each one that it queues restarts the wait for all the others.
"""

from typing import Any


class KeepsItsTurn:
    """Put it first among a Portal session handler's bases."""

    connection_last: float

    def connect(self: Any, session: Any) -> None:
        last, admitted = self.connection_last, len(self)
        super().connect(session)  # type: ignore[misc]
        if len(self) == admitted:
            self.connection_last = last
