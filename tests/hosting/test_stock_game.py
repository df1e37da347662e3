"""The guide followed in a real `evennia --init` game, from the install to the removal."""

import contextlib
import re
import shutil
import sqlite3

import pytest

from parley.core.checks import declared
from tests.support import database
from tests.support.host import HostGame
from tests.support.scripts import Table, fetch

from . import guide

pytestmark = [pytest.mark.live, pytest.mark.own_database, pytest.mark.also_evennia5]

ADD_ONS = (
    "Your own sheets",
    "Your own roll",
    "Signals",
    "Renaming a command, and replacing a verb",
)


class GuidedGame(HostGame):
    def _install_parley(self):
        self.stock = {}
        if database.migrated_sqlite().exists():
            shutil.copy(database.migrated_sqlite(), self.dir / "server/evennia.db3")
            self.query("DROP TABLE parley_account_newpassword")  # the bundled game's alone
        for heading in ("Install", *ADD_ONS):
            for name, source in guide.examples(heading):
                self.append(name, source)
        startup = "def at_server_init():\n    import world.chronicle\n"
        self.append("server/conf/at_server_startstop.py", startup)

    def evennia(self, *arguments, **options):
        """Given a migrated database, even `migrate` would prompt for a superuser for ever."""
        return super().evennia(*arguments, **{"EVENNIA_SUPERUSER_USERNAME": "admin", **options})

    def append(self, name, source):
        file = self.dir / name
        text = file.read_text() if file.exists() else ""
        self.stock.setdefault(file, text)
        file.write_text(f"{text}\n{source}")

    def follow(self, commands):
        for line in commands.splitlines():
            if line.startswith("evennia "):
                self.evennia(*line.split()[1:])

    def query(self, statement):
        with contextlib.closing(sqlite3.connect(self.dir / "server/evennia.db3")) as stored:
            return stored.execute(statement).fetchall()


def test_a_stock_game_takes_parley_in_and_lets_it_go():
    with GuidedGame("CMD_IGNORE_PREFIXES = ''\nPARLEY_FOCUS_CAPP = 12", migrate=True) as game:
        table = Table(game, "admin", "Mira", "Tomas")
        assert "Might" in table.do("Mira", "+warsheet")
        assert "not available" in table.do("Mira", "war")
        assert "Only nobles" in table.do("Mira", "+war/begin Tomas")
        table.play("""
            admin> @tag Mira = noble
            Mira> +war/begin Tomas = The Salt Road
            Tomas> +war/accept
            Mira> +war/conflict = Who holds the salt road.
            Tomas> +war/conditions = One turn settles it.
            Mira> +war/agree
            Tomas> +war/agree
            Mira> +war/lowrisk using might = Storm the ford.
            Tomas> +war/ok
            Tomas> +war/concede/confirm
        """)
        assert "Storm the ford" in fetch(f"{game.url}/wars/1/"), table.transcript
        # Another program that closes the database must not take the Server's commits with it.
        assert "All agree" in game.evennia("parley_audit").stdout
        table.do("Mira", "+story/new The Regency")
        game.kill_portal()
        game.kill_server()
        assert ("The Regency",) in game.query("SELECT words FROM parley_oaths_text")
        log = game.log_text()
        assert "Chronicle of war 1" in log
        assert set(re.findall(r"parley\.[EW]\d+", log)) == {"parley.W001"}
        assert "Traceback" not in log

        settings = game.dir / guide.SETTINGS
        sound = settings.read_text()
        game.add_settings("\n".join(f"{name} = object()" for name in declared()))
        report = game.evennia("check", check=False).stdout
        assert report.count("parley.E001") == len(declared()), report
        settings.write_text(sound)

        unmigrate, tidy = guide.blocks("Removal", "sh")
        game.follow(unmigrate)
        for file, text in game.stock.items():
            file.write_text(text)
        game.follow(tidy)
        assert not game.query("SELECT name FROM sqlite_master WHERE name LIKE 'parley%'")
        assert not game.query("SELECT 1 FROM django_content_type WHERE app_label LIKE 'parley%'")
        assert not game.query("PRAGMA foreign_key_check")
        game.start()
        mira = game.player("Mira")
        assert "You say" in mira.cmd("say still here")
        assert "not available" in mira.cmd("+war")
