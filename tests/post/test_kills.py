"""Mail from a real Server that is killed at random. PARLEY_TEST_KILLS is the number of kills."""

import os
import re
import sys
import threading
import time
from collections import Counter
from random import Random

import pytest

from parley.bundled.launcher.processes import wait_until
from tests.support.live import LiveGame

from .mailserver import SETTINGS, MailServer
from .office import code_in

pytestmark = pytest.mark.live

KILLS = int(os.environ.get("PARLEY_TEST_KILLS", "2"))
NAMES = ("Ana", "Bea", "Cal", "Dov", "Eli")
QUICK = {
    "PARLEY_TIMER_SECONDS": 1,
    "PARLEY_NOTIFY_DELAY_SECONDS": 0,
    "PARLEY_NOTIFY_PER_DAY": 10**6,
    "PARLEY_CHALLENGES_PER_HOUR": 10**6,
}


@pytest.fixture(scope="module")
def server():
    with MailServer() as started:
        yield started


@pytest.fixture(scope="module")
def game(server):
    """Everyone in NAMES has confirmed an address and left. `game.mira` is online."""
    settings = {**SETTINGS, **QUICK, "EMAIL_PORT": server.port}
    with LiveGame("\n".join(f"{name} = {value!r}" for name, value in settings.items())) as live:
        for name in NAMES:
            player = live.player(name)
            player.cmd(f"+parley/email {name}@example.org")
            assert wait_until(lambda: server.mails, 60)
            assert "Mail is on" in player.cmd(f"+parley/confirm {code_in(server.take()[0])}")
            player.close()
        live.mira = live.player("Mira")
        assert wait_until(lambda: "Eli" not in live.mira.cmd("who"), 60)
        yield live
        live.audit()
        assert "Traceback" not in live.log_text()


def challenge(game, names):
    replies = [game.mira.cmd(f"+war/begin {name}") for name in names]
    return [re.search(r"War (\d+)", reply)[1] for reply in replies]


def copies(server):
    return Counter(re.search(r"War (\d+)", mail.subject)[1] for mail in server.mails)


def play_round(game, server, kill):
    """Challenge everyone, and crash. Returns the repeats, and the war last mailed before it."""
    wars = challenge(game, NAMES[:-1])
    kill()
    last = list(copies(server))[-1:]
    game.start()
    assert wait_until(lambda: copies(server).keys() >= set(wars), 60), "A mail was lost."
    wars += challenge(game, NAMES[-1:])  # Its mail follows any repeat.
    assert wait_until(lambda: wars[-1] in copies(server), 60)
    repeats = list((copies(server) - Counter(wars)).elements())
    for number in wars:
        game.mira.cmd(f"+war/cancel {number}")
    server.take()
    return repeats, last


def test_a_kill_during_a_send_repeats_that_mail_alone(game, server):
    def kill_before_answering(_):
        server.on_mail = lambda _: None
        game.kill_server()

    def kill():
        server.hanging = False
        assert wait_until(lambda: server.mails and not game.server.pid(), 60)

    server.hanging, server.on_mail = True, kill_before_answering
    repeats, last = play_round(game, server, kill)
    assert repeats == last


def test_a_kill_while_the_mail_server_hangs_loses_and_repeats_nothing(game, server):
    def kill():
        assert wait_until(lambda: server.asked > asked, 60)
        assert "Mira" in game.mira.cmd("+war/list")
        game.kill_server()
        server.hanging = False

    server.hanging, asked = True, server.asked
    assert play_round(game, server, kill) == ([], [])


def test_random_kills_lose_nothing_and_repeat_only_the_mail_in_flight(game, server):
    chance, tally, arrived = Random(1), Counter(), threading.Event()
    server.on_mail = lambda _: arrived.set()

    def kill():
        """Half fall anywhere, and half among the sends, which take a few milliseconds each."""
        if among := chance.random() < 0.5:
            assert arrived.wait(60)
        time.sleep(chance.uniform(0, 0.03 if among else 1.2))
        game.kill_server()
        tally["kills among the sends"] += 0 < len(server.mails) < len(NAMES) - 1

    for _ in range(KILLS):
        arrived.clear()
        repeats, last = play_round(game, server, kill)
        assert repeats in ([], last)
        tally.update(kills=1, mails=len(NAMES), repeats=len(repeats))
    sys.stdout.write(f"\n{dict(tally)}\n")
