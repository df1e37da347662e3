"""The Server's memory over a long run of the load."""

from statistics import median

from . import crowd, load
from .report import Row, megabytes, timing

FIFTHS, READINGS = 5, 4  # readings in each fifth of the run
LEVEL = 1.05


async def measure(games, sizes):
    game = await games.bundled()
    parties = await crowd.gather(game, sizes)
    ours, fifths = await crowd.playing(parties), []
    for _ in range(FIFTHS):
        readings = []
        for _ in range(READINGS):
            await ours.run(sizes.soak / FIFTHS / READINGS)
            readings.append(game.memory())
        fifths.append(median(readings))
    await ours.stop()

    rows = [
        Row(f"Server memory, part {at} of {FIFTHS}", megabytes(memory))
        for at, memory in enumerate(fifths, 1)
    ]
    growth, last = fifths[-1] / fifths[1], rows[-1]  # Caches fill during the first.
    last.ratio, last.target, last.met = f"{growth:.3f} × part 2", f"≤ {LEVEL}", growth <= LEVEL
    rows.append(Row("Commands a second", f"{ours.rate:,.0f}"))
    rows.append(timing("A round trip, queueing included", ours.samples))
    rows += await load.soundness(game, ours.errors)
    return f"Soak: {load.describe(parties, sizes)}, for {sizes.soak} s", rows
