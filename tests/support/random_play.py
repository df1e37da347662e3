"""Random play, for every test that has it: making up lines, and taking turns as time passes."""

import re

from wars.models import Token, War

from .post import tick

BUCKETS = ["yourscore", "yourfacts", "theirfacts", "theirscore"]
TERMS = ["none", "pace=1 hour", "pace=14 days", "turns=2", "turns=40", "readers=public", "chest=99"]


def listed(text, prefix=""):
    """The lines in a text that has several to a row, with semicolons between them."""
    return [prefix + line.strip() for line in re.split("[;\n]", text) if line.strip()]


def filled(line, random, player, names):
    """With something likely in each of its blanks."""
    wars = War.objects.filter(ended_at=None).order_by("pk")
    tokens = Token.objects.filter(holder__character=player.character).order_by("pk")
    values = {
        "name": lambda: names,
        "text": lambda: [f"Words {random.randrange(10**6)}."],
        "war": lambda: [*wars.values_list("pk", flat=True)] or [1],
        "token": lambda: [*tokens.values_list("pk", flat=True)] or [1],
        "risk": lambda: ["low", "med", "high"],
        "bucket": lambda: BUCKETS,
        "terms": lambda: TERMS,
        "small": lambda: range(8),
    }
    return re.sub(r"{(\w+)}", lambda blank: str(random.choice(values[blank[1]]())), line)


def wander(random, clock, move, times):
    """Call `move` so many times, and now and then let days pass. Yields after each change."""
    for _ in range(times):
        if random.random() < 0.03:
            clock.advance(hours=80)
            yield "time"
            tick()
            yield "the timer"
        yield move()
