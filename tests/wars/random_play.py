"""Random lines for the players of wars: about half follow a hint, and the rest may be anything."""

import re

from wars.models import Token, War

from .scene import steps

BUCKETS = ["yourscore", "yourfacts", "theirfacts", "theirscore"]
COMMON = """
    +war/begin {name}; +war/accept; +war/conflict = {text}; +war/conditions/add = {text}
    +war/agree; +war/join {war} with {name}; +war/join {war} with {name}; +war/leave
    +war/captain {name}; +war/spend {token}; +war/spend {token}; +war/ok; +war/ok {name}; +war/deny
    +war/cancel; +war/{risk}risk using force = {text}; +war/act {bucket} = {text}
    +war/act {bucket} = {text}; +war/act {bucket} = {text}; +war/ready; +war/ready #{small}
    +war/addfact {text}; +war/inflict {name} = {text}; +war/nullify {small} = {text}
    +war/continue; +war/claim; +war/pause; +war/resume; +war/use {war}; +war/nudge
    +war/watch {war}; +token/write {text}; +token/invest {token} = {small}
    +token/invest {token} = 3; +token/give {token} = {name}; +declare {token}
    +sheet/set force={small}, wits=5; +war/end; +war/end/forfeit; +war/press
    +war/invite {name}; +war/dismiss {name}; +war/terms chest={small}; +war/name {text}
    +war/ready/hold; +parley/away {small}
"""
RARE = "+war/reject; +war/abandon; +war/concede/confirm; +token/destroy/confirm {token}"


def _lines(text):
    return [line.strip() for line in re.split("[;\n]", text) if line.strip()]


def any_line(random, player, names):
    wars = list(War.objects.filter(ended_at=None).order_by("pk").values_list("pk", flat=True))
    held = Token.objects.filter(holder__character=player.character)
    return random.choice(_lines(RARE if random.random() < 0.03 else COMMON)).format(
        name=random.choice(names),
        text=f"Words {random.randrange(10**6)}.",
        war=random.choice(wars or [1]),
        token=random.choice([*held.values_list("pk", flat=True)] or [1]),
        risk=random.choice(["low", "med", "high"]),
        bucket=random.choice(BUCKETS),
        small=random.randint(0, 7),
    )


def hinted_lines(player, command="+todo"):
    """What the game tells this player to type, with any prose filled in."""
    reply = player.do(command)
    listed = re.findall(r"^    (\+.*)", reply, re.MULTILINE)
    own = (step for step in [*steps(reply), *listed] if step.startswith("+") and "<" not in step)
    return [step.replace("...", "Some words.") for step in own]


def next_line(random, player, names):
    hints = hinted_lines(player) if random.random() < 0.7 else []
    return hints[0] if hints else any_line(random, player, names)
