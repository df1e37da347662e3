"""Logs, pages and exports at growing sizes, and the commands that have the most to do."""

import asyncio
import itertools
from dataclasses import dataclass
from statistics import median

from . import longest, play, seeding
from .browser import Browser
from .report import Row, megabytes, ms, p99, timing
from .table import Timed

#: How much dearer a byte shown may get from one size to the next.
LINEAR = 1.5


@dataclass
class Cost:
    size: int
    shown: int
    seconds: list[float]
    memory: int


async def measure(games, sizes):
    game, repeats = await games.shared("aged"), max(1, sizes.rounds // 10)
    lengths = sorted({max(4, sizes.turns // step) for step in (100, 10, 1)})
    tables = [Timed(await game.party(4)) for _ in lengths]
    await seeding.archive(game, tables[-1], sizes.finished)
    campaigns = {}
    for length, table in zip(lengths, tables, strict=True):
        campaign = campaigns[length] = await play.Campaign(table).begin()
        await seeding.lengthen_war(game, campaign.war, length)
        await seeding.lengthen_story(game, campaign.story, length)

    browser, rows = Browser(game), []
    for what, unit, fetch in _surfaces(browser):
        rows += _growth(what, unit, await _costs(game, campaigns, fetch, repeats))
    rows.append(await _look_beside_page(campaign, browser))
    browser.close()
    rows += await longest.rows(game, campaign, sizes)
    return f"Sizes, on a server with {sizes.finished:,} finished wars and stories", rows


def _surfaces(browser):
    """Each with a function that shows it for a campaign, and gives its bytes and seconds."""

    async def log(campaign):
        reply, seconds = await campaign.war.offense.ask("+war/log", r"The record.*Next: .*\n")
        await campaign.war.offense.settle()
        return len(reply), seconds

    yield "`+war/log`", "turns", log
    for noun, folder, unit in (("war", "wars", "turns"), ("story", "stories", "conflicts")):
        for ending in ("/", ".json", ".md", ".wiki"):

            async def get(campaign, noun=noun, folder=folder, ending=ending):
                response = await browser.get(f"/{folder}/{getattr(campaign, noun).number}{ending}")
                return len(response.body), response.seconds

            yield f"`/{folder}/<n>{ending}`", unit, get


async def _costs(game, campaigns, fetch, repeats):
    """The sizes take turns. Tracing memory slows the Server, so it has a request of its own."""
    costs = {}
    for size, campaign in campaigns.items():
        await fetch(campaign)
        await game.call("probes.watch_memory")
        shown, _ = await fetch(campaign)
        costs[size] = Cost(size, shown, [], await game.call("probes.peak_memory"))
    for size in [*campaigns, *list(campaigns)[:-1]] * repeats:
        costs[size].seconds.append((await fetch(campaigns[size]))[1])
    return list(costs.values())


def _growth(what, unit, costs):
    for smaller, cost in itertools.pairwise([None, *costs]):
        row = Row(
            f"{what}, {cost.size:,} {unit}, {cost.shown / 1024:,.0f} KB",
            f"{ms(median(cost.seconds))}, {megabytes(cost.memory)}",
            ms(p99(cost.seconds)),
        )
        if smaller:
            more = cost.shown / smaller.shown
            time = median(cost.seconds) / median(smaller.seconds) / more
            memory = cost.memory / smaller.memory / more
            row.ratio = f"a byte takes {time:.2f} × the time, {memory:.2f} × the memory"
            row.target, row.met = f"≤ {LINEAR}", max(time, memory) <= LINEAR
        yield row


async def _look_beside_page(campaign, browser):
    """Pages are drawn on other threads, which share the interpreter with the game's."""
    campaign.table.take()
    for _ in range(10):
        await campaign.look()
    usual = campaign.table.take()[campaign.LOOK]
    drawing = asyncio.create_task(browser.get(f"/wars/{campaign.war.number}/"))
    await campaign.look()
    while not drawing.done():
        await campaign.look()
    await drawing
    during = campaign.table.take()[campaign.LOOK]
    return timing("`look` while the longest war's page is drawn", during, usual, "`look`")
