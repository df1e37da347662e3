"""A whole story under each rule set: five players, real telnet, the real deal and a restart.

Cards are gathered through ties, in which no spoils are drawn, so the play suits any deal.
"""

import json
import re
from urllib.request import urlopen

import pytest

from oaths.rules import cards
from tests.support.live import LiveGame

from .stories import SWORN, flat

pytestmark = pytest.mark.live


@pytest.fixture(scope="module")
def game():
    with LiveGame() as game:
        yield game


class LiveStory:
    def __init__(self, game, rules):
        self.game, self.first, self.clients = game, rules == "first", {}
        self.connect()
        reply = self.do("Ilse", f"+story/new The Regency = {rules}, none", "hosts a new story")
        self.number = int(re.search(r"Story (\d+)", reply)[1])
        names = list(SWORN)
        for name in names[1:]:
            self.do(name, f"+story/join {self.number}", "takes a seat")
        for name, target in zip(names, [*names[1:], names[0]], strict=True):
            verbs = ["swear {}"] * 2 if self.first else ["personal {}", "targeted {} at " + target]
            for verb, (aspect, oath) in zip(verbs, SWORN[name].items(), strict=True):
                self.do(name, f"+oath/{verb.format(aspect)} = {oath}", "swears")
        self.do("Ilse", "+story/start", "You are dealt")

    def connect(self):
        self.clients = {name: self.game.player(name) for name in SWORN}

    def do(self, name, line, expected):
        self.clients[name].sync()
        reply = self.clients[name].cmd(line)
        assert expected in flat(reply), f"{name}> {line}\n{reply}"
        return reply

    def purse(self, name):
        screen = self.do(name, "+purse", "Your purse")
        return {aspect: int(n) for n, aspect in re.findall(r"(\d+) ([A-Za-z]+)", screen)}

    def record(self):
        with urlopen(f"{self.game.url.rstrip('/')}/stories/{self.number}.json") as response:
            return json.load(response)

    def restart_with_a_bid_sealed(self, initiator, offer):
        self.game.restart()
        self.connect()
        assert self.record()["conflicts"][-1]["bids"] == {}
        self.do(initiator, "+conflict", f"{offer} (sealed")

    def take(self, taker, giver, aspect, *, restart=False):
        """A tie in which the giver bids every card that they hold of an Aspect."""
        count, purse = self.purse(giver)[aspect], self.purse(taker)
        own = next(name for name in reversed(SWORN[taker]) if name in purse)
        spare = [
            card
            for card in cards.spread(purse)
            if card not in (aspect, *SWORN[giver], *SWORN[taker])
        ]
        offer = cards.written(cards.read(", ".join([own, *spare[: count - 1]]), purse))
        self.do(giver, f"+conflict/object {taker} = Not while I stand.", "objects to")
        self.do(taker, f"+bid {offer}", "Your bid")
        if restart:
            self.restart_with_a_bid_sealed(taker, offer)
        self.do(giver, f"+bid {count} {aspect} = I turn it against you.", "reveals")
        self.do(taker, "+conflict/describe I call in every favour.", f"tie at {count}")
        if self.first:
            self.do(giver, "+conflict/conclude A storm breaks.", "third force")
        else:
            self.do(taker, "+conflict/choose win", "chooses to win")
        self.do(taker, "+conflict/conclude And so it goes.", f"{count} {aspect}")

    def rout(self, winner, loser, aspect):
        """Force a complete betrayal."""
        own = next(name for name in SWORN[winner] if name in self.purse(winner))
        self.do(loser, f"+conflict/object {winner} = Never.", "objects to")
        self.do(winner, f"+bid 1 {own}, 6 {aspect} = Your own people.", "a complete betrayal")
        self.do(loser, "+bid none", "7 to 0")
        self.do(winner, "+conflict/conclude It is over.", "tells the outcome")
        if self.first:
            self.do(winner, "+conflict/keep none", "owes a complete betrayal")

    def finish(self):
        self.do("Ilse", "+story/end", "The story has ended")
        for name in SWORN:
            self.do(name, f"+story/epilogue {name} grows old.", "epilogue")
        self.do("Eli", "+story/log", "Bram grows old.")
        self.game.audit()
        assert "Traceback" not in self.game.log_text()
        record = self.record()
        assert record["phase"] == "ended"
        assert all(conflict["closed"] for conflict in record["conflicts"])
        for client in self.clients.values():
            client.close()
        return {oath["aspect"]: oath for player in record["players"] for oath in player["oaths"]}


def test_a_story_under_the_first_rules(game):
    story = LiveStory(game, "first")
    for giver in ("Bram", "Cato", "Dara", "Eli"):
        story.take("Ilse", giver, "Fleet", restart=giver == "Bram")
        story.do(giver, "+oath/suggest Fire on a ferry.", "suggests")
        story.do("Ilse", "+oath/betray I give the order.", "is over")
    story.do("Ilse", "+oath/fulfill Fleet = The Reach is quiet.", "fulfils the Oath of Fleet")
    story.take("Cato", "Bram", "Faith")
    story.take("Cato", "Dara", "Faith")
    story.take("Eli", "Bram", "Coin")
    story.rout("Cato", "Bram", "Faith")
    story.do("Bram", "+oath/destroy I burn the scriptures.", "/confirm")
    story.do("Bram", "+oath/destroy/confirm I burn the scriptures.", "unattainable")
    story.do("Dara", "+story/board", "I burn the scriptures.")
    oaths = story.finish()
    assert (oaths["Fleet"]["status"], oaths["Faith"]["status"]) == ("fulfilled", "unattainable")


def test_a_story_under_the_second_rules(game):
    story = LiveStory(game, "second")
    for giver in ("Bram", "Cato", "Dara"):
        story.take("Ilse", giver, "Faith", restart=giver == "Bram")
    story.do("Ilse", "+oath/leverage Faith = I will crown Ilse.", "by leverage over Bram")
    story.take("Eli", "Bram", "Law")
    story.do("Eli", "+oath/rewrite blind = mine", "'blind' becomes 'mine'")
    story.rout("Ilse", "Bram", "Faith")
    story.do("Bram", "+oath/submit", "submits")
    story.do("Ilse", "+oath/suggest Bless my ships.", "suggests")
    story.do("Ilse", "+oath/dictate I serve the sea.", "dictates")
    story.do("Bram", "+oath/betray I bless them all.", "now reads")
    oaths = story.finish()
    assert (oaths["Crown"]["status"], oaths["Law"]["text"]) == (
        "fulfilled",
        "Justice will be mine.",
    )
    assert oaths["Faith"]["text"] == "I serve the sea."
    assert oaths["Faith"]["earlier"] == [SWORN["Bram"]["Faith"], "I will crown Ilse."]
