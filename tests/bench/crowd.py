"""Many parties at once, each sending its next command as soon as the last is answered."""

import asyncio
import contextlib
import itertools
import time

from . import play
from .party import Party
from .wire import WrongReply

WAR_PLAYERS, STORY_PLAYERS = 3, 10
_STAGGER = 15  # commands, about a turn


class Crowd:
    """Tables that play only during `run`, so that two crowds can take turns on one game."""

    def __init__(self):
        self.errors, self.samples, self.seconds = [], [], 0
        self.open, self.asking, self._tasks = asyncio.Event(), 0, []

    def add(self, step):
        """Repeat `step` whenever the crowd runs. A party that gets a wrong reply stops."""

        async def repeat():
            try:
                while True:
                    await step()
            except WrongReply as error:
                self.errors.append(str(error))

        self._tasks.append(asyncio.create_task(repeat()))

    async def run(self, seconds):
        began = time.perf_counter()
        self.open.set()
        await asyncio.sleep(seconds)
        self.open.clear()
        while self.asking:
            await asyncio.sleep(0.002)
        self.seconds += time.perf_counter() - began

    async def warm_up(self):
        await self.run(1)
        self.samples, self.seconds = [], 0

    @property
    def rate(self):
        return len(self.samples) / self.seconds

    async def stop(self):
        for task in self._tasks:
            task.cancel()
        for task in self._tasks:
            with contextlib.suppress(asyncio.CancelledError):
                await task


class Crowded(Party):
    """Its first `head_start` commands don't wait, so that the parties are not all in step."""

    def __init__(self, players, crowd, head_start=0):
        super().__init__(players)
        self._crowd, self._head_start = crowd, head_start

    async def ask(self, player, line, pattern, label=None, notice=None, to=()):
        self._head_start -= 1
        if self._head_start < 0:
            await self._crowd.open.wait()
        self._crowd.asking += 1
        try:
            reply, seconds = await player.ask(line, pattern)
        finally:
            self._crowd.asking -= 1
        self._crowd.samples.append(seconds)
        return reply


async def gather(game, sizes):
    """A party for each war and each story."""
    counts = [WAR_PLAYERS] * sizes.wars + [STORY_PLAYERS] * sizes.stories
    return [await game.party(count) for count in counts]


async def playing(parties):
    """A crowd that plays a war or a story at each party."""
    crowd = Crowd()
    kinds = {WAR_PLAYERS: play.War, STORY_PLAYERS: play.Story}
    begun = await asyncio.gather(*(kinds[len(party)](Party(party)).begin() for party in parties))
    for at, game in enumerate(begun):
        game.party = Crowded(game.party.players, crowd, head_start=at % _STAGGER)
        crowd.add(game.turn if isinstance(game, play.War) else game.conflict)
    await crowd.warm_up()
    return crowd


async def repeating(parties, line, pattern):
    """A crowd in which each party's players take turns to type one line."""
    crowd = Crowd()
    for party in parties:
        party, order = Crowded(party, crowd), itertools.cycle(party)
        crowd.add(lambda party=party, order=order: party.ask(next(order), line, pattern))
    await crowd.warm_up()
    return crowd
