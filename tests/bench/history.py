"""The same commands on a new server and on an old one, in alternate rounds."""

import asyncio

from . import play, seeding
from .latency import WARM_UP
from .report import Row, timing
from .table import Timed

MOST = 1.2


async def measure(games, sizes):
    fresh, aged = await asyncio.gather(games.shared("fresh"), games.shared("aged"))
    new, old = Timed(await fresh.party(4)), Timed(await aged.party(4))
    rows, rounds = [], max(1, sizes.rounds * 2 // 5)
    for times in (10, 100):
        finished, turns = sizes.finished * times // 100, max(4, sizes.turns * times // 100)
        await seeding.archive(aged, old, finished)
        campaigns = [await play.Campaign(table).begin() for table in (new, old)]
        await seeding.lengthen_war(aged, campaigns[1].war, turns)
        for count in range(-WARM_UP, rounds):
            if count == 0:
                new.take(), old.take()
            for campaign in campaigns:
                await campaign.round()
        for campaign in campaigns:
            await campaign.end()
        rows.append(Row(f"**{times} times: {turns:,} turns, {finished:,} finished of each**"))
        rows += compared(old.take(), new.take(), "fresh", MOST)
    clean, said = await aged.audit()
    rows.append(Row(f"Audit of the seeded game: {said}", target="clean", met=clean))
    return f"History, against a fresh server, over {rounds} rounds of each", rows


def compared(samples, usual, name, most):
    """Each command against its usual figure. `look` shows how much of that is not Parley's."""
    for label in (play.Campaign.LOOK, *play.COMMANDS):
        limit = most if label in play.COMMANDS else None
        yield timing(label, samples[label], usual[label], name, limit)
