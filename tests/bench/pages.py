"""Commands with war pages open and polling, and without, in alternate blocks."""

import asyncio
import time
from collections import defaultdict
from statistics import mean

from . import play
from .browser import OpenPage
from .latency import WARM_UP
from .party import Party, Timed
from .report import Table, at_most, slowdown, spread

MOST = 1.25
BLOCKS = 8
SETTLED_A_SECOND = 6


class Audience:
    """Pages of one war. Their clocks always run, and they ask only while `watching`."""

    def __init__(self, title, pages):
        self.title, self.pages = title, pages
        self.watching, self.asking = False, 0
        self.responses, self.seconds = [], 0

    async def follow(self, page):
        await page.wait(first=True)
        while True:
            if self.watching:
                self.asking += 1
                self.responses.append(await page.poll())
                self.asking -= 1
            await page.wait()

    async def watch(self, work):
        began, self.watching = time.monotonic(), True
        await work
        self.watching = False
        self.seconds += time.monotonic() - began
        while self.asking:
            await asyncio.sleep(0.01)

    async def settle(self):
        """Ask until the pages have fallen into their turns, and count none of it."""
        await self.watch(asyncio.sleep(len(self.pages) / SETTLED_A_SECOND))
        self.responses, self.seconds = [], 0

    def leave(self):
        for page in self.pages:
            page.close()

    def row(self, samples, usual):
        least, most = slowdown(samples, usual, play.COMMANDS)
        cells = [
            f"{len(self.responses) / self.seconds:.1f}",
            f"{mean(response.status == 200 for response in self.responses):.0%}",
            spread([response.seconds for response in self.responses]),
            f"{least:.2f} to {most:.2f}",
        ]
        return at_most(f"All on {self.title}", cells, most, MOST)


async def measure(games, sizes):
    game = await games.shared("fresh")
    party = Timed(await game.party(4))
    campaign = await play.Campaign(party).begin()
    quiet = await play.War(Party(await game.party(2))).begin()
    for _ in range(WARM_UP):
        await campaign.round()
        await quiet.turn()
    audiences = [
        Audience(title, [await OpenPage(game).open(war.number) for _ in range(sizes.pages)])
        for title, war in (("a quiet war", quiet), ("the war being played", campaign.war))
    ]
    nobody, blocks = Audience("nothing", []), min(BLOCKS, sizes.rounds)
    each = max(1, sizes.rounds * 2 // 3 // blocks)
    samples = {audience: defaultdict(list) for audience in (nobody, *audiences)}

    async def block(audience):
        for _ in range(each):
            await campaign.round()
        for _ in range(100):  # A block may be shorter than a page's period.
            if audience.responses or not audience.pages:
                break
            await campaign.round()

    async with asyncio.TaskGroup() as group:
        polling = [group.create_task(one.follow(page)) for one in audiences for page in one.pages]
        for audience in audiences:
            await audience.settle()
        for audience in list(samples) * blocks:
            party.samples = samples[audience]
            await audience.watch(block(audience))
        for task in polling:
            task.cancel()
    for audience in audiences:
        audience.leave()
    heads = ["Polls a second", "With news", "A poll, median / p99, ms", "Commands, × no pages"]
    rows = [audience.row(samples[audience], samples[nobody]) for audience in audiences]
    return [Table(f"{sizes.pages} open pages", heads, rows)]
