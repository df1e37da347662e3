"""Long games and old servers, made by playing a little and copying it."""

from .party import Party
from .play import Campaign, Story, War

#: The share of finished games that are the measured players' own.
OWN = 0.1


async def archive(game, party, count):
    """Bring the finished wars, and stories, up to `count`. `party` must be in no open game."""
    missing = count - min(await game.call("cloning.finished"))
    if missing <= 0:
        return
    own = max(1, round(missing * OWN))
    for players, number in ((await game.party(4), missing - own), (party.players, own)):
        if number:
            await _finished_games(game, Party(players), number)
    await game.call("cloning.rest")


async def _finished_games(game, party, count):
    """Wars of three turns, and stories of three conflicts."""
    for player in party.players:  # A sheet is made on first use, and must not be copied.
        await party.ask(player, "+sheet/set force=5", "")
    await game.call("cloning.mark")
    campaign = await Campaign(party).begin()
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
