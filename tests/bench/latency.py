"""Each frequent command on an idle game, beside the yardsticks."""

import re
from statistics import median

from . import play
from .report import timing
from .table import Timed

NOTHING = "A command that does nothing"
FLOOR = "The floor: three reads and three writes, committed"
ATTACK = "turnbattle's `attack`"
ACCEPT = "barter's closing `accept`"
TOLD = "Until the other three are told of"

WARM_UP = 2  # rounds
TIMES_LOOK = ((play.MOVES, 4), (play.SETTLEMENTS, 7), (play.READS, 2.5))
FASTER_THAN_ATTACK = 2.5
ALL_TOLD = 3.6  # times `look`


class Peers:
    """Two players who fight and trade by Evennia's contribs, in a party like Parley's."""

    def __init__(self, table):
        self.table = table
        self.wares = dict(zip(table.players, ("salt", "silk"), strict=False))

    async def begin(self, game):
        for player, ware in self.wares.items():
            await game.call("yardsticks.equip", player.name, ware)
        reply = await self.table.ask(self.table.players[0], "fight", r"Turn order is: .*\n")
        first = re.search(r"Turn order is: (\w+)", reply)[1]
        self.fighters = sorted(self.wares, key=lambda player: player.name != first)
        return self

    async def fight(self):
        for one, two in (self.fighters, self.fighters[::-1]):
            news = f"{one.name}'s turn ends"
            await self.table.ask(one, f"attack {two.name}", news, ATTACK, notice=news)

    async def trade(self):
        ask, (one, two) = self.table.ask, self.wares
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
        await peers.fight()
        if count % 4 == 0 or count < 0:  # A trade is slow, and no target depends on it.
            await peers.trade()
    await campaign.end()
    told = {label: ours.told[label] for label in (play.ACT, play.BID)} | {
        ATTACK: theirs.told[ATTACK]
    }
    samples = ours.take() | theirs.take()
    rows = list(_rows(samples))
    for label, taken in told.items():
        most = ALL_TOLD if label == play.ACT else None
        rows.append(timing(f"{TOLD} {label}", taken, samples[play.Campaign.LOOK], "`look`", most))
    return f"Latency, over {sizes.rounds} rounds", rows


def _rows(samples):
    look = samples[play.Campaign.LOOK]
    for label in (play.Campaign.LOOK, NOTHING, FLOOR, ATTACK, ACCEPT):
        yield timing(label, samples[label], look, "`look`")
    for labels, most in TIMES_LOOK:
        for label in labels:
            row = timing(label, samples[label], look, "`look`", most)
            if label in play.MOVES:
                faster = median(samples[ATTACK]) / median(samples[label])
                row.ratio += f"; {faster:.2f} × as fast as `attack`"
                row.target += f"; ≥ {FASTER_THAN_ATTACK}"
                row.met &= faster >= FASTER_THAN_ATTACK
            yield row
