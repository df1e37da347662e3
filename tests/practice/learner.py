"""A learner who types only what the Next: lines say."""

import re
from random import Random

from oaths.rules import dealing as story_dice
from wars import dice as war_dice

COMPLETE = "Practice complete"
PROSE = "I do what I must, and do it well."


def seed(monkeypatch, number):
    for dice in (story_dice, war_dice):
        monkeypatch.setattr(dice, "source", Random(number))


def suggested(reply):
    """The first command on the one Next: line, which must end the reply."""
    lines = [line for line in reply.strip().splitlines() if not line.startswith("   or ")]
    assert [line for line in lines if line.startswith("Next:")] == lines[-1:], reply
    command = lines[-1].removeprefix("Next: ").split("   or   ")[0]
    assert not re.search("<.*>", command), reply
    return command


def follow(do, reply, *, until=COMPLETE, prose=PROSE, dots=False, most=40):
    """Returns each line typed with its reply, up to the first reply that holds `until`.

    With `dots`, a command is typed with its dots, which opens the editor.
    """
    played = []
    while until not in " ".join(reply.split()):
        assert len(played) < most, transcript(played[-8:])
        line = suggested(reply)
        line = line if dots and line != "..." else line.replace("...", prose)
        reply = do(line)
        played.append((line, reply))
    suggested(reply)
    return played


def reach(player, start, until):
    """Start a practice and follow it. Returns the first reply that holds `until`."""
    reply = player.do(start)
    return [(start, reply), *follow(player.do, reply, until=until)][-1][1]


def transcript(played):
    return "\n\n".join(f"> {line}\n{reply}" for line, reply in played)
