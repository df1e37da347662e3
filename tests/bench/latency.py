"""
Each frequent command on an idle game, until its news has reached everyone, beside the yardsticks.

Every reply is matched against the words of a move that was made, so a refusal is never timed. The
Server goes idle between commands, and a ratio compares medians from the same rounds.
"""

import re
from statistics import median

from . import play
from .party import Timed
from .report import Table, at_least, at_most, headline, timing

NOTHING = "A command that does nothing"
FLOOR = "The floor: three reads and three writes, committed"
TOLD = "The floor, with a ready-made notice to all four"
ATTACK = "turnbattle's `attack`"
ACCEPT = "barter's closing `accept`"

WARM_UP = 2  # rounds
#: On SQLite.
TIMES_LOOK = (
    ((play.LOOK, NOTHING, FLOOR, TOLD, ATTACK, ACCEPT), None),
    (play.MOVES, 4),
    (play.SETTLEMENTS, 7),
    (play.READS, 2.5),
)
#: The most times `look`, and the least times as fast as `attack`.
HEADLINES = {
    "SQLite": [(play.ACT, 3.0, 2.25), (play.BID, 3.0, 2.25)],
    "PostgreSQL": [(play.ACT, 4.5, None)],
}


class Peers:
    """Two players who fight and trade by Evennia's contribs, in a party like Parley's."""

    def __init__(self, party):
        self.party = party
        self.wares = dict(zip(party.players, ("salt", "silk"), strict=False))

    async def begin(self, game):
        for player, ware in self.wares.items():
            await game.call("yardsticks.equip", player.name, ware)
        reply = await self.party.ask(self.party.players[0], "fight", r"Turn order is: .*\n")
        first = re.search(r"Turn order is: (\w+)", reply)[1]
        self.fighters = sorted(self.wares, key=lambda player: player.name != first)
        return self

    async def fight(self):
        for one, two in (self.fighters, self.fighters[::-1]):
            news = f"{one.name}'s turn ends"
            await self.party.ask(one, f"attack {two.name}", news, ATTACK, notice=news)

    async def trade(self):
        ask, (one, two) = self.party.ask, self.wares
        await ask(one, f"trade {two.name}", "You ask to trade")
        await ask(two, f"trade {one.name} accept", "You start to trade")
        for player, ware in self.wares.items():
            await ask(player, f"offer {ware}", "You offer")
        await ask(one, "accept", "must now also accept")
        await ask(two, "accept", "goods changed hands", ACCEPT)
        self.wares = {one: self.wares[two], two: self.wares[one]}


async def measure(games, sizes):
    game = await games.shared("fresh")
    ours, theirs = Timed(await game.party(4)), Timed(await game.party(4))
    campaign, peers = await play.Campaign(ours).begin(), await Peers(theirs).begin(game)
    for count in range(-WARM_UP, sizes.rounds):
        if count == 0:
            ours.take(), theirs.take()
        await campaign.round()
        await ours.ask(ours.players[0], "nothing", "Nothing happens", NOTHING)
        await ours.ask(ours.players[0], "floor", "Committed", FLOOR)
        await ours.move(ours.players[0], "announce", "moves a counter", TOLD)
        await peers.fight()
        if count % 4 == 0 or count < 0:  # A trade is slow, and no target depends on it.
            await peers.trade()
    await campaign.end()
    samples = ours.take() | theirs.take()
    title = f"Each command until its news has reached everyone, over {sizes.rounds} rounds"
    return [
        Table(title, ["Median / p99, ms", "× `look`"], list(_each(samples, games.name))),
        headline(_headlines(samples, games.name)),
    ]


def _each(samples, database):
    for labels, most in TIMES_LOOK:
        for label in labels:
            target = most if database == "SQLite" else None
            yield timing(label, samples[label], samples[play.LOOK], target)


def _headlines(samples, database):
    look, attack = median(samples[play.LOOK]), median(samples[ATTACK])
    for label, most, least in HEADLINES[database]:
        told, what = median(samples[label]), f"{label} until all are told, {database}"
        yield at_most(f"{what}, in times `look`", [f"{told / look:.2f}"], told / look, most)
        if least:
            what = f"The same, in times as fast as {ATTACK}"
            yield at_least(what, [f"{attack / told:.2f}"], attack / told, least)
