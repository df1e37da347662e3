"""The guide followed in a real `evennia --init` game, from the install to the removal."""

import ast
import contextlib
import os
import re
import sqlite3
import subprocess
import sys
from importlib.metadata import version

import pytest

from parley.bundled.launcher.processes import wait_until
from parley.core.settings.checks import declared
from tests.support.host import HostGame
from tests.support.live import Installation
from tests.support.scripts import Table, fetch, play_a_conflict
from tests.webclient.browsing import PlayingPage

from . import guide

pytestmark = [pytest.mark.live, pytest.mark.own_database, pytest.mark.also_evennia5]

STOCK_RATES = """
from evennia.settings_default import MAX_COMMAND_RATE, MAX_CONNECTION_RATE
"""
OWN_SHEET = """
class Sheet(default_cmds.MuxCommand):
    key = "+sheet"

    def func(self):
        self.msg("The host's own sheet.")
"""
OWN_URLS = """
from django.http import HttpResponse
urlpatterns = [path("roster/", lambda request: HttpResponse("The host's roster.")), *urlpatterns]
"""
#: What the guide of 0.2.0 had a host add.
ADVISED_BEFORE = """
DATABASES["default"]["OPTIONS"] = {
    "transaction_mode": "IMMEDIATE",
    "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL;",
}
SQLITE3_PRAGMAS = ()
PORTAL_SESSION_HANDLER_CLASS = "parley.server.conf.portal.PacedSessions"
PARLEY_COMMAND_NAMES = {
    "+sheet": "+warsheet",
}
"""
#: The rows that Parley adds to, and must leave as it found them.
SHARED = (
    "SELECT name FROM sqlite_master",
    "SELECT app, name FROM django_migrations",
    *(f"SELECT * FROM {name}" for name in ("django_content_type", "auth_permission", "auth_group")),
)


def shell(place, lines, wheel):
    """Run the guide's commands in the game's folder, as far as the first that fails."""
    script = "\n".join(lines).replace("/path/to/parley", str(wheel))
    path = f"{place.programs}{os.pathsep}{os.environ['PATH']}"
    options = {
        "cwd": place.dir,
        "check": False,
        "PATH": path,
        "EVENNIA_SUPERUSER_USERNAME": "admin",
    }
    return place.run("/bin/sh", "-ec", script, **options)


class OwnGame(HostGame):
    """A host with a command, an address and rows of its own, and no Parley yet."""

    def _install_parley(self):
        settings = self.dir / guide.SETTINGS
        settings.write_text(re.sub(r"(?m)^PARLEY_.*", "", settings.read_text()))
        cmdsets = "commands/default_cmdsets.py"
        self.append(cmdsets, OWN_SHEET)
        self._insert(
            cmdsets, after="super().at_cmdset_creation()\n", text=" " * 8 + "self.add(Sheet)\n"
        )
        self.append("web/urls.py", OWN_URLS)

    def evennia(self, *arguments, **options):
        """Given a migrated database, even `migrate` would prompt for a superuser for ever."""
        return super().evennia(*arguments, **{"EVENNIA_SUPERUSER_USERNAME": "admin", **options})

    def make_the_three_edits(self):
        settings, (cmdsets, example), urls = guide.examples("Install")
        self.append(*settings)
        self.append(*urls)
        lines = example.splitlines(keepends=True)
        self._insert(cmdsets, after="import default_cmds\n", text=lines[1])
        self._insert(cmdsets, after="self.add(Sheet)\n", text="".join(lines[-2:]))

    def start_again(self):
        for _ in range(3):  # on a busy machine Evennia's launcher gives up on the Portal
            if "timed out" not in self.evennia("start").stdout:
                break

    def stop(self):
        self.evennia("stop")
        assert wait_until(lambda: not (self.portal.pid() or self.server.pid()), 60)

    def code(self):
        return {file: ast.dump(ast.parse(file.read_text())) for file in self.dir.rglob("*.py")}

    def delete(self, listing):
        """Delete each line that is listed as `file:number: text`."""
        listed = re.findall(r"(?m)^  (\S+):(\d+): (.*)", listing)
        for name, number, text in reversed(listed):
            lines = (self.dir / name).read_text().split("\n")
            assert lines.pop(int(number) - 1) == text
            (self.dir / name).write_text("\n".join(lines))

    def database(self):
        return contextlib.closing(sqlite3.connect(self.dir / "server/evennia.db3"))

    def query(self, statement):
        with self.database() as stored, stored:
            return stored.execute(statement).fetchall()


@pytest.mark.parametrize("advised", ["", ADVISED_BEFORE], ids=["three edits", "as 0.2.0 advised"])
def test_a_host_takes_parley_in_and_lets_it_go(install, wheel, browser, advised):
    with OwnGame(STOCK_RATES, programs=install(wheel), migrate=True, start=False) as game:
        game.run("pip", "uninstall", "--yes", "evennia-parley")
        game.query("INSERT INTO django_content_type (app_label, model) VALUES ('gone', 'relic')")
        game.query("INSERT INTO auth_group (name) VALUES ('Wizards')")
        code, rows = game.code(), [set(game.query(each)) for each in SHARED]

        done = shell(game, guide.blocks("Install", "sh"), wheel)
        assert done.returncode == 0, done.stdout
        assert (game.root / "before-parley/server/evennia.db3").exists()
        assert f"evennia=={version('evennia')}" in game.run("pip", "freeze").stdout
        game.make_the_three_edits()
        game.add_settings(advised)
        game.evennia("migrate")
        assert "no issues" in game.evennia("check").stdout
        game.start()
        play(game, browser)
        assert game.query("PRAGMA journal_mode") == [("wal" if advised else "delete",)]
        assert "game is running" in game.evennia("parley_remove", "--noinput", check=False).stdout
        approve(game)

        # Another program that closes the database must not take the Server's commits with it.
        assert "All agree" in game.evennia("parley_audit").stdout
        game.player("Mira").cmd("+story/new The Long Night")
        game.kill_portal()
        assert "is running" in game.evennia("parley_remove", "--noinput", check=False).stdout
        game.kill_server()
        assert wait_until(lambda: not _exists(game.server.pidfile), 30)
        assert ("The Long Night",) in game.query("SELECT words FROM parley_oaths_text")
        assert not re.search(r"parley\.[EW]\d+|Traceback", game.log_text())

        remove(game, in_wal=bool(advised))
        assert game.code() == code
        for before, statement in zip(rows, SHARED, strict=True):
            after = set(game.query(statement))
            assert before <= after
            assert "parley" not in str(after).lower()
        assert not game.query("PRAGMA foreign_key_check")
        assert game.query("PRAGMA journal_mode") == [("delete",)]

        game.start_again()
        # In WAL mode, any program that opened the database now would cost the Server its commits.
        assert game.query("SELECT 1 FROM accounts_accountdb")
        assert "not available" in game.player("Newcomer").cmd("+war")
        game.stop()
        game.start_again()
        assert "The host's own sheet." in game.player("Newcomer").cmd("+sheet")
        assert fetch(f"{game.url}/roster/") == "The host's roster."
        assert "Traceback" not in game.log_text()


def _exists(pidfile):
    """Until it is reaped, a killed process still has its id."""
    with contextlib.suppress(ProcessLookupError):
        os.kill(int(pidfile.read_text()), 0)
        return True


def play(game, browser):
    table = Table(game, "admin", "Mira", "Tomas")
    assert fetch(f"{game.url}/roster/") == "The host's roster."
    assert "The host's own sheet." in table.do("Mira", "+sheet")
    assert "+warsheet/set" in table.do("Mira", "+warsheet")
    asked = "py from django.db import connection as c; self.msg(str(%s))"
    assert "(2,)" in table.do(
        "admin", asked % "c.cursor().execute('PRAGMA synchronous').fetchone()"
    )
    table.play("""
        Mira> +war/begin Tomas = The Salt Road
        Tomas> +war/accept
        Mira> +war/conflict
    """)
    paste = [f"Line {number} of the quarrel." for number in range(150)]
    table.clients["Mira"].send("\r\n".join([*paste, ":wq"]))
    table.clients["Mira"].sync()
    contract = table.do("Tomas", "+war/agree")
    table.do("Mira", "+war/agree")
    assert re.findall(r"Line \d+ of the quarrel.", fetch(f"{game.url}/wars/1.md")) == paste, (
        contract
    )

    for client in table.clients.values():
        client.close()
    with PlayingPage(browser) as mira, PlayingPage(browser) as tomas:
        for name, window in (("Mira", mira), ("Tomas", tomas)):
            window.page.goto(f"{game.url}/parley/play/")
            window.log_in(name)
        statement = {
            "What do you try?": "I storm the ford.",
            "What happens if it works?": "The toll house falls.",
            "What happens if it doesn't?": "The tide takes the van.",
        }
        mira.take("Declare your attack", {"Stat": "Force", "Risk": "High", **statement})
        tomas.take("Approve the attack")
        mira.take("+war/ready")
        tomas.shows("is ready")
        tomas.take("+war/ready")
        mira.take("+war/continue")
        tomas.take("+war/continue")
        tomas.shows("Declare your attack")
    assert "I storm the ford." in fetch(f"{game.url}/wars/1/")
    play_a_conflict(game)


def approve(game):
    """The guide's steps for who may play and who may read."""
    for heading in ("Who may play", "Who may read the pages"):
        game.append(*guide.examples(heading)[0])
    game.evennia("reload")
    table = Table(game, "admin", "Mira")
    assert "staff admit" in table.do("Mira", "+token/write Barges")
    table.do("admin", "py self.search('Mira', global_search=True).tags.add('approved', 'chargen')")
    assert "Token 1" in table.do("Mira", "+token/write Barges")
    assert "The Salt Road" not in fetch(f"{game.url}/wars/1/")


def remove(game, *, in_wal):
    # No setting, however wrong, keeps Parley in.
    game.add_settings("\n".join(f"{name} = object()" for name in declared()))
    report = game.evennia("check", check=False).stdout
    assert report.count("parley.E001") == len(declared()), report

    assert "Nothing was removed" in game.evennia("parley_remove", check=False).stdout
    assert game.query("SELECT 1 FROM parley_wars_war")
    if in_wal:
        with game.database() as reader:
            reader.execute("SELECT 1 FROM auth_group").fetchall()
            refused = game.evennia("parley_remove", "--noinput", check=False)
        assert (refused.returncode, "still in WAL mode" in refused.stdout) == (1, True)
    listing = shell(game, ["echo yes | evennia parley_remove"], None).stdout
    game.delete(listing)
    game.run("pip", "uninstall", "--yes", "evennia-parley")


def test_the_install_fails_rather_than_upgrade_evennia(wheel, tmp_path):
    subprocess.run([sys.executable, "-m", "venv", tmp_path], check=True)
    with Installation(programs=tmp_path / "bin") as old:
        old.dir.mkdir()
        old.run("pip", "install", "--no-deps", "evennia==4.2.0")
        before = old.run("pip", "freeze").stdout
        _stop, *lines = guide.blocks("Install", "sh")[0].splitlines()
        done = shell(old, lines, wheel)
        assert done.returncode
        assert "(constraint) evennia==4.2.0" in done.stdout
        assert old.run("pip", "freeze").stdout == before
