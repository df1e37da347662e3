"""The one way by which the games reach up to the terminal, the panels and the post."""

from collections.abc import Callable, Sequence
from typing import Any

from django.db import transaction
from twisted.python.threadable import isInIOThread

from ..log import log_failure
from ..steps import Step, Text


class Notifier:
    """This one tells nobody, as in a management command. The Server puts its own in `current`."""

    # Inside a move

    def saving(self, state: Any, events: Sequence[Any]) -> None:
        """A `GameState` is about to be saved, with these events."""

    def keep_draft(self, who: int, step: Step, moment: str, text: str) -> None:
        """A game has let go of a text that it held for this step, which gives its `number`."""

    # After its commit, on whichever thread made it

    def moved(self, news: Any) -> None:
        """The `News` of a move in a war or a story."""

    def happened(self, noun: str, *what: Any) -> None:
        """Something that one game has outside its journal, for its own adapter to show."""

    def tell(self, who: int | None, sentence: Text, text: str, readers: int) -> None:
        """News for one character that belongs to no game. So many are told the same text."""

    def outdated(self, who: int | None, noun: str = "") -> None:
        """Something besides a move has changed what they see of one game, or of any."""

    def send_post(self) -> None:
        """The outbox has something to send at once."""


current = Notifier()


def after_commit(call: Callable[..., None], *arguments: Any) -> None:
    """By then the change is saved, so a failure is only logged."""

    def run() -> None:
        try:
            call(*arguments)
        except Exception as error:
            log_failure("a notice failed", error, secret=True)

    transaction.on_commit(run)


def on_game_thread(call: Callable[..., object], *arguments: Any) -> None:
    """Sessions may only be used from the reactor's thread, and the admin runs on others."""
    from twisted.internet import reactor  # Importing it installs one.

    if reactor.running and not isInIOThread():  # type: ignore[attr-defined]
        reactor.callFromThread(call, *arguments)  # type: ignore[attr-defined]
    else:
        call(*arguments)
