"""
The frequent commands on a new server and on an old one, in alternate rounds.

The old one has 100 times the history of a game of ten turns among a hundred finished of each kind.
That is copied from games really played, and must pass `parley audit`.
"""

import asyncio

from . import play, seeding
from .latency import WARM_UP
from .party import Timed
from .report import Row, Table, at_most, headline, slowdown

MOST = 1.2


async def measure(games, sizes):
    fresh, aged = await asyncio.gather(games.shared("fresh"), games.shared("aged"))
    new, old = Timed(await fresh.party(4)), Timed(await aged.party(4))
    await seeding.archive(aged, old, sizes.finished)
    campaigns = [await play.Campaign(party).begin() for party in (new, old)]
    await seeding.lengthen_war(aged, campaigns[1].war, sizes.turns)
    rounds = sizes.rounds * 3 // 5
    for count in range(-WARM_UP, rounds):
        if count == 0:
            new.take(), old.take()
        for campaign in campaigns:
            await campaign.round()
    for campaign in campaigns:
        await campaign.end()

    samples = old.take(), new.take()
    least, most = slowdown(*samples, play.COMMANDS)
    slowest = max(play.COMMANDS, key=lambda label: slowdown(*samples, [label]))
    clean = await aged.audit()
    rows = [
        Row(f"{play.LOOK}, for comparison", [f"{slowdown(*samples, [play.LOOK])[0]:.2f}"]),
        Row("The frequent commands", [f"{least:.2f} to {most:.2f}"]),
        Row(f"The one that slows most, {slowest}", [f"{most:.2f}"]),
        Row("Audit of the old game", [], "clean", clean),
    ]
    title = f"With {sizes.turns:,} turns, and {sizes.finished:,} finished games of each kind"
    what = f"Growth with 100 times the history, at most, {games.name}"
    return [
        Table(title, ["× a new game"], rows),
        headline([at_most(what, [f"{most:.2f}"], most, MOST)]),
    ]
