"""Random lines for the players of wars: about half follow a hint, and the rest may be anything."""

import re

from tests.support.random_play import filled, listed

from .scene import steps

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


def hinted_lines(player, command="+todo"):
    """What the game tells this player to type, with any prose filled in."""
    reply = player.do(command)
    listed = re.findall(r"^    (\+.*)", reply, re.MULTILINE)
    own = (step for step in [*steps(reply), *listed] if step.startswith("+") and "<" not in step)
    return [step.replace("...", "Some words.") for step in own]


def next_line(random, players):
    """One of the players, and a line for them to type."""
    player = random.choice(players)
    if random.random() < 0.7 and (hints := hinted_lines(player)):
        return player, hints[0]
    line = random.choice(listed(RARE if random.random() < 0.03 else COMMON))
    return player, filled(line, random, player, [each.name for each in players])
