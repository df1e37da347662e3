"""
Inputs that once held the game for seconds, in the Server's CPU time as multiples of `look`.

That time is the whole process's, so it has the web's threads in it and not PostgreSQL's work. The
Server reads its own clock, and the cost of a reading is taken off. Where a limit refuses an input,
the refusal is timed, and then the largest input of the kind that the limit allows.
"""

import asyncio
import json
import re
from collections import defaultdict
from statistics import median

from parley.core.settings import conf

from . import play, shapes
from .browser import Browser
from .party import Party
from .report import Row, Table, at_most, ms

COMMAND, COLD_PAGE, PAGE_AGAIN = 20, 100, 10  # times `look`
CROWD, STORY_PLAYERS, ROOM = 60, 20, 4
TOO_LONG = r"lines, and the\s+limit"


class Meter:
    """Each cost is compared with the `look`s that were typed just before it."""

    def __init__(self, game, looker):
        self._game, self._looker, self._reading = game, looker, 0
        self._costs, self._looks, self._targets = defaultdict(list), defaultdict(list), {}

    async def time(self, label, most, work):
        self._looks[label] += await self.looks(7)
        self._costs[label].append(await self._cost(work) - self._reading)
        self._targets[label] = most

    async def looks(self, count):
        self._reading = median([await self._cost(asyncio.sleep(0)) for _ in range(5)])
        ask = self._looker.ask
        return [await self._cost(ask("look", play.LOOKED)) - self._reading for _ in range(count)]

    async def _cost(self, work):
        began = await self._game.cpu()
        await work
        return await self._game.cpu() - began

    def rows(self):
        yield Row(play.LOOK, [ms(median(x for each in self._looks.values() for x in each)), "1.0"])
        for label, costs in self._costs.items():
            ratio = median(costs) / median(self._looks[label])
            yield at_most(label, [ms(median(costs)), f"{ratio:.1f}"], ratio, self._targets[label])


async def measure(games, sizes):
    game, count = await games.bundled(), min(CROWD, sizes.members)
    meter = Meter(game, (await game.party(ROOM))[0])
    crowd = [player for _ in range(0, count, ROOM) for player in await game.party(ROOM)][:count]
    for case in (_amended_clauses, _one_change, _crowded_war, _deal, _login):
        await case(game, meter, crowd, sizes.repeats)
    await _hiding(game, meter, sizes)
    game.hang_up()
    return [Table("The worst case", ["Server CPU, ms", "× `look`"], list(meter.rows()))]


def _form(player, line, pattern):
    """Send a line as the webclient's forms do, which the Portal's limit on a line doesn't reach."""
    sent = {"id": f"bench-{play.serial():08}", "line": line}
    return player.call(f"Parley.Send {json.dumps(sent)}", pattern)


async def _sign(war):
    await war.party.ask(war.offense, "+war/agree", "agrees to the amendment")
    await war.party.ask(war.defense, "+war/agree", "The contract is amended")


async def _amended_clauses(game, meter, crowd, repeats):
    browser = Browser(game)
    for count in (18, 75):
        war = await play.War(Party(crowd[:2])).begin()
        for clause in ("!" * 245, "!?" * 98):
            text = "%r".join(f"Clause {number}%r{clause}" for number in range(count))
            await _form(war.offense, f"+war/conflict = {text}", "drafts an amendment")
            await _sign(war)
        label = f"A war's page, with {count} clauses of 245 `!` each amended to 98 `!?`"
        path = f"/wars/{war.number}/"
        await browser.get(path)  # Templates are compiled once in a Server's life.
        for _ in range(repeats):
            await game.call("probes.forget_pages")
            await meter.time(label, COLD_PAGE, browser.get(path))
            await meter.time(f"The same page again, with {count}", PAGE_AGAIN, browser.get(path))
        await war.end()
    browser.close()


async def _one_change(game, meter, crowd, repeats):
    war = await play.War(Party(crowd[:2])).begin()

    def write(text):
        return war.offense.ask(f"+war/conflict = {text}", "drafts an amendment")

    for _ in range(repeats):
        await write("a " * 245)
        await meter.time("`+war/conflict`, from 245 `a` to 98 `a b`", COMMAND, write("a b " * 98))
    await war.end()


async def _crowded_war(game, meter, crowd, repeats):
    war = await play.War(Party(crowd)).begin()
    one, two, members = war.offense, war.defense, f"{len(crowd)} members"
    section = shapes.Size(conf.SECTION_LENGTH(), conf.SECTION_LINES())
    chat = shapes.Size(conf.STATEMENT_LENGTH(), conf.STATEMENT_LINES())

    def text(size):
        return shapes.text("short lines", size, play.serial())

    def most(size):
        return f"{size.lines:,} lines and {size.characters:,} characters"

    for _ in range(repeats):
        refused = _form(one, f"+war/conflict = {_lines(17_400)}", TOO_LONG)
        await meter.time("A section of 17,400 lines, refused", COMMAND, refused)
        for kind in ("conflict", "conditions"):
            await _form(one, f"+war/{kind} = {text(section)}", "drafts an amendment")
        await war.party.ask(one, "+war/agree", "agrees to the amendment")
        signing = two.ask("+war/agree", "The contract is amended")
        await meter.time(f"Signing two of {most(section)}, with {members}", COMMAND, signing)
        refused = one.ask(f"+war/chat {_lines(2900)}", TOO_LONG)
        await meter.time("A chat of 2,900 lines, refused", COMMAND, refused)
        said = text(chat)
        chatting = one.ask(f"+war/chat {said}", said.rpartition("%r")[2][-12:])
        await meter.time(f"A chat of {most(chat)}, to {members}", COMMAND, chatting)
        await crowd[-1].overheard(said.rpartition("%r")[2][-12:])
    await _with_panels(game, meter, war, repeats)
    await war.end()


async def _with_panels(game, meter, war, repeats):
    """The webclient keeps a panel open, and each is built again after every move."""
    one, players = war.offense, war.party.players
    for label, opening in (("telnet", []), ("the webclient's panel", players)):
        for player in opening:
            player.send("Parley.Panel {}")
            await player.settle()
        assert await game.call("probes.panels") == len(opening)
        for _ in range(repeats):
            move = one.ask("+war/pause", "pause")
            await meter.time(f"A plain move, to {len(players)} members on {label}", COMMAND, move)
            await one.ask("+war/cancel", "withdraws")
    for player in players:
        player.send('Parley.Panel {"on": false}')
        await player.settle()


def _lines(count):
    """Only lines this short fit, so many of them, within the limit on characters."""
    return f"a{'%r' * (count - 1)}a"


async def _hiding(game, meter, sizes):
    """In a war of 40 turns with 25 poses in each, at the default size."""
    party, (staff,) = Party(await game.party(ROOM)), await game.party(1)
    await game.call("probes.make_staff", staff.name)
    war, turns = await play.War(party).begin(), max(1, sizes.turns // 25)
    poser = party.players[-1]
    for _ in range(turns):
        await war.turn()
        for at in range(25):
            await party.players[at % ROOM].ask(f"+war/pose :waves. {play.prose()}", "writes:")
    await poser.ask("+war/pose Rude.", "writes:")
    await poser.settle()
    long = f", after {turns} turns and {25 * turns:,} poses"
    for what, words in (("a pose", "Rude"), ("a name", poser.name)):
        listed = await party.ask(staff, f"+waradmin/texts {war.number} {words}", "latest texts")
        entry = re.search(r"Entry (\d+)", listed)[1]
        for _ in range(sizes.repeats):
            for verb, told in (("hide", "hides"), ("unhide", "restores")):
                asked = staff.ask(f"+waradmin/{verb} {war.number} {entry} = Abuse.", told)
                await meter.time(f"`+waradmin/{verb}` of {what}{long}", COMMAND, asked)
    for _ in range(sizes.repeats):
        await poser.settle()
        await meter.time(f"`+war/fix`{long}", COMMAND, poser.ask("+war/fix . = ..", "Now: "))
    await war.end()


async def _deal(game, meter, crowd, repeats):
    players = crowd[:STORY_PLAYERS]
    for _ in range(repeats):
        story = await play.Story(Party(players)).gather()
        dealing = players[0].ask("+story/start", "The cards are dealt")
        await meter.time(f"`+story/start` with {len(players)} players", COMMAND, dealing)
        await story.end()


async def _login(game, meter, crowd, repeats):
    """From `connect` on an open connection. Its password is hashed cheaply."""
    (rival,), (stranger,) = await game.party(1), await game.party(1)
    for each in (rival, stranger):
        each.close()
    for player in crowd:
        await player.ask(f"+war/begin {rival.name}", "challenges")
    for _ in range(repeats):
        for player, label, most, last in (
            (rival, f"A login with {len(crowd)} challenges waiting", COMMAND, "Next: "),
            (stranger, "A login with nothing waiting, for comparison", None, "A tent"),
        ):
            await game.call("probes.forget_reading", player.name)
            wire, line = await game.knock(player.name)
            await meter.time(label, most, wire.ask(line, last))
            if player is rival:
                await game.call("probes.forget_reading", player.name)
                await meter.time("Parley's part of that login", most, wire.ask("digest", "Next: "))
            wire.close()
