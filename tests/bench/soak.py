"""The Server's memory over a long run of the load."""

from statistics import median

from . import crowd, load
from .report import Row, Table, at_most, megabytes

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

    growth = fifths[-1] / fifths[1]  # Caches fill during the first.
    rows = [
        Row("Server memory in each fifth of the run", [", ".join(map(megabytes, fifths))]),
        at_most("The last fifth against the second", [f"{growth:.3f}"], growth, LEVEL),
        Row("Commands a second", [f"{ours.rate:,.0f}"]),
        *await load.soundness(game, ours.errors),
    ]
    return [Table(f"Soak: {load.describe(parties, sizes)}, for {sizes.soak} s", ["Figure"], rows)]
