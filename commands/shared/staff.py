"""What `+waradmin` and `+storyadmin` have in common."""

from collections.abc import Callable
from typing import Any, ClassVar

from django.utils import timezone

from parley.core import conf, people, words
from parley.core.errors import Refusal
from parley.core.queries import QueueItem

from ..dispatch import parsing
from ..dispatch.verb import GameVerb

STAFF_LOCK = f"cmd:perm({conf.STAFF_PERMISSION()})"


class StaffVerb(GameVerb[Any]):
    """An intervention, typed as `<number> [<more>] = <reason>`."""

    in_game: ClassVar[bool] = False

    def target(self) -> str:
        """Take the game's number from the front of the arguments, and return the rest."""
        first, rest = parsing.first_word(self.left)
        self.about(self.number_in(first, f"{self.game.noun}'s number"))
        return rest

    def reason(self) -> str:
        if not self.prose:
            raise Refusal("Give a reason. It goes on the record.", *self.usage(self.command))
        return self.prose

    def intervene(self, service: Callable[..., Any], **arguments: Any) -> None:
        self.call(service, reason=self.reason(), **arguments)


def _reasons(item: QueueItem) -> list[str]:
    awaits = [f"awaits {name}" for name in item.awaited]
    return list(filter(None, ["appealed" * item.appealed, item.flag, *awaits]))


class Queue(StaffVerb):
    """
    List the games that are appealed or stuck, oldest first.

    Usage:   +game
    """

    name = ""
    writes = False

    def run(self) -> None:
        people.require_staff(self.actor)
        game, now = self.game, timezone.now()
        queue = game.queries.queue()
        if not queue:
            self.say(f"No {game.noun} is stuck or appealed.")
            self.screen.next(f"{self.command}/help")
            return
        rows = [
            (
                str(item.number),
                words.brief(item.title, 24),
                words.span(now - item.since),
                ", ".join(_reasons(item)),
            )
            for item in queue[:50]
        ]
        self.screen.heading("The staff queue", words.count(len(queue), game.noun, game.plural))
        self.screen.table((game.noun.capitalize(), "Title", "Age", "Why"), rows)
        self.screen.next(f"{self.command}/texts {queue[0].number}", f"{self.command}/help")


class Texts(StaffVerb):
    """
    Read the latest texts and appeals in a game, with their entry numbers.

    Usage:   +game/texts <number> [<words to look for>]
    """

    writes = False

    def run(self) -> None:
        containing = self.target()
        texts = self.game.queries.texts(self.number, self.actor, containing=containing, most=20)
        self.say("The latest texts:" if texts else "No text matches.")
        for entry_id, event in texts:
            self.game.show_event(self.screen, event, f"Entry {entry_id}")
        self.screen.next(f"{self.command}/hide {self.number} <entry> = <reason>")


class Hide(StaffVerb):
    """
    Hide an abusive text, everywhere that the game shows it.

    Usage:   +game/hide <number> <entry> = <reason>

    +game/texts gives the entry numbers. The text can't be brought back.
    """

    def run(self) -> None:
        self.intervene(self.game.shared.hide, entry_id=self.number_in(self.target(), "entry"))


class Answer(StaffVerb):
    """
    Close an appeal, with your answer on the record.

    Usage:   +game/answer <number> = <reason>
    """

    def run(self) -> None:
        self.target()
        self.intervene(self.game.shared.answer_appeal)


DESK = (Queue, Texts, Hide, Answer)
