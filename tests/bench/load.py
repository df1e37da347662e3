"""
A full game flat out: its rate against the floor's, and its memory against a stock game's.

The floor runs on the same connections, in alternate blocks. The stock game is `evennia --init` on
SQLite, with as many connections typing `look`. Memory is the highest resident size after a block.
"""

import asyncio
import sys

from . import crowd, play
from .report import Row, Table, at_least, at_most, headline, megabytes, spread

SHARE_OF_FLOOR = {"SQLite": 0.75, "PostgreSQL": 0.6}
MOST_MEMORY = 1.25
BLOCKS = 3


async def measure(games, sizes):
    async def filled(start):
        game = await start()
        return game, await crowd.gather(game, sizes)

    (game, parties), (stock, bystanders) = await asyncio.gather(
        filled(games.bundled), filled(games.stock)
    )
    floor = await crowd.repeating(parties, "floor", "Committed")
    ours = await crowd.playing(parties)
    looking = await crowd.repeating(bystanders, "look", play.LOOKED)
    memory = stock_memory = 0
    for _ in range(BLOCKS):
        await floor.run(sizes.seconds / BLOCKS)
        await ours.run(sizes.seconds / BLOCKS)
        await looking.run(1)
        memory, stock_memory = max(memory, game.memory()), max(stock_memory, stock.memory())
    for each in (floor, ours, looking):
        await each.stop()

    share, times = ours.rate / floor.rate, memory / stock_memory
    rows = [
        Row("The floor, commands a second", [f"{floor.rate:,.0f}"]),
        Row("Wars and stories, commands a second", [f"{ours.rate:,.0f}"]),
        Row("Their round trip with queueing, median / p99, ms", [spread(ours.samples)]),
        Row("Server memory", [megabytes(memory)]),
        Row("Server memory of a stock game", [megabytes(stock_memory)]),
        *await soundness(game, floor.errors + ours.errors + looking.errors),
    ]
    busy = f"{sum(map(len, parties))} connections, as a share of the floor, {games.name}"
    headlines = [
        at_least(busy, [f"{share:.1%}"], share, SHARE_OF_FLOOR[games.name], "{:.0%}"),
        at_most(f"Memory against a stock game, {games.name}", [f"{times:.2f}"], times, MOST_MEMORY),
    ]
    title = f"Load: {describe(parties, sizes)}, for {sizes.seconds} s"
    return [Table(title, ["Figure"], rows), headline(headlines)]


def describe(parties, sizes):
    return f"{sum(map(len, parties))} connections, {sizes.wars} wars and {sizes.stories} stories"


async def soundness(game, errors):
    for error in errors[:3]:
        sys.stderr.write(f"{error}\n")
    count = len(errors) + game.tracebacks()
    clean = await game.audit()
    return [
        Row("Errors: wrong replies and logged tracebacks", [str(count)], "0", not count),
        Row("Audit afterwards", [], "clean", clean),
    ]
