"""Playing one script on a real Server, and again in this process, which nothing interrupts."""

import contextlib
import itertools
import re
import select
import time
from collections import Counter

import dj_database_url
from django.db import connections

from parley.server.conf.portal import NOT_RUN, UNANSWERED

from ..audit import audit
from ..typist import verb_in
from .scripts import filled

LIVE = "live"
#: Both tables are in one room, so each hears the other's contests.
_OVERHEARD = re.compile(r"\[Contest\].*(?:\n +.*)*")


class ServerDeadError(Exception):
    pass


def giving_up(client, dead):
    """Once `dead` is set and all has been read, the client stops waiting for its reply."""
    read = client._read

    def read_or_give_up(deadline, waiting_for):
        while time.monotonic() < deadline:
            was_dead = dead.is_set()
            if select.select([client.sock], [], [], 0.02)[0]:
                break
            if was_dead:
                raise ServerDeadError
        read(deadline, waiting_for)

    client._read = read_or_give_up
    return client


class Table:
    def __init__(self, source, state, company):
        self._source, self._state, self._company = source, state, company
        self._lines, self._expected = [], {}
        self._replayed = self.done = 0
        self._told_not_run = False

    def line(self, at):
        self._lines += itertools.islice(self._source, max(0, at + 1 - len(self._lines)))
        return self._lines[at]

    def verbs(self):
        """How often each was played."""
        return Counter(verb_in(line.partition("> ")[2]) for line in self._lines[: self.done])

    def play(self, clients):
        """Until the Server is dead. Any text at all from it, after a move, acknowledges that."""
        with contextlib.closing(connections[LIVE]):
            for _ in range(10_000):
                name, command = filled(self.line(self.done), LIVE).split("> ", 1)
                client, sent = clients[name], False
                try:
                    client.sync()
                    sent = True
                    client.cmd(command)
                except ServerDeadError:
                    said = client._plain(client._buf) if sent else ""
                    said = said if command.startswith("+contest") else _OVERHEARD.sub("", said)
                    self._told_not_run = NOT_RUN in said
                    self.done += bool(said.replace(NOT_RUN, "").replace(UNANSWERED, "").strip())
                    return
                self.done += 1

    def expected(self, count):
        if count not in self._expected:
            for at in range(self._replayed, count):
                self._company.play([filled(self.line(at), "default")])
            self._replayed, self._expected[count] = count, self._state("default")
            self._expected = {n: state for n, state in self._expected.items() if n >= count - 1}
        return self._expected[count]

    def check(self):
        """Returns what survived, and whether that includes the line that got no answer."""
        found = self._state(LIVE)
        without, with_it = self.expected(self.done), self.expected(self.done + 1)
        assert without != with_it, f"{self.line(self.done)} leaves no trace to check"
        if found != with_it or self._told_not_run:
            differences = [
                (part, ours, theirs)
                for part in found
                for ours, theirs in itertools.zip_longest(found[part], without[part])
                if ours != theirs
            ]
            assert not differences, (
                f"Before line {self.done}, {self.line(self.done)}: {differences}"
            )
        self.done += found == with_it
        return found, found == with_it


@contextlib.contextmanager
def reading(game):
    """The real game's database, under the alias LIVE."""
    url = game.database_url or f"sqlite:///{game.dir}/server/evennia.db3"
    known = connections.configure_settings({"default": dj_database_url.parse(url)})
    connections.settings[LIVE] = known["default"]
    try:
        yield
    finally:
        connections[LIVE].close()
        del connections[LIVE], connections.settings[LIVE]


def audit_live():
    """What `parley audit` runs, without the seconds that starting it takes."""
    own, settings = connections["default"], connections.settings[LIVE]
    connections["default"] = live = type(own)(settings, "default")
    try:
        return audit()
    finally:
        connections["default"] = own
        live.close()
