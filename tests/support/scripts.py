"""Short games played over telnet, to show that an installation works."""

import json
import re
from urllib.request import urlopen

from .mudclient import MudClient


def fetch(url):
    with urlopen(url, timeout=60) as response:
        return response.read().decode()


def record(game, path):
    return json.loads(fetch(f"{game.url}/{path}.json"))


class Table:
    """Several players' clients, and a transcript to show when something goes wrong."""

    def __init__(self, game, *names):
        self.clients: dict[str, MudClient] = {name: game.player(name) for name in names}
        self.transcript = ""

    def do(self, name, line):
        self.clients[name].sync()
        reply = self.clients[name].cmd(line)
        self.transcript += f"{name}> {line}\n{reply}"
        return reply

    def play(self, script):
        """Lines of the form `Mira> +war/agree`."""
        for line in script.strip().splitlines():
            self.do(*line.strip().split("> ", 1))


def play_a_war(game):
    """One turn and an agreed end, in a game with no wars yet. Returns the public record."""
    table = Table(game, "Mira", "Tomas")
    table.play("""
        Mira> +war/begin Tomas = The Salt Road
        Tomas> +war/accept Mira
        Mira> +war/conflict = Who holds the salt road.
        Tomas> +war/conditions = One turn settles it.
        Mira> +war/agree
        Tomas> +war/agree
        Mira> +war/highrisk using force = Storm the ford. Success: We cross. Failure: We drown.
        Tomas> +war/ok Mira
    """)
    # Wherever the dice fell, one side has a counter that it can move.
    moves = [("Mira", "yourfacts"), ("Tomas", "yourfacts"), ("Mira", "theirfacts")]
    for name, bucket in [*moves, ("Tomas", "theirfacts")]:
        table.do(name, f"+war/act {bucket} = {name} pushes for {bucket}.")
    table.play("""
        Mira> +war/ready
        Tomas> +war/ready
        Mira> +war/facts = The ford runs red.
        Mira> +war/continue
        Tomas> +war/continue
        Mira> +war/end
        Tomas> +war/end
    """)
    war = record(game, "wars/1")
    assert war["phase"] == "ended", table.transcript
    (turn,) = war["turns"]
    assert sum(turn["counters"]) == 8, table.transcript
    assert turn["acts"], table.transcript
    assert "The ford runs red." in table.do("Tomas", "+war/log"), table.transcript
    return war


def play_a_conflict(game):
    """A deal and one conflict, in a game with no stories yet. Returns the public record."""
    table = Table(game, "Ilse", "Bram", "Cato")
    table.play("""
        Ilse> +story/new The Regency = first
        Bram> +story/join 1
        Cato> +story/join 1
        Ilse> +oath/swear Fleet = I will hold the straits.
        Bram> +oath/swear Faith = I will crown the heir.
        Cato> +oath/swear Coin = I will buy the council.
        Ilse> +story/start
        Bram> +conflict/object Ilse = The straits are not hers.
        Ilse> +bid 2 Fleet = The fleet closes the harbour.
        Bram> +bid 1 Faith = The priests bar the quay.
        Ilse> +conflict/conclude The harbour is hers by dusk.
        Ilse> +conflict/keep none
    """)
    story = record(game, "stories/1")
    (conflict,) = story["conflicts"]
    assert (conflict["closed"], conflict["winner"]) == (True, "Ilse"), table.transcript
    assert conflict["bids"] == {"Ilse": {"Fleet": 2}, "Bram": {"Faith": 1}}
    assert re.search(r"\b2 Fleet\b", table.do("Ilse", "+purse")), table.transcript
    return story
