"""Short games, typed into the in-process game, that between them fill every promised key."""

from wars.hooks import Roll

WARRIORS = ("Mira", "Tomas")
SWORN = ("Ilse", "Bram", "Cato")

CONTRACT = """
    Mira> +war/begin Tomas = The Salt Road
    Tomas> +war/accept Mira
    Mira> +war/terms none
    Mira> +war/conflict = Who holds the salt road.
    Tomas> +war/conditions = Nobody dies.
    Mira> +war/agree
    Tomas> +war/agree
"""

#: Needs `even` as its roll.
WAR = f"""{CONTRACT}
    Mira> +token/write Barges
    Mira> +token/invest 1 = 9
    Mira> +war/spend 1
    Tomas> +war/ok Mira
    Mira> +war/highrisk using force = Storm the ford. Success: We cross. Failure: We drown.
    Tomas> +war/ok Mira
    Tomas> +war/act yourfacts = He plants stakes.
    Mira> +war/ready
    Tomas> +war/ready
    Mira> +war/facts
    Mira> offense: The east gate is burning.
    Mira> :wq
    Mira> +war/continue
    Tomas> +war/continue
    Mira> +war/end
    Tomas> +war/end
"""

DEAL = """
    Ilse> +story/new The Succession
    Ilse> +story/terms none
    Bram> +story/join 1
    Cato> +story/join 1
    Ilse> +oath/personal Fleet = I will bring peace to the Reach.
    Ilse> +oath/targeted Crown at Bram = Bram will kneel.
    Bram> +oath/personal Faith = I will keep the faith of the fathers.
    Bram> +oath/targeted Blade at Cato = Cato will fall.
    Cato> +oath/personal Coin = Every debt will be paid.
    Cato> +oath/targeted Spies at Ilse = I will know her secret.
    Ilse> +story/start
"""

STORY = f"""{DEAL}
    Cato> +story/post The Regent has not been seen since the feast.
    Bram> +story/build 1 = Her physician has bought a fast horse.
    Ilse> +conflict/assert My ships close the harbour.
    Bram> +conflict/object Ilse = The straits are not hers.
    Ilse> +conflict/peek
    Bram> +conflict/peek
    Ilse> +bid 2 Fleet, 1 Faith = Galleys and priests.
    Bram> +bid 1 Blade = An assassin.
    Ilse> +conflict/conclude The harbour is hers.
    Bram> +oath/rewrite keep = sell
"""


def even(attempt, random):
    return Roll((2, 2, 2, 2), direct_points=1, dice=[(20, 2), (9, 6)])


class Players(dict):
    """By name. Each is cast when this is made."""

    def __init__(self, cast, *names):
        super().__init__({name: cast(name) for name in names})

    def play(self, script):
        """Returns the transcript."""
        lines = (line.strip().split("> ", 1) for line in script.splitlines() if line.strip())
        return "".join(f"{name}> {line}\n{self[name].do(line)}\n" for name, line in lines)
