"""
Logs, pages and exports at two sizes. Every cache is emptied before each cold request.

Memory is Python's peak allocation during one request. Growth is how much dearer a byte shown is at
the larger size, in time or in memory, whichever is more.
"""

import asyncio
from dataclasses import dataclass
from statistics import median

from . import longest, play, seeding
from .browser import Browser
from .party import Timed
from .report import Table, at_most, megabytes, ms, timing

LINEAR = 1.5


@dataclass
class Cost:
    shown: int
    memory: int
    cold: list[float]
    again: list[float]


async def measure(games, sizes):
    game = await games.shared("aged")
    lengths = [max(4, sizes.turns // 10), sizes.turns]
    parties = [Timed(await game.party(4)) for _ in lengths]
    await seeding.archive(game, parties[-1], sizes.finished)
    campaigns = [await play.Campaign(party).begin() for party in parties]
    for length, campaign in zip(lengths, campaigns, strict=True):
        await seeding.lengthen_war(game, campaign.war, length)
        await seeding.lengthen_story(game, campaign.story, length)

    browser = Browser(game)
    rows = [
        _growth(what, *await _costs(game, campaigns, fetch, sizes.repeats))
        for what, fetch in _surfaces(browser)
    ]
    beside = await _look_beside_export(game, campaign, browser)
    browser.close()
    heads = [*(f"Cold at {length:,}, ms" for length in lengths), "Again, ms", "KB", "Memory"]
    commands = await longest.table(game, campaign, sizes)
    commands.rows.append(beside)
    return [Table("Records, by their turns or conflicts", [*heads, "Growth"], rows), commands]


def _surfaces(browser):
    """Each with a function that shows it for a campaign, and gives its bytes and seconds."""

    async def log(campaign):
        reply, seconds = await campaign.war.offense.ask("+war/log", "The record")
        await campaign.war.offense.settle()
        return len(reply), seconds

    yield "`+war/log`", log
    for noun, folder in (("war", "wars"), ("story", "stories")):
        for ending in ("/", ".json", ".md", ".wiki"):

            async def get(campaign, noun=noun, folder=folder, ending=ending):
                response = await browser.get(f"/{folder}/{getattr(campaign, noun).number}{ending}")
                return len(response.body), response.seconds

            yield f"`/{folder}/<n>{ending}`", get


async def _costs(game, campaigns, fetch, repeats):
    """The sizes take turns. Tracing memory slows the Server, so it has a request of its own."""
    costs = []
    await fetch(campaigns[0])  # Templates are compiled once in a Server's life.
    for campaign in campaigns:
        await game.call("probes.forget_pages")
        await game.call("probes.watch_memory")
        shown, _ = await fetch(campaign)
        costs.append(Cost(shown, await game.call("probes.peak_memory"), [], []))
    for campaign, cost in list(zip(campaigns, costs, strict=True)) * repeats:
        await game.call("probes.forget_pages")
        cost.cold.append((await fetch(campaign))[1])
        cost.again.append((await fetch(campaign))[1])
    return costs


def _growth(what, small, large):
    dearer = max(median(large.cold) / median(small.cold), large.memory / small.memory)
    growth = dearer / (large.shown / small.shown)
    cells = [ms(median(seconds)) for seconds in (small.cold, large.cold, large.again)]
    cells += [f"{large.shown / 1024:,.0f}", megabytes(large.memory), f"{growth:.2f}"]
    return at_most(what, cells, growth, LINEAR)


async def _look_beside_export(game, campaign, browser):
    """An export is drawn on another thread, which shares the interpreter with the game's."""
    await game.call("probes.forget_pages")
    campaign.party.take()
    for _ in range(10):
        await campaign.look()
    usual = campaign.party.take()[play.LOOK]
    drawing = asyncio.create_task(browser.get(f"/wars/{campaign.war.number}.md"))
    await campaign.look()
    while not drawing.done():
        await campaign.look()
    await drawing
    return timing("`look` while that war is exported", campaign.party.take()[play.LOOK], usual)
