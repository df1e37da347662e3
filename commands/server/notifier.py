"""All that follows from a move, besides its reply."""

from collections.abc import Sequence
from typing import Any

from twisted.internet import reactor

from parley.core import people
from parley.core.games.state import AnyState
from parley.core.record.journal import Event, News
from parley.core.record.notifier import Notifier, on_game_thread
from parley.core.steps import Step, Text
from parley.post import outbox

from ..dispatch import drafts, rate_limits
from ..output import notices
from ..output.adapter import terminal_games
from ..panel import feed
from ..post import courier, review


class ServerNotifier(Notifier):
    def saving(self, state: AnyState, events: Sequence[Event]) -> None:
        review.note_move(state)
        rate_limits.count_written(state.actor, events)
        for route in outbox.routes.values():
            route.hear(state, events)

    def keep_draft(self, who: int, step: Step, moment: str, text: str) -> None:
        drafts.keep_unsent(who, step, moment, text)

    def moved(self, news: News) -> None:
        """A command's news goes back to it, which answers its player before it tells the others."""
        actor = news.state.actor
        if actor and actor.news is not None:
            actor.news.append(news)
        else:
            on_game_thread(notices.tell, [news])
        on_game_thread(feed.moved, news)
        if news.state.game.ended_at:
            on_game_thread(_look_for_epilogues, news)

    def happened(self, noun: str, *what: Any) -> None:
        on_game_thread(terminal_games()[noun].happened, *what)

    def tell(self, who: int | None, sentence: Text, text: str, readers: int) -> None:
        on_game_thread(notices.tell_one, who, sentence, text, readers)

    def outdated(self, who: int | None, noun: str = "") -> None:
        on_game_thread(feed.outdated, who, noun)

    def send_post(self) -> None:
        """The move's reply goes out first."""
        reactor.callFromThread(courier.send_all)  # type: ignore[attr-defined]


def _look_for_epilogues(news: News) -> None:
    for character in filter(None, (people.online(seat.who) for seat in news.state.seats)):
        character.ndb.parley_epilogues = None
