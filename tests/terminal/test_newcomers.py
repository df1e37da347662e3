"""Newcomers who type only the first step of each Next: line, and how much they are made to read."""

import re
from itertools import count, pairwise

import pytest

from oaths.models import Story
from tests.practice.learner import seed
from tests.support.seeds import seeds
from wars.models import Stake, Turn, War

#: What each of these three read of this story with the prompts of commit 3157b2d.
STORY_WORDS_BEFORE = {"Ilse": 1636, "Bram": 1530, "Cato": 1499}


class Table:
    """All that players write begins with Zq, and no two texts are the same."""

    def __init__(self, players):
        self.players = players
        self.read = {player.name: [] for player in players}
        self.next = {}
        self.fresh = (f"Zq{''.join(chr(97 + int(digit)) for digit in str(n))}" for n in count())

    def type(self, player, line):
        self.next.pop(player, None)
        reply = player.do(line)
        for each in self.players:
            text = reply if each is player else each.heard()
            self.read[each.name] += [text] * bool(text)
            if offered := re.findall("^Next: (.*?)(?:   or   .*)?$", text, re.MULTILINE):
                self.next[each] = offered[-1]
            elif re.search("Waiting on|Nobody is free", text):
                self.next.pop(each, None)

    def play(self):
        """They take turns, until nobody is offered anything but the record."""
        for step in range(400):
            movers = [p for p in self.players if not re.search("/log$", self.next.get(p, "/log"))]
            if not movers:
                return
            player = movers[step % len(movers)]
            self.type(player, self.filled(self.next[player], player))
        raise AssertionError("\n".join(self.read[player.name][-9:]))

    def filled(self, step, player):
        step = step.replace("<player>", self.players[self.players.index(player) - 1].name)
        return re.sub(r"<.*?>|\.\.\.", lambda _: next(self.fresh), step)

    def our_words(self, text):
        """Commands count. Names, numbers, counters and what players wrote do not."""
        theirs = "|".join(["Zq", "o$", *self.read])
        return [w for w in text.split() if re.search("[a-zA-Z]", w) and not re.match(theirs, w)]

    def assert_brief(self):
        for messages in self.read.values():
            whole = "\n".join(messages)
            assert "Also:" not in whole
            assert "kept as a draft" not in whole, "A first step was refused."
            assert len(verbs(whole)) <= 20, verbs(whole)
            for line in re.findall("^Next: .*(?:\n   or .*)*", whole, re.MULTILINE):
                assert line.count("   or ") <= 1
            said = [each for message in messages for each in sentences(message)]
            assert [one for one, other in pairwise(said) if one == other] == []


def verbs(text):
    return set(re.findall(r"\+[a-z]+(?:/[a-z]+)?", text))


def sentences(message):
    """Ours, and any player's text between them. A line of steps is none."""
    kept = re.sub(r"^(Next: |   or ).*|^\[\w+ \d+] ", "", message, flags=re.MULTILINE)
    return re.split(r"(?<=[.:]) ", " ".join(kept.split())) if kept.strip() else []


@pytest.mark.parametrize("number", seeds(range(2), range(2, 6)))
def test_a_war(cast, monkeypatch, number):
    seed(monkeypatch, number)
    table = Table([cast("Mira"), cast("Tomas")])
    table.type(table.players[0], "+war/begin Tomas")
    table.play()
    assert War.objects.get().ended_at
    assert Turn.objects.count() == 4
    assert {stake.member.name for stake in Stake.objects.all()} == {"Mira", "Tomas"}
    table.assert_brief()
    for messages in table.read.values():
        whole = "\n".join(messages)
        assert whole.count("The terms:") == 1
        turns = [len(table.our_words(part)) for part in re.split(r"Turn \d of 4 opens", whole)]
        assert max(turns) <= 400


def test_a_story(cast, monkeypatch):
    seed(monkeypatch, 1)
    table = Table([*map(cast, STORY_WORDS_BEFORE)])
    table.type(table.players[0], "+story/new Zq")
    for player in table.players[1:]:
        table.type(player, "+story/join 1")
    table.play()
    assert Story.objects.get().finished == Story.objects.get().length
    table.assert_brief()
    for name, messages in table.read.items():
        assert len(table.our_words("\n".join(messages))) <= STORY_WORDS_BEFORE[name] / 2
