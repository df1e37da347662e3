"""
A search for the costliest input to each verb, route and input function of the panel.

It puts positions back thousands of times, so it runs in the tests' in-process game, on SQLite, as
a process of its own. Each message is packed as for the Portal, but not written to a socket. Costs
are CPU time, and are compared with `look` on a real Server, as the worst case's are.

`python -m tests.bench.search --help` shows how to see more of what it finds.
"""

import asyncio
import json
import sys
from pathlib import Path
from statistics import median

from ..report import Row, Table
from ..worst import ROOM, Meter

OWN_SIZES = ("shapes", "climbs", "members")


async def measure(games, sizes):
    if games.name != "SQLite":
        return []
    options = [f"--{name}={getattr(sizes, name)}" for name in OWN_SIZES]
    game = await games.shared("fresh")
    look = median(await Meter(game, (await game.party(ROOM))[0]).looks(50))
    options.append(f"--look={look * 1000}")
    process = await asyncio.create_subprocess_exec(
        *(sys.executable, "-m", __name__, "--json", *options),
        cwd=Path(__file__).parents[3],
        stdout=asyncio.subprocess.PIPE,
    )
    try:
        printed, _ = await process.communicate()
    finally:
        if process.returncode is None:
            process.terminate()
    assert process.returncode == 0, "the search failed"
    title, heads, rows = json.loads(printed.splitlines()[-1])
    return [Table(title, heads, [Row(**row) for row in rows])]
