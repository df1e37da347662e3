"""A party of players, and the ways in which their commands are sent."""

from collections import defaultdict

#: The end of each of Parley's replies.
NEXT = r".*Next: [^\n]*\n"


class Table:
    """Sends each command as soon as the last is answered."""

    def __init__(self, players):
        self.players = players

    async def ask(self, player, line, pattern, label=None, notice=None):
        """The reply, which must match `pattern`. The others are due a `notice`, if one is given."""
        reply, _ = await player.ask(line, pattern)
        return reply

    async def move(self, player, line, news, label=None):
        """One of Parley's moves, of which everyone is told in the words `news`."""
        news = news.replace(" ", r"\s+")
        return await self.ask(player, line, news + NEXT, label, notice=news)

    async def read(self, player, line, pattern, label=None):
        """One of Parley's commands that only its player sees."""
        return await self.ask(player, line, pattern + NEXT, label)


class Timed(Table):
    """Times each labelled command on an idle game, and checks that the others heard of it."""

    def __init__(self, players):
        super().__init__(players)
        self.samples = defaultdict(list)
        #: For a move, the seconds until the last of the other players had its notice.
        self.told = defaultdict(list)

    async def ask(self, player, line, pattern, label=None, notice=None):
        reply, seconds = await player.ask(line, pattern)
        if label:
            self.samples[label].append(seconds)
        if notice:
            others = [other for other in self.players if other is not player]
            for other in others:
                await other.overheard(notice)
            self.told[label].append(max(other.heard_at for other in others) - player.sent_at)
        await player.settle()
        return reply

    def take(self):
        """The samples so far, which it then forgets."""
        samples, self.samples = self.samples, defaultdict(list)
        self.told.clear()
        return samples
