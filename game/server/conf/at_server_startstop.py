"""What the bundled game's Server does as it starts, beyond what Parley does in any host."""

import gc
import sys
from collections.abc import Callable
from typing import Any

from django.conf import settings
from django.db import Error as DatabaseError
from twisted.internet.task import LoopingCall

from parley.account import browsers, connections
from parley.account.inputs import FAILED
from parley.commands.dispatch import database
from parley.core import conf
from parley.core.log import log_failure
from parley.workarounds import full_session_list, logged_input, wall_clock


def at_server_init() -> None:
    wall_clock.steady_the_timers()
    full_session_list.keep_room()
    if not settings.IN_GAME_ERRORS:
        logged_input.withhold(_apologise)


def at_server_start() -> None:
    # Not at once: the Portal has yet to hand its connections over.
    LoopingCall(_patiently, connections.sweep).start(connections.SWEEP_SECONDS, now=False)
    LoopingCall(_patiently, browsers.store().clear_expired).start(conf.HOUR)
    # A full collection would otherwise walk all of Django and Evennia while the players wait.
    gc.collect()
    gc.freeze()
    # Each query hands the interpreter to any web thread that is drawing a page, for this long.
    sys.setswitchinterval(0.0005)


def _apologise(player: Any, *_: Any, **__: Any) -> None:
    log_failure("a command failed", sys.exception() or Exception())
    database.drop_if_dead()
    player.msg(FAILED)


def _patiently(work: Callable[[], None]) -> None:
    """While the database is down, the timer says so, and this waits for its next turn."""
    try:
        with database.impatient():
            work()
    except DatabaseError:
        database.drop_if_dead()
    except Exception as error:
        log_failure("a round of upkeep failed", error)
