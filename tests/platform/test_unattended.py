"""The bundled game, with nobody there to put it right."""

import os
import resource
import signal
import sqlite3
from contextlib import closing, contextmanager
from types import SimpleNamespace

import pytest

from parley.bundled.launcher import watchdog
from parley.bundled.launcher.folder import Folder
from parley.bundled.launcher.processes import wait_until
from tests.support import postgres
from tests.support.live import LiveGame

from .test_launcher import refused
from .visitors import Visitor

pytestmark = pytest.mark.own_database

#: Python loads this from the game's folder as either daemon starts.
MOVABLE_CLOCK = """
import os, time
real = time.time
time.time = lambda: real() - 86400 * os.path.exists({!r})
"""


@pytest.fixture(scope="module")
def game():
    with LiveGame(sqlite=True, start=False) as live:
        (live.dir / "sitecustomize.py").write_text(MOVABLE_CLOCK.format(str(live.dir / "earlier")))
        live.start()
        yield live


@contextmanager
def full_disk(*daemons):
    """No file may grow, for these processes alone."""
    pids = [daemon.pid() for daemon in daemons]
    usual = resource.getrlimit(resource.RLIMIT_FSIZE)
    for pid in pids:
        resource.prlimit(pid, resource.RLIMIT_FSIZE, (0, usual[1]))
    yield
    for pid in pids:
        resource.prlimit(pid, resource.RLIMIT_FSIZE, usual)


@pytest.mark.live
def test_a_game_that_cannot_save_says_so_and_is_not_reloaded(game):
    mira, server = game.player("Mira"), game.server.pid()
    with full_disk(game.portal, game.server):
        assert "can't write in" in refused(game, "status")
        assert "was not reloaded" in refused(game, "reload")
        assert game.server.pid() == server
        assert "The Parley Ground" in mira.cmd("look")
        stranger = Visitor.direct(game, claims={"Parley-Trial": "guess"})
        assert stranger.fetch("/webclient/")[0] == 200
    with closing(sqlite3.connect(game.dir / "server/evennia.db3")) as database:
        database.execute(
            "CREATE TRIGGER full BEFORE INSERT ON django_session "
            "BEGIN SELECT * FROM no_room_left; END"
        )
        assert "can't write to its database: no such table" in refused(game, "status")
        database.execute("DROP TRIGGER full")
    assert "is running" in game.parley("status").stdout


@pytest.mark.live
def test_status_fails_if_the_webclient_is_out_of_reach(game):
    settings = game.dir / "server/conf/settings.py"
    usual, unused = settings.read_text(), game.port + 8
    game.add_settings(f"WEBSOCKET_CLIENT_PORT = {unused}")
    assert "websocket fails" in refused(game, "status")
    game.add_settings(f"WEBSERVER_PORTS = [({unused}, {game.port + 5})]")
    assert "page fails" in refused(game, "status")
    settings.write_text(usual)


@pytest.mark.live
@pytest.mark.also_evennia5
def test_a_dead_server_comes_back_by_itself_though_the_clock_is_set_back(game):
    mira = game.player("Mira")
    (game.dir / "earlier").touch()
    tomas = game.player("Tomas")
    game.parley("password", "Tomas", PARLEY_PASSWORD="another-password")
    tomas.expect("The password was changed")  # The Server's timers still run.

    with Visitor.direct(game).websocket() as browser, Folder(game.dir).turn():
        os.kill(game.server.pid(), signal.SIGSTOP)
        mira.send("say unanswered")
        mira.send("x" * 7000)
        mira.expect("over the limit")  # So the Portal has passed the first on.
        os.kill(game.server.pid(), signal.SIGKILL)
        mira.expect("see whether your line was run")
        mira.send("idle")
        mira.send("say lost")
        mira.expect("that line was not run")
        browser.send("text", "look")
        browser.until("that line was not run")
    assert "not run" not in mira.expect("Server restarted")
    assert mira.cmd("say back").strip() == 'You say, "back"'

    assert "Server stopped" in game.evennia("sstop").stdout
    assert wait_until(lambda: not game.server.pid(), 30)
    assert not wait_until(game.server.pid, 5), "It was told to stop."
    assert game.log_text().count("The Server has died") == 1


def test_the_waits_double_and_no_try_falls_in_a_launchers_turn(tmp_path, monkeypatch):
    folder, tries, clock = Folder(tmp_path), [], SimpleNamespace(now=0)
    folder.create()
    monkeypatch.setattr(watchdog, "time", SimpleNamespace(monotonic=lambda: clock.now))
    link = SimpleNamespace(start_server=lambda _: tries.append(clock.now))
    portal = SimpleNamespace(
        server_wanted=True, server_info_dict={}, server_twistd_cmd=[], amp_protocol=link
    )
    dog = watchdog.Watchdog(portal, folder)

    def run(seconds):
        tries.clear()
        for _ in range(seconds):
            dog.check()
            clock.now += 1
        return tries

    assert run(200) == [0, 2, 6, 14, 30, 62, 122, 182]
    portal.server_info_dict = {"servername": "Parley"}
    assert run(100) == []
    portal.server_info_dict = {}
    with folder.turn():
        assert run(100) == []
    assert run(3) == [400, 402]
    portal.server_wanted = False
    assert run(100) == []


@pytest.mark.live
def test_a_game_on_postgresql_outlives_its_connections_but_not_its_tables(postgres_url):
    with LiveGame(database_url=postgres_url) as game:
        mira, visitor = game.player("Mira"), Visitor.direct(game)
        names = postgres.execute(postgres_url, "SELECT username FROM accounts_accountdb")
        assert sorted(names) == [("Mira",), ("admin",)]
        assert not (game.dir / "server/evennia.db3").exists()
        assert "pg_dump" in refused(game, "backup", "copy.db3")
        assert "set DATABASE_URL" in refused(game, "audit", DATABASE_URL="")

        ways = (visitor.by_ajax, visitor.by_websocket, visitor.by_website)
        assert [way("Mira") for way in ways] == ["in"] * 3
        postgres.execute(
            postgres_url,
            "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity "
            "WHERE datname = current_database() AND pid != pg_backend_pid()",
        )
        assert wait_until(lambda: "Nothing waits on you" in mira.cmd("+todo"), 30)
        assert visitor.fetch("/wars/")[0] == 200
        opening = {"mode": "init", "csessid": "page", "cuid": "1", "browserstr": "test"}
        assert visitor.fetch("/webclientdata", opening)[0] == 200
        assert [way("Mira") for way in ways] == ["in"] * 3
        game.parley("status")

        game.stop()
        postgres.execute(postgres_url, "DROP SCHEMA public CASCADE; CREATE SCHEMA public")
        assert "pg_restore" in refused(game, "start")
