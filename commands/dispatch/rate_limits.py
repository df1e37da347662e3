"""How fast one player may make the moves that cost nothing, and how much they may write.

Each rate allows a period's worth at once, and earns it back evenly. It is counted in memory, so it
adds no statement to a move, and a reload forgets it. A move that can't be repeated without the
other players has no rate, and talk has its own, so talking never delays a move.
"""

import math
from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass, field
from datetime import timedelta
from functools import cache, partial
from typing import Any

from django.db import transaction
from django.utils import timezone

from parley.core import words
from parley.core.errors import Refusal
from parley.core.people import Actor
from parley.core.record.journal import Event
from parley.core.settings import conf
from parley.core.steps import BaseMove

PERIODS = {"minute": 60, "day": conf.DAY}
#: Beyond this many players, those who have their whole allowance back are forgotten.
REMEMBERED = 1000
#: What a line of a section counts for besides its characters, since it is a row of its own.
ROW = 50


@dataclass
class Rate:
    """`moves` are named as in the `Move` of either game, or of `+parley`."""

    most: Callable[[], int]
    what: str
    moves: Collection[str] = ()
    period: str = "minute"
    #: When each player will have their whole allowance back.
    _rested_at: dict[str, float] = field(default_factory=dict)
    _asked_at: float = 0

    def require(self, player: str) -> None:
        wait = self._after(player, 1) - _now() - PERIODS[self.period]
        if wait > 0.001:
            seconds = words.count(math.ceil(wait), "second")
            raise Refusal(
                f"That is more than {self.most():,} {self.what} a {self.period}, which is the "
                f"limit. Try again in {seconds if wait < 90 else words.span(timedelta(0, wait))}."
            )

    def count(self, player: str, amount: int = 1) -> None:
        if len(self._rested_at) > REMEMBERED:
            now = _now()
            self._rested_at = {who: at for who, at in self._rested_at.items() if at > now}
        self._rested_at[player] = self._after(player, amount)

    def forget(self) -> None:
        self._rested_at.clear()

    def _after(self, player: str, amount: int) -> float:
        now, period = _now(), PERIODS[self.period]
        if now < self._asked_at - 1:  # The clock has been set back.
            self.forget()
        self._asked_at = now
        return max(self._rested_at.get(player, now), now) + amount * period / self.most()


TALK = Rate(
    conf.TALK_PER_MINUTE,
    "messages",
    {"CHAT", "TEAM", "POSE", "SCENE", "FIX", "ASK", "ANSWER", "PROVE", "APPEAL", "ASSERT"}
    | {"CONTEST"},
)
CHANGES = Rate(
    conf.CHANGES_PER_MINUTE,
    "changes",
    {"EDIT_CONTRACT", "SET_TERMS", "EDIT_FACTS", "STRIKE", "PREMISE", "LENGTH", "NAME"}
    | {"CANCEL", "PAUSE", "PUBLISH", "PIN", "UNPIN", "BEGIN", "NEW", "PRACTICE"}
    | {"JOIN", "LEAVE", "INVITE", "HAND_OVER", "HOST", "WATCH"}
    | {"SWEAR", "PERSONAL", "TARGETED", "RETARGET", "DROP", "BID", "SUGGEST", "DICTATE"}
    | {"SET_STATS", "GIFT", "ITEM", "WRITE_TOKEN", "INVEST", "GIVE"}
    | {"BLOCK", "AWAY", "EMAIL"},
)
#: What is written is kept for good. Its size is known only afterwards, so this can be overdrawn.
WRITING = Rate(
    lambda: conf.CHANGES_PER_MINUTE() * conf.STATEMENT_LENGTH(), "characters", period="day"
)
RATES = (TALK, CHANGES, WRITING)
#: Opening the editor for one of these takes a lock, which can void a signature and so make news.
LOCKING = ("EDIT_CONTRACT", "EDIT_FACTS")


def enforce(verb: Any) -> None:
    """Refuse a verb that comes too soon. Otherwise count it, once it commits."""
    rate, free_if_bare = rate_of(tuple(verb.spells))
    only_opens = free_if_bare and not (verb.args or verb.sending)  # A screen, or the editor.
    if rate and verb.writes and not (only_opens or "read" in verb.line.switches):
        rate.require(verb.actor.player)
        if verb.takes_prose:
            WRITING.require(verb.actor.player)
        transaction.on_commit(partial(rate.count, verb.actor.player))


def count_written(actor: Actor | None, events: Iterable[Event]) -> None:
    """A redraft counts whole, however little of it was typed."""
    size = sum(_size(event) for event in events if event.text)
    if actor and size:
        transaction.on_commit(partial(WRITING.count, actor.player, size))


def _size(event: Event) -> int:
    rows = event.text.count("\n") if "section" in event.data else 0
    return len(event.summary + event.text + event.data.get("changes", "")) + ROW * rows


@cache
def rate_of(moves: tuple[BaseMove, ...]) -> tuple[Rate | None, bool]:
    """The rate of a verb that spells these moves, and whether it goes free with no arguments."""
    rate = next((rate for rate in RATES if any(move.name in rate.moves for move in moves)), None)
    return rate, any(move.inputs and move.name not in LOCKING for move in moves)


def _now() -> float:
    return timezone.now().timestamp()
