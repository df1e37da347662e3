"""A party of players, and the ways in which their commands are sent."""

from collections import defaultdict


class Party:
    """Sends each command as soon as the last is answered."""

    def __init__(self, players):
        self.players = players

    async def ask(self, player, line, pattern, label=None, notice=None, to=()):
        """The reply, which must match `pattern`. Any `notice` is due `to` these, or else to all."""
        reply, _ = await player.ask(line, pattern)
        return reply

    async def move(self, player, line, news, label=None):
        """One of Parley's moves, of which everyone is told in the words `news`."""
        news = news.replace(" ", r"\s+")
        return await self.ask(player, line, news, label, notice=news)


class Timed(Party):
    """Times each labelled command on an idle game, until the last player has heard of it."""

    def __init__(self, players):
        super().__init__(players)
        self.samples = defaultdict(list)

    async def ask(self, player, line, pattern, label=None, notice=None, to=()):
        reply, seconds = await player.ask(line, pattern)
        for other in (to or self.players) if notice else ():
            if other is not player:
                await other.overheard(notice)
                seconds = max(seconds, other.heard_at - player.sent_at)
        if label:
            self.samples[label].append(seconds)
        await player.settle()
        return reply

    def take(self):
        """The samples so far, which it then forgets."""
        samples, self.samples = self.samples, defaultdict(list)
        return samples
