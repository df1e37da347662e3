"""
Kills a real Server at random moments, while a war and a story are played as fast as they can be.

The same lines are then typed into the game inside this process, which nothing interrupts. What
survived must equal that game after the acknowledged lines, or after the one in flight as well.
"""

import contextlib
import inspect
import itertools
import os
import random
import socket
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import dj_database_url
import pytest
from django.db import connections
from django.db.models import Q

from oaths import models as oaths
from oaths.rules import dealing
from parley.commands.models import Draft
from parley.launcher.processes import wait_until
from tests.support.live import LiveGame
from tests.support.mudclient import MudError
from wars import models as wars

from .positions import SWORN, Company, fixed_roll, lines_of

KILLS = int(os.environ.get("PARLEY_TEST_KILLS", "2"))
FOCUS = 100_000
LIVE = "live"

OPENING = """
    Mira> +war/begin Tomas = The Salt Road
    Tomas> +war/accept Mira
    Mira> +war/conflict = Who holds the salt road.
    Tomas> +war/conditions = It never ends.
    Mira> +war/agree
    Tomas> +war/agree
"""
TURN = """
    {a}> +war/highrisk using force
    {a}> Storm ford {i}.
    {a}> We cross.
    {a}> :wq
    {b}> +war/ok
    {a}> +war/act yourfacts = Push {i}.
    {b}> +war/ready
    {b}> +war/act theirfacts = Hold {i}.
    {a}> +war/ready
    {b}> +war/ready
    {b}> +war/facts
    {b}> The ford runs red, {i}.
    {b}> :wq
    {a}> +war/continue
    {b}> +war/continue
"""
STORY = """
    Ilse> +story/new Regency {i} = first
    Bram> +story/join NUMBER
    Cato> +story/join NUMBER
    Ilse> +oath/swear Fleet = I will hold the straits.
    Bram> +oath/swear Faith = I will crown the heir.
    Cato> +oath/swear Coin = I will buy the council.
    Ilse> +story/start
"""
CONFLICT = """
    {b}> +conflict/object {a} = Not while I stand.
    {a}> +bid 1 {ours}
    {a}> +bid 2 {ours} = All that I have.
    {b}> +bid 1 {theirs}
    {b}> +conflict/describe
    {b}> A little of mine.
    {b}> :wq
    {a}> +conflict/conclude It is done.
    {a}> +conflict/keep {ours}
"""


def war_lines():
    yield from lines_of(OPENING)
    for i, (a, b) in enumerate(itertools.cycle([("Mira", "Tomas"), ("Tomas", "Mira")])):
        yield from lines_of(TURN.format(i=i, a=a, b=b))


def story_lines():
    ring = [("Ilse", "Fleet"), ("Bram", "Faith"), ("Cato", "Coin"), ("Ilse", "Fleet")]
    for i in itertools.count():
        yield from lines_of(STORY.format(i=i))
        for (a, ours), (b, theirs) in itertools.pairwise(ring):
            yield from lines_of(CONFLICT.format(a=a, b=b, ours=ours, theirs=theirs))
        yield "Ilse> +story/end"


def rows(model, database, *columns, where=None):
    return list(
        model.objects.using(database).filter(where or Q()).order_by("pk").values_list(*columns)
    )


def war_state(database):
    return {
        "record": rows(wars.Entry, database, "kind", "by", "summary", "text"),
        "handshakes": rows(wars.Offer, database, "matter", "side", "version"),
        "drafts": rows(Draft, database, "verb", "text", "open", where=Q(command="+war")),
        "texts": rows(wars.Section, database, "text", "signed", "editor__name"),
        "scores": rows(wars.Side, database, "score"),
        "focus": sorted(rows(wars.Sheet, database, "name", "focus")),
    }


def story_state(database):
    """The deal differs from game to game, so purses are left to the audit."""
    return {
        "record": rows(oaths.Entry, database, "kind", "by", where=Q(number__isnull=False)),
        "sealed bids": rows(oaths.Side, database, "sealed", "bid", "description", "shown", "won"),
        "drafts": rows(Draft, database, "verb", "text", "open", where=~Q(command="+war")),
        "steps": rows(oaths.Conflict, database, "step"),
    }


def numbered(line, database):
    if "NUMBER" in line:
        line = line.replace("NUMBER", str(oaths.Story.objects.using(database).latest("pk").pk))
    return line


class Table:
    """One endless script, played on the real Server and again in this process."""

    def __init__(self, source, state, company):
        self._source, self._state, self._company = source, state, company
        self._lines, self._expected = [], {}
        self._replayed = self.done = 0

    def line(self, at):
        self._lines += itertools.islice(self._source, max(0, at + 1 - len(self._lines)))
        return self._lines[at]

    def play(self, clients):
        """Until the line goes dead. Any text at all in answer to a move acknowledges it."""
        with contextlib.closing(connections[LIVE]):
            for _ in range(10_000):
                name, command = numbered(self.line(self.done), LIVE).split("> ", 1)
                client, sent = clients[name], False
                try:
                    client.sync()
                    sent = True
                    client.cmd(command)
                except (MudError, OSError):
                    self.done += sent and bool(client._buf)
                    return
                self.done += 1

    def expected(self, count):
        if count not in self._expected:
            lines = (numbered(self.line(at), "default") for at in range(self._replayed, count))
            for line in lines:
                self._company.play([line])
            self._replayed, self._expected[count] = count, self._state("default")
        return self._expected[count]

    def check(self):
        """Returns what survived, and whether that includes the line that got no answer."""
        found = self._state(LIVE)
        without, with_it = self.expected(self.done), self.expected(self.done + 1)
        assert without != with_it, f"{self.line(self.done)} leaves no trace to check"
        if found != with_it:
            assert found == without, f"after {self.done} lines, before {self.line(self.done)}"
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


def play_until_killed(game, tables, chance):
    """Counted in moves and not seconds, so that a slow machine plays as far."""
    goal = sum(table.done for table in tables) + chance.randint(15, 70)
    clients = {name: game.player(name) for name in ("Mira", "Tomas", *SWORN)}
    with ThreadPoolExecutor() as pool:
        playing = [pool.submit(table.play, clients) for table in tables]
        try:
            assert wait_until(lambda: sum(table.done for table in tables) >= goal, 300)
            time.sleep(chance.uniform(0, 0.1))
            game.kill_server()
            time.sleep(0.5)  # for the Portal to pass on the last that it was sent
        finally:
            for client in clients.values():
                client.sock.shutdown(socket.SHUT_RDWR)
        for future in playing:
            future.result()


@pytest.mark.live
@pytest.mark.also_postgres
def test_a_killed_server_loses_nothing_and_repeats_nothing(cast, settings):
    settings.PARLEY_FOCUS_START = FOCUS
    company, chance, tally = Company(cast, deal=dealing.deal), random.Random(), Counter()
    tables = [Table(war_lines(), war_state, company), Table(story_lines(), story_state, company)]
    source = (
        f"PARLEY_FOCUS_START = {FOCUS}\nPARLEY_RESOLVER = 'server.conf.settings.fixed_roll'\n"
        + inspect.getsource(fixed_roll)
    )
    with LiveGame(source) as game, reading(game):
        for kills in range(1, KILLS + 1):
            play_until_killed(game, tables, chance)
            game.start()
            (war, late_act), (story, late_move) = (table.check() for table in tables)
            connections[LIVE].close()
            assert "All agree" in game.audit()
            tally["moves saved with no answer"] += late_act + late_move
            tally["kills with a handshake pending"] += bool(war["handshakes"])
            tally["kills with a draft open"] += bool(war["drafts"] or story["drafts"])
            sealed = any(side[0] and not side[3] for side in story["sealed bids"])
            tally["kills with a bid sealed"] += sealed
            assert "Traceback" not in game.log_text()
            moves = sum(table.done for table in tables)
            report = f"{connections['default'].vendor}: {kills} kills, {moves} moves, {dict(tally)}"
            print(report, flush=True)  # noqa: T201
    assert all(table.done for table in tables)
