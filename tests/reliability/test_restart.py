"""A real Server gives back the time for which it was down."""

import sqlite3
from contextlib import closing

import pytest

from tests.support.live import LiveGame
from tests.support.scripts import Table, record

pytestmark = [pytest.mark.live, pytest.mark.own_database]

BEAT = ("parley_commands_heartbeat", "at")
WAIT = ("parley_wars_member", "awaited_since")


def test_a_month_down_forfeits_nobody_and_a_month_up_does():
    with LiveGame(sqlite=True) as game:

        def forfeit_after_a_month_of(*times):
            game.stop()
            with closing(sqlite3.connect(game.dir / "server/evennia.db3")) as stored, stored:
                for table, column in times:
                    stored.execute(f"UPDATE {table} SET {column} = datetime({column}, '-30 days')")
            game.start()
            return game.player("Tomas").cmd("+war/end/forfeit")

        Table(game, "Mira", "Tomas").play("""
            Mira> +war/begin Tomas
            Tomas> +war/accept
            Mira> +war/conflict = Who holds the salt road.
            Mira> +war/agree
            Tomas> +war/agree
        """)
        reply = forfeit_after_a_month_of(BEAT, WAIT)
        assert record(game, "wars/1")["phase"] == "opening", reply
        reply = forfeit_after_a_month_of(WAIT)
        assert record(game, "wars/1")["winner"] == "Tomas", reply
