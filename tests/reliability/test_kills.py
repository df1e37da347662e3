"""
Kills a real Server at random moments, while a war and a story are played and mail is sent.

The same lines are then typed into the game inside this process, which nothing interrupts. What
survived must equal that game after the acknowledged lines, or after the one in flight as well.
"""

import inspect
import os
import random
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import connections
from django.test import override_settings
from django.utils import timezone

from oaths.rules import dealing
from parley.bundled.launcher import network
from parley.bundled.launcher.daemons import Daemons
from parley.bundled.launcher.processes import wait_until
from parley.post.models import Outgoing
from tests.post.mailserver import SETTINGS, MailServer
from tests.support.live import LiveGame

from .kills import challenges, scripts, states
from .kills.tables import LIVE, Table, audit_live, giving_up, reading
from .positions import Company, fixed_dice, fixed_roll
from .typist import new_verbs

KILLS = int(os.environ.get("PARLEY_TEST_KILLS", "2"))
#: Each kill is followed by a check of the whole game, so a long run begins a new one this often.
KILLS_A_GAME = 40
SHARED = {
    "PARLEY_FOCUS_START": 100_000,
    "PARLEY_CHALLENGES_PER_HOUR": 10**6,
    "PARLEY_EMAIL_FROM": SETTINGS["PARLEY_EMAIL_FROM"],
}
ON_THE_SERVER = {
    **SHARED,
    **SETTINGS,
    "PARLEY_RESOLVER": "server.conf.settings.fixed_roll",
    "PARLEY_TIMER_SECONDS": 1,
    "PARLEY_NOTIFY_DELAY_SECONDS": 0,
    "PARLEY_NOTIFY_PER_DAY": 10**6,
}
FIXED_DICE = f"""
{inspect.getsource(fixed_roll)}
{inspect.getsource(fixed_dice)}
AT_SERVER_STARTSTOP_MODULE = [*AT_SERVER_STARTSTOP_MODULE, "server.conf.settings"]

def at_server_init():
    from wars import dice

    dice.source = fixed_dice()
"""


def new_tables(cast, settings):
    company = Company(cast, deal=dealing.deal).add(*scripts.PLAYERS)
    company.players |= {name: cast(name, staff=True) for name in scripts.STAFF}
    cast(scripts.ABSENT, online=False)
    for name, value in SHARED.items():
        setattr(settings, name, value)
    return [
        Table(scripts.war_lines(), states.war_state, company),
        Table(scripts.story_lines(), states.story_state, company),
    ]


class Run:
    """One game, killed again and again. It adds to the counts that it is given."""

    def __init__(self, game, server, tables, tally, standing):
        self.game, self.server, self.tables = game, server, tables
        self.tally, self.standing, self.chance = tally, standing, random.Random()
        self.challenges = challenges.Challenges(server)
        self.clients, self.dead = {}, threading.Event()
        with game.player("admin") as admin:
            for name in scripts.STAFF:
                game.player(name).close()
                admin.cmd(f"perm *{name} = Admin")
        challenges.sign_up(game, server, (*challenges.RIVALS, scripts.ABSENT))

    def kill_and_check(self, *, by_launcher):
        self._play_until_killed()
        self.challenges.killed()
        due = Outgoing.objects.using(LIVE).filter(due_at__lte=timezone.now())
        self.standing["mail in the outbox"] += due.exists()
        if self.chance.random() < 0.15:  # Otherwise the Portal keeps them all connected.
            while self.clients:
                self.clients.popitem()[1].close()
            self.tally["kills after which all logged in again"] += 1
        connections[LIVE].close()  # A real crash leaves nobody holding the file open.
        if by_launcher:
            self.game.start()
        else:
            with self._its_ports():
                Daemons(self.game.dir).start_server()
        self.dead.clear()
        for client in self.clients.values():
            client.sync()
        (war, late_act), (story, late_move) = (table.check() for table in self.tables)
        connections[LIVE].close()
        assert "All agree" in (self.game.audit() if by_launcher else audit_live())
        assert "Traceback" not in self.game.log_text()
        self.tally.update({"kills": 1, "moves saved with no answer": late_act + late_move})
        self.standing.update(states.standing(war, story))

    def finish(self):
        self.tally["challenges mailed twice"] += self.challenges.check()
        self.tally["challenges mailed"] += self.challenges.made
        self.tally["other mails"] += self.challenges.other_mails
        self.tally["moves"] += self._done()

    def _done(self):
        return sum(table.done for table in self.tables)

    def _its_ports(self):
        return override_settings(TELNET_PORTS=[self.game.port], AMP_PORT=self.game.port + 6)

    def _play_until_killed(self):
        """A third of the kills are aimed among the sends. The rest fall after so many moves."""
        clients = self.clients
        for name in {*scripts.PLAYERS, *scripts.STAFF, challenges.SENDER} - set(clients):
            clients[name] = giving_up(self.game.player(name), self.dead)
        self.challenges.renew(clients[challenges.SENDER])
        goal, mailed = self._done() + self.chance.randint(10, 50), threading.Event()
        self.server.on_mail = lambda _: mailed.set()
        with ThreadPoolExecutor() as pool:
            playing = [pool.submit(table.play, clients) for table in self.tables]

            def far_enough():
                return self._done() >= goal or any(future.done() for future in playing)

            try:
                aimed = self.chance.random() < 1 / 3 and mailed.wait(3)
                assert aimed or wait_until(far_enough, 300)
                time.sleep(self.chance.uniform(0, 0.03))
                self.game.kill_server()
                with self._its_ports():  # By then it has passed on the last that it was sent.
                    assert wait_until(lambda: not network.server_is_linked(), 30)
            finally:
                self.dead.set()
            for future in playing:
                future.result()


@pytest.mark.live
@pytest.mark.also_postgres
def test_a_killed_server_loses_nothing_and_repeats_nothing(cast, settings):
    tally, standing, verbs, began = Counter(), Counter(), Counter(), time.monotonic()
    while left := min(KILLS - tally["kills"], KILLS_A_GAME):
        cast.reset()
        tables = new_tables(cast, settings)
        with MailServer() as server:
            values = {**ON_THE_SERVER, "EMAIL_PORT": server.port}
            source = "".join(f"{name} = {value!r}\n" for name, value in values.items())
            with LiveGame(source + FIXED_DICE) as game, reading(game):
                run = Run(game, server, tables, tally, standing)
                for kill in range(1, left + 1):
                    run.kill_and_check(by_launcher=kill == left)
                run.finish()
        verbs += tables[0].verbs() + tables[1].verbs()
        took = f"{connections['default'].vendor}, {time.monotonic() - began:.0f} s"
        print(f"\n{took}: {dict(tally)}\nKills with: {dict(standing)}", flush=True)  # noqa: T201
    print(f"New verbs played: { {verb: verbs[verb] for verb in sorted(new_verbs())} }")  # noqa: T201
    assert all(table.done for table in tables)
    if KILLS >= 20:
        assert new_verbs() <= set(verbs)
    if KILLS >= 200:
        assert all(standing.values()), "No kill fell while one of these stood."


@pytest.mark.slow
def test_the_scripts_play_every_new_verb_and_each_line_leaves_a_trace(cast, settings):
    tables, seen = new_tables(cast, settings), Counter()
    for table in tables:
        table.expected(0)
    for done in range(1, 130):
        for table in tables:
            assert table.expected(done - 1) != table.expected(done), table.line(done - 1)
            table.done = done
        seen.update(states.standing(*(table.expected(done) for table in tables)))
    assert all(seen.values())
    assert new_verbs() <= set(tables[0].verbs() + tables[1].verbs())
