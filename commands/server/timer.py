"""Firing the stored deadlines that have passed."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any

from django.db import transaction
from evennia.objects.objects import DefaultCharacter
from twisted.internet.task import LoopingCall

from parley.core.games.shared_moves import Deadline
from parley.core.log import log_failure
from parley.core.settings import conf

from ..dispatch import database
from ..output.adapter import terminal_games
from ..panel import feed
from ..post import courier, review
from ..practice import courses
from . import downtime


def start() -> None:
    downtime.begin()
    beat()
    with log_failures("the outbox"):
        review.schedule()  # A route may have been turned on.
    LoopingCall(tick).start(conf.TIMER_SECONDS(), now=False)


def beat() -> None:
    with log_failures("the clocks"):
        downtime.beat()


def tick() -> None:
    beat()
    with log_failures("the panels"):
        feed.tick()
    for game in () if downtime.pending() else terminal_games().values():
        forgotten = partial(courses.forgotten, game.course)
        for due in (game.upkeep.due, forgotten, partial(review.due, game)):
            with log_failures(game.plural):
                _fire(due(), game.label)
    courier.send_all()


def hear_deletion(instance: Any, **_: Any) -> None:
    """A deleted character's games need not wait for the next tick."""
    if isinstance(instance, DefaultCharacter):
        transaction.on_commit(_note_deletions)


def _note_deletions() -> None:
    for game in terminal_games().values():
        with log_failures(game.plural):
            _fire(game.shared.deletions_due(), game.label)


def _fire(deadlines: list[Deadline], label: Callable[[int], str]) -> None:
    """One game that fails holds up no other. A locked database would fail them all, slowly."""
    for number, fire in deadlines:
        try:
            fire()
        except Exception as error:
            if database.busy(error):
                raise
            _report(label(number), error)


@contextmanager
def log_failures(what: str, work: str = "the timer") -> Iterator[None]:
    """Log a failure of the block, and go on: it must not stop the timer, a login or a logout."""
    try:
        with database.impatient():
            yield
    except Exception as error:
        _report(what, error, work)


def _report(what: str, error: Exception, work: str = "the timer") -> None:
    log_failure(f"{work} failed for {what}", error)
    database.drop_if_dead()
