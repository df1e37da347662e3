"""`parley` as an owner uses it, on real processes."""

import re
import signal
import socket
import sqlite3
import subprocess
import sys
from contextlib import closing
from urllib.request import urlopen

import pytest

from tests.support.live import Installation, LiveGame
from tests.support.ports import free_ports

pytestmark = [pytest.mark.live, pytest.mark.own_database]


def refused(game, *arguments, **variables):
    """What a command says as it fails, which is never a traceback."""
    done = game.parley(*arguments, check=False, **variables)
    assert done.returncode != 0, done.stdout
    assert not re.search("Traceback|RuntimeWarning", done.stdout)
    return done.stdout


@pytest.fixture
def stopped():
    with LiveGame(start=False, sqlite=True) as game:
        yield game


@pytest.mark.also_evennia5
def test_from_nothing_to_a_login_and_back():
    with Installation() as game:
        assert "Made a game" in game.parley("init", "--port", game.port).stdout
        secret = game.dir / "server/conf/secret_settings.py"
        for private in (secret, game.dir / "server/evennia.db3"):
            assert private.stat().st_mode & 0o777 == 0o600
        key = secret.read_text()
        game.add_settings('SERVERNAME = "Amber"')
        assert "already" in game.parley("init").stdout
        assert secret.read_text() == key

        shown = game.parley("start", EVENNIA_SUPERUSER_PASSWORD="").stdout
        assert f"telnet 127.0.0.1 {game.port}" in shown
        client = game.connect()
        assert "Amber" in client.banner
        client.login("admin", re.search(r"only this once: (\S+)", shown)[1])
        for address in re.findall(r"http://\S+", shown):
            with urlopen(address) as page:
                assert page.status == 200
        with closing(sqlite3.connect(game.dir / "server/evennia.db3")) as database:
            assert database.execute("PRAGMA journal_mode").fetchone() == ("wal",)
            (stored,) = database.execute("SELECT password FROM accounts_accountdb").fetchone()
        assert stored.startswith("argon2$")
        query = "from django.db import connection as c; self.msg(str(c.cursor().execute({!r}).fetchone()))"  # noqa: E501
        assert "(2,)" in client.cmd("py " + query.format("PRAGMA synchronous"))  # 2 is FULL

        table = [game.connect() for _ in range(12)]
        for seat, newcomer in enumerate(table):
            assert "You become" in newcomer.cmd(f"new Guest{seat}x salt-road-ferry")

        again = game.parley("start").stdout
        assert "already running" in again
        assert "password" not in again
        assert "is running" in game.parley("status").stdout
        game.parley("stop")
        assert not game.portal.pid()
        assert not game.server.pid()
        assert "not running" in refused(game, "status")
        assert "not running" in refused(game, "reload")
        assert "not running" in game.parley("stop").stdout
        assert "Traceback" not in game.log_text()


@pytest.mark.parametrize("verb", ["stop", "status", "reload", "audit", "backup x"])
def test_a_missing_folder(verb):
    with Installation() as game:
        assert "There is no game in" in refused(game, *verb.split(), "--dir", "nowhere")
        assert not list(game.root.iterdir())


@pytest.mark.parametrize("port", ["0", "65530", "four", "-1"])
def test_an_impossible_port(port):
    with Installation() as game:
        assert "from 1 to 65526" in refused(game, "start", f"--port={port}")


def test_restoring_from_nothing_makes_no_folder():
    with Installation() as game:
        assert "There is no file" in refused(game, "restore", "x")
        assert not list(game.root.iterdir())


@pytest.mark.parametrize(
    ("verb", "port", "bad", "good"), [("start", 5060, 5061, 5061), ("init", 6663, 6665, 6669)]
)
def test_a_port_that_browsers_refuse(stopped, verb, port, bad, good):
    said = refused(stopped, verb, "--port", port)
    assert re.search(rf"refuse to connect to port {bad}.*\n.*--port {good}\.", said)
    assert str(stopped.port) in (stopped.dir / "server/conf/listen.json").read_text()


def test_a_folder_that_cannot_be_made():
    with Installation() as game:
        (game.root / "file").touch()
        assert "Not a directory" in refused(game, "init", "--dir", "file")


@pytest.mark.parametrize("offset", [0, 1, 2, 5, 6])
def test_a_busy_port(stopped, offset):
    with socket.create_server(("127.0.0.1", stopped.port + offset)):
        assert f"Port {stopped.port + offset} can't be used" in refused(stopped, "start")
    assert not stopped.portal.pid()


def test_a_later_port_replaces_the_stored_one_if_it_works(stopped):
    with free_ports() as moved:
        with socket.create_server(("127.0.0.1", moved)):
            refused(stopped, "start", "--port", moved)
        assert str(stopped.port) in (stopped.dir / "server/conf/listen.json").read_text()
        stopped.start("--port", moved)
        assert "stop it first" in refused(stopped, "start", "--port", stopped.port)
        assert f"telnet 127.0.0.1 {moved}" in stopped.restart().stdout


def test_broken_settings_are_named(stopped):
    stopped.add_settings("SERVERNAME = = 1")
    assert re.search(r"settings.py.*line \d+", refused(stopped, "start"))


def test_a_server_that_fails_to_start_leaves_nothing_running(stopped):
    plugin = "def start_plugin_services(server):\n    raise RuntimeError('no oats')\n"
    (stopped.dir / "stable.py").write_text(plugin)
    stopped.add_settings('SERVER_SERVICES_PLUGIN_MODULES = ["stable"]')
    said = refused(stopped, "start")
    assert "The Server did not start" in said
    assert "no oats" in said
    assert not stopped.portal.pid()


def replace_command(game, name, body):
    """Give the game a management command of its own, which takes the place of Parley's."""
    commands = game.dir / "local/management/commands"
    commands.mkdir(parents=True)
    (commands / f"{name}.py").write_text(
        "from django.core.management import BaseCommand, CommandError\n"
        "from evennia import create_object\n"
        f"class Command(BaseCommand):\n    def handle(self, **options):\n        {body}\n"
    )
    game.add_settings('INSTALLED_APPS.insert(0, "local")')


def test_the_audits_verdict_is_passed_on(stopped):
    replace_command(stopped, "parley_audit", "raise CommandError('Row 7 is off', returncode=3)")
    done = stopped.parley("audit", check=False)
    assert (done.returncode, done.stdout) == (3, "Row 7 is off\n")


def test_the_demo_is_in_place_before_the_first_login(stopped):
    replace_command(stopped, "parley_demo", "create_object(key='banner', location='#2')")
    stopped.start("--demo")
    assert "banner" in stopped.player("Mira").welcome


def test_a_stale_pid_file_never_ends_a_stranger(stopped):
    with subprocess.Popen([sys.executable, "-c", "input()"], stdin=subprocess.PIPE) as stranger:
        for daemon in (stopped.portal, stopped.server):
            daemon.pidfile.write_text(str(stranger.pid))
        stopped.stop()
        stopped.start()
        stranger.terminate()
    assert stranger.returncode == -signal.SIGTERM
    assert stopped.server.pid()


@pytest.mark.also_evennia5
def test_reloading_and_recovering():
    with LiveGame(sqlite=True) as game:
        mira = game.player("Mira")
        mira.sock.sendall(b"\xff\xec\xff\xed\xff\xee")  # Ctrl-D, Ctrl-Z and Ctrl-backslash
        game.add_settings('SERVERNAME = "Amber"')
        game.reload()
        assert "You say" in mira.cmd("say reloaded")
        assert "Amber" in game.connect().banner

        since_the_reload = game.player("Tomas")
        game.kill_server()
        assert "Server is down" in refused(game, "status")
        game.start()
        assert "You say" in mira.cmd("say recovered")
        assert "Nothing waits on you" in since_the_reload.cmd("+todo")

        game.kill_portal()
        assert "Portal is down" in refused(game, "status")
        game.start()
        mira = game.player("Mira")

        (game.dir / "mine.py").write_text("class Verbs(Undefined): pass")
        game.add_settings('CMDSET_CHARACTER = "mine.Verbs"')
        assert 'mine.py", line 1\nNameError' in refused(game, "reload")
        game.add_settings("import no_such_module")
        assert "no_such_module" in refused(game, "reload")
        assert "You say" in mira.cmd("say the old Server is still up")
        game.stop()
        assert not game.portal.pid()
        assert not game.server.pid()


@pytest.mark.also_evennia5
def test_commits_outlive_another_program_closing_the_database():
    with LiveGame(sqlite=True) as game:
        for name in ("Mira", "Tomas"):
            game.player(name)
            with closing(sqlite3.connect(game.dir / "server/evennia.db3")) as database:
                assert (name,) in database.execute("SELECT username FROM accounts_accountdb")


@pytest.mark.also_evennia5
def test_evennias_own_launcher_works():
    with LiveGame(sqlite=True) as game:
        mira = game.player("Mira")
        assert "Server reloaded" in game.evennia("reload").stdout
        assert "You say" in mira.cmd("say still here")
        assert "shut down" in game.evennia("stop").stdout


def test_an_unreachable_database(stopped):
    nobody_home = f"postgres://parley@127.0.0.1:{stopped.port + 8}/parley"
    assert "database could not be used" in refused(stopped, "start", DATABASE_URL=nobody_home)
