"""A whole war over real telnet, in the commands of the original game."""

import pytest

from tests.support.live import LiveGame
from tests.support.scripts import Table, record

pytestmark = pytest.mark.live


def test_four_players_fight_a_war_across_two_reloads():
    with LiveGame("PARLEY_TIMER_SECONDS = PARLEY_REMIND_SECONDS = 1") as game:
        table = Table(game, "Mira", "Tomas", "Oren", "Sela")
        table.play("""
            Mira> +sheet/item Lance = Ash and iron.
            Mira> +sheet/gift Nerve = She never flinches.
            Oren> +token/write Barges = Twelve of them.
            Oren> +token/invest 1 = 7
            Mira> +war/begin Tomas
        """)
        assert "+war/accept Mira" in table.clients["Tomas"].expect("Next:")
        table.clients["Tomas"].expect("A reminder")
        table.play("""
            Tomas> +war/accept Mira
            Mira> +war/conflict
            Mira> Who holds the salt road.
        """)
        game.reload()
        assert "Mira is editing" in table.do("Tomas", "+war/conflict")
        table.play("""
            Mira> look
            Mira> :wq
            Tomas> +war/conditions
            Tomas> One turn each.
            Tomas> :wq
            Mira> +war/agree
        """)
        game.reload()
        assert "The war begins" in table.do("Tomas", "+war/agree")
        table.play("""
            Oren> +war/join 1 with Mira
            Mira> +war/invite Oren
            Sela> +war/join 1 with Tomas
            Tomas> +war/invite Sela
            Oren> +war/spend 1
            Tomas> +war/ok Oren
            Mira> +war/highrisk using force and lance with nerve
            Mira> Storm the ford.
            Mira> :n
            Mira> We cross.
            Mira> :n
            Mira> We drown.
            Mira> :wq
            Tomas> +war/ok Mira
        """)
        # Wherever the dice fell, one of these has a counter to move.
        for name, bucket in [("Oren", "yourfacts"), ("Sela", "yourfacts"), ("Oren", "theirfacts")]:
            if "editor" in table.do(name, f"+war/act {bucket}"):
                table.play(f"{name}> {name} pushes.\n{name}> :wq")
        table.play("""
            Sela> +war/act theirfacts = Sela holds.
            Mira> +declare Lance
            Mira> +war/ready
            Tomas> +war/ready
            Tomas> +war/facts
            Tomas> The ford runs red.
            Tomas> :wq
            Mira> +war/continue
            Tomas> +war/continue
            Tomas> +war/captain Sela
            Oren> +war/leave
            Sela> +war/lowrisk using wits = A feint.
            Mira> +war/deny Sela
            Sela> +war/medrisk using wits = A better feint.
            Mira> +war/ok Sela
            Sela> +war/ready
            Sela> +war/cancel
            Mira> +war/ready
            Sela> +war/ready
            Mira> +war/continue
            Sela> +war/continue
            Mira> +war/end
        """)
        assert "Focus was spent in all" in table.do("Sela", "+war/end"), table.transcript
        war = record(game, "wars/1")
        first, second = war["turns"]
        assert war["contract"]["conflict"] == "Who holds the salt road.\nlook"
        assert first["statement"] == "Storm the ford.\nSuccess: We cross.\nFailure: We drown."
        assert (first["edge"], second["risk"]) == (2, "med")
        named = first["counters"][2] > 0
        assert first["facts"] == "defense: " * named + "The ford runs red."
        assert first["acts"]
        mira = 2 + first["direct_points"] + first["counters"][0] + second["counters"][3]
        tomas = first["counters"][3] + second["direct_points"] + second["counters"][0]
        assert [side["score"] for side in war["sides"]] == [mira, tomas]
        assert war["winner"] == ("draw" if mira == tomas else "Mira" if mira > tomas else "Tomas")
        game.audit()
        assert "Traceback" not in game.log_text()
