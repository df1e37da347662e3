"""What the bundled game's Server does as it starts, and on a game's first start."""

import gc
import sys
from collections.abc import Callable
from typing import Any

from django.conf import settings
from django.db import Error as DatabaseError
from evennia.objects.models import ObjectDB
from twisted.internet.task import LoopingCall

from parley.bundled.account import browsers, connections
from parley.bundled.account.inputs import FAILED
from parley.commands.dispatch import database
from parley.core.log import log_failure
from parley.core.settings import conf
from parley.web.webclient import signposts
from parley.workarounds import portal, server


def at_server_init() -> None:
    portal.steady_the_timers()
    server.keep_room()
    if not settings.IN_GAME_ERRORS:
        server.withhold(_apologise)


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


NAME = "The Parley Ground"
SCENE = "A tent stands between two camps, with a table in it and a chair on each side."


def at_initial_setup() -> None:
    room = ObjectDB.objects.get_id(settings.START_LOCATION)
    room.key = NAME
    lines = [f"  {why}: |lc{typed}|lt|w{typed}|n|le" for typed, why in signposts().items()]
    room.db.desc = "\n".join([SCENE, *lines])
    # Like anyone who is offline, the admin's character is nowhere until it logs in.
    for character in room.contents:
        character.location = None
