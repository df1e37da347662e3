"""
Lines that only set a scene, typed once in each process.

Hundreds of tests begin with the same dozen lines. The first to do so types them. A later one gets
what they left: Parley's rows, with every time moved on, the characters' `ndb`, and the text that
nobody had read.

That holds only while a game has had nothing but set-ups. Once a test has typed a line, moved the
clock, changed a row or a setting, or patched anything, every line is typed. A test that watches a
set-up, as with a signal's receiver, calls `WORLD.set_ups.stop()` first.
"""

from dataclasses import dataclass
from datetime import datetime

import evennia
from django.db import transaction
from django.utils import timezone

from .overrides import overridden
from .tables import Tables

#: What the harness itself patches: the dice, the time, and the website's memory.
_USUAL_PATCHES = {"source", "datetime", "now", "ALIAS", "turns"}


@dataclass
class Outcome:
    result: object
    at: datetime
    rows: dict
    last_ids: dict
    unread: list
    noted: list


class SetUps:
    def __init__(self, database):
        self._database, self._tables, self._outcomes = database, Tables(), {}
        self._new_game = self._tables.read()
        #: The running test's `monkeypatch`.
        self.patches = None

    def begin(self, portal):
        """A new game has begun."""
        self._portal, self._so_far, self._rows = portal, (), self._new_game

    def stop(self):
        """Type every line for the rest of this game."""
        self._so_far = None

    def play(self, name, type_lines):
        """Call `type_lines`, or bring back its outcome. `name` must say all that it depends on."""
        patched = frozenset(attribute for _, attribute, _ in self.patches._setattr)
        if self._so_far is None or overridden() or patched - _USUAL_PATCHES or self._changed():
            self.stop()
            return type_lines()
        so_far = (*self._so_far, name, patched, self._who_is_there())
        if outcome := self._outcomes.get(so_far):
            self._put_back(outcome)
        else:
            outcome = self._outcomes[so_far] = self._record(type_lines)
        self._so_far = so_far
        return outcome.result

    def _changed(self):
        return self._tables.read() != self._rows

    def _inboxes(self):
        return [self._portal.inboxes[number] for number in evennia.SESSION_HANDLER]

    def _who_is_there(self):
        sessions = evennia.SESSION_HANDLER.values()
        players = [(str(s.puppet), s.puid, s.uid, s.protocol_flags) for s in sessions]
        return repr(players), tuple(len(inbox.texts) for inbox in self._inboxes())

    def _record(self, type_lines):
        result = type_lines()
        self._rows = self._tables.read()
        last_ids = {table: self._database.last_id(table) for table in self._rows}
        unread = [list(inbox.texts) for inbox in self._inboxes()]
        noted = [[(a.key, a.value) for a in each.nattributes.all()] for each in _characters()]
        return Outcome(result, timezone.now(), self._rows, last_ids, unread, noted)

    @transaction.atomic
    def _put_back(self, outcome):
        age = timezone.now() - outcome.at
        before, self._rows = self._rows, _later(outcome.rows, age)
        self._tables.restore({t: rows for t, rows in self._rows.items() if rows != before[t]})
        for table, last in outcome.last_ids.items():
            if last:
                self._database.set_last_id(table, last)
        for inbox, texts in zip(self._inboxes(), outcome.unread, strict=True):
            inbox.texts[:] = texts
        for character, notes in zip(_characters(), outcome.noted, strict=True):
            for key, value in notes:
                character.nattributes.add(key, value)


def _characters():
    return [session.puppet for session in evennia.SESSION_HANDLER.values() if session.puppet]


def _later(tables, age):
    return {
        table: [tuple(v + age if isinstance(v, datetime) else v for v in row) for row in rows]
        for table, rows in tables.items()
    }
