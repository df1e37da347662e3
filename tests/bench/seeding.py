"""Long games and old servers, made by playing a little and copying it."""

from .play import Campaign, Story, War
from .table import Table

#: The share of finished games that are the measured players' own.
OWN = 0.1


async def archive(game, table, count):
    """Bring the finished wars, and stories, up to `count`. `table` must be in no open game."""
    missing = count - min(await game.call("cloning.finished"))
    if missing <= 0:
        return
    own = max(1, round(missing * OWN))
    for players, number in ((await game.party(4), missing - own), (table.players, own)):
        if number:
            await _finished_games(game, Table(players), number)
    await game.call("cloning.rest")


async def _finished_games(game, table, count):
    """Wars of three turns, and stories of three conflicts."""
    for player in table.players:  # A sheet is made on first use, and must not be copied.
        await table.read(player, "+sheet/set force=5", "")
    await game.call("cloning.mark")
    campaign = await Campaign(table).begin()
    for _ in range(3):
        await campaign.war.turn()
        await campaign.story.conflict()
    await campaign.end()
    await game.call("cloning.games", count - 1)


async def lengthen_war(game, war: War, turns):
    """Take a new war to `turns` turns, or one fewer. It has at least four."""
    for _ in range(2):
        await game.call("cloning.mark")
        await war.turn()
        await war.turn()
    await game.call("cloning.turns", war.number, max(0, turns - 4) // 2)
    await game.call("cloning.rest")


async def lengthen_story(game, story: Story, conflicts):
    await game.call("cloning.mark")
    await story.conflict()
    await game.call("cloning.conflicts", story.number, max(0, conflicts - 1))
    await game.call("cloning.rest")
