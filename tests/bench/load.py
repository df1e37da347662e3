"""A full game flat out: its rate against the floor's, and its memory against a stock game's."""

import asyncio
import sys

from . import crowd
from .report import Row, megabytes, timing

SHARE_OF_FLOOR = 0.6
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
    looking = await crowd.repeating(bystanders, "look", r"A tent.*Characters: .*\n")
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
        Row("The floor, commands a second", f"{floor.rate:,.0f}"),
        Row(
            "Wars and stories, commands a second",
            f"{ours.rate:,.0f}",
            ratio=f"{share:.0%} of the floor",
            target=f"≥ {SHARE_OF_FLOOR:.0%}",
            met=share >= SHARE_OF_FLOOR,
        ),
        timing("A round trip of the floor, queueing included", floor.samples),
        timing("A round trip of play, queueing included", ours.samples),
        *await soundness(game, floor.errors + ours.errors + looking.errors),
        Row("Server memory of a stock game", megabytes(stock_memory)),
        Row(
            "Server memory under load",
            megabytes(memory),
            ratio=f"{times:.2f} × stock",
            target=f"≤ {MOST_MEMORY}",
            met=times <= MOST_MEMORY,
        ),
    ]
    return f"Load: {describe(parties, sizes)}, for {sizes.seconds} s", rows


def describe(parties, sizes):
    return f"{sum(map(len, parties))} connections, {sizes.wars} wars and {sizes.stories} stories"


async def soundness(game, errors):
    for error in errors[:3]:
        sys.stderr.write(f"{error}\n")
    count = len(errors) + game.tracebacks()
    clean, said = await game.audit()
    return [
        Row("Errors: wrong replies and logged tracebacks", str(count), target="0", met=not count),
        Row(f"Audit afterwards: {said}", target="clean", met=clean),
    ]
