"""The in-process game, in which any input can be timed at any stored position."""

import gc
import sys
import time
import zlib
from dataclasses import dataclass, field
from datetime import timedelta
from random import Random

import evennia
import pytest
from django.contrib.auth.models import Permission
from django.core.cache import caches
from django.db import connection
from django.test import Client, override_settings
from evennia.server.portal import amp
from twisted.internet import defer

from oaths.rules import dealing as story_dice
from parley.commands.dispatch import rate_limits
from parley.commands.dispatch.reply import Reply
from tests.reliability.positions import EVERYONE, STAFF
from tests.support.clock import Clock
from tests.support.players import Cast, log_in_newcomer
from tests.support.serverlog import LOG
from tests.support.tables import Tables
from tests.support.world import WORLD
from wars import dice as war_dice

_DRAFTS = "parley_commands_draft"  # `Tables` doesn't read those of refused lines.
_SETTINGS = {
    "EMAIL_BACKEND": "django.core.mail.backends.locmem.EmailBackend",
    "PARLEY_EMAIL_FROM": "parley@example.org",
    "PARLEY_SITE_URL": "http://testserver",
    "SESSION_COOKIE_AGE": 10**8,  # Staff must stay logged in while the scripts let weeks pass.
}


@dataclass(frozen=True)
class Position:
    rows: dict = field(repr=False)
    ahead: timedelta
    #: What `{n}`, `{token}` and the like stand for here.
    numbers: dict


class Stage:
    def __init__(self, extras):
        WORLD.start(log_in_newcomer)
        WORLD.reset()
        patches, cast = pytest.MonkeyPatch(), Cast()
        self.clock, self._tables, self._rows = Clock(patches), Tables(), {}
        self._looker = _in_a_room_of_four(cast)
        self.extras = [f"Extra{a}{b}" for a in "abcdefghijklmnop" for b in "abcdefghijklmnop"]
        del self.extras[extras:]
        self.players = {name: cast(name, staff=name == STAFF) for name in (*EVERYONE, *self.extras)}
        self.players[STAFF].account.user_permissions.set(Permission.objects.all())
        self.browsers = {
            who: Client(raise_request_exception=False) for who in ("a visitor", "staff")
        }
        override_settings(**_SETTINGS).enable()
        self.browsers["staff"].force_login(evennia.AccountDB.objects.get(username="admin"))
        self.replies, self.answers, begin = [], {}, Reply.__init__
        patches.setattr(Reply, "__init__", lambda *a: begin(*a) or self.replies.append(a[0]))
        patches.setattr(WORLD.portal, "send_MsgServer2Portal", self._pack)
        self._at = self._changes = None
        self.tracebacks, LOG.tracebacks_expected = 0, True
        self.empty = self.save({})
        gc.freeze()  # Or a full collection of Evennia would land on some innocent line.

    def close(self):
        WORLD.stop()

    def _pack(self, session, **messages):
        """Do to a message what a Server does before it writes to the Portal."""
        zlib.compress(amp.dumps((session.sessid, messages)), 9)
        self.answers.update(messages)
        return defer.succeed(None)

    def save(self, numbers):
        shared = self._rows.setdefault  # Most rows are the same in many positions.
        rows = {name: [shared(r, r) for r in found] for name, found in self._tables.read().items()}
        self._at = Position(rows, self.clock.ahead, dict(numbers))
        self._changes = connection.connection.total_changes
        return self._at

    def go(self, position):
        """Put a position back, with nothing cached."""
        changed = self._changes != connection.connection.total_changes
        if changed or position is not self._at:
            now = self._tables.read() if changed else self._at.rows
            stale = {n: r for n, r in position.rows.items() if r != now[n] or n == _DRAFTS}
            self._tables.restore(stale)
        self._at, self._changes = position, connection.connection.total_changes
        self.clock.ahead = position.ahead
        story_dice.source, war_dice.source = Random(1), Random(1)
        for player in self.players.values():
            player.character.nattributes.clear()
        for cache in caches.all():
            cache.clear()
        for rate in rate_limits.RATES:  # The clock may have gone back.
            rate.forget()

    def send(self, who, function, *args, **kwargs):
        player = self._looker if who is None else self.players[who]
        evennia.SESSION_HANDLER.data_in(player.session, **{function: [list(args), kwargs]})
        WORLD.settle()

    def timed(self, work):
        """The seconds of CPU that `work` takes, and its result."""
        self.replies.clear()
        self.answers.clear()
        LOG.lines.clear()
        began = time.process_time()
        result = work()
        seconds = time.process_time() - began
        # Django logs one with each 403.
        if any("Traceback" in line and not line.startswith("Forbidden") for line in LOG.lines):
            self.tracebacks += 1
            sys.stderr.write(f"{LOG.text()}\n")
        return seconds, result

    def look(self):
        return self.timed(lambda: self.send(None, "text", "look"))[0]


def _in_a_room_of_four(cast):
    room = evennia.create_object("evennia.objects.objects.DefaultRoom", key="A tent")
    room.db.desc = "A table, and a chair on each side."
    for name in ("North", "East", "South", "West"):
        player = cast(name)
        player.character.location = room
    return player
