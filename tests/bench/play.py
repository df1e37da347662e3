"""A war and a story that can be played for as long as is wanted, so with no terms."""

import itertools
import re
import string

LOOK, LOOKED = "`look`", r"A tent.*Characters: .*\n"
ACT, BID = "`+war/act`", "`+bid`"
AGREE, READY = "`+war/agree`, first", "`+war/ready`, first"
CONTINUE, END = "`+war/continue`, first", "`+war/end`, first"
DECLARE, OFFER = "`+war/highrisk`, a declaration", "`+war/spend`, a token's offer"
ROLL, SETTLE = "The roll (`+war/ok`)", "Settling a turn (`+war/ready`, second)"
CONCLUDE = "Settling a conflict (`+conflict/conclude`)"
WAR, STORY, PURSE, TODO, ODDS = "`+war`", "`+story`", "`+purse`", "`+todo`", "`+war/odds`"

MOVES = (ACT, BID, AGREE, READY, CONTINUE, END, DECLARE, OFFER)
SETTLEMENTS = (ROLL, SETTLE, CONCLUDE)
READS = (WAR, STORY, PURSE, TODO, ODDS)
COMMANDS = (*MOVES, *SETTLEMENTS, *READS)

serial = itertools.count().__next__


def prose():
    """A sentence of ordinary length, never the same twice."""
    return f"Company {serial()} crosses the ford by night and cuts the ferry's ropes."


def _number(reply, noun):
    return int(re.search(rf"{noun} (\d+)", reply)[1])


class War:
    """The party's first two players are the captains, and the rest join them by turns."""

    def __init__(self, party):
        self.party, self.number, self._token = party, None, None

    async def begin(self):
        ask, (one, two, *others) = self.party.ask, self.party.players
        reply = await ask(one, f"+war/begin {two.name} = The Salt Road", "challenges")
        self.number, self.offense, self.defense = _number(reply, "War"), one, two
        await ask(two, f"+war/accept {one.name}", "accepts")
        await ask(one, "+war/terms none", "changes the terms")
        await ask(one, f"+war/conflict = {prose()}", "writes the conflict")
        await ask(two, f"+war/conditions = {prose()}", "writes the conditions")
        await ask(one, "+war/agree", f"{one.name} agrees")
        await ask(two, "+war/agree", r"The war begins\.")
        for other, captain in zip(others, itertools.cycle((one, two))):
            line = f"+war/join {self.number} with {captain.name}"
            await ask(other, line, f"{other.name} joins")
        return self

    async def haggle(self):
        """The handshakes of an opening: an offer to end, a token, and an amendment."""
        move, one, two = self.party.move, self.offense, self.defense
        if self._token is None:
            self._token = await self._write_token()
        await move(one, "+war/end", f"{one.name} offers to end", END)
        await move(one, "+war/cancel", f"{one.name} withdraws")
        holder = self.party.players[-1]
        await move(holder, f"+war/spend {self._token}", f"{holder.name} offers to cash", OFFER)
        await move(holder, "+war/cancel", f"{holder.name} withdraws")
        await self.party.ask(one, f"+war/conflict = {prose()}", "drafts an amendment")
        await move(one, "+war/agree", f"{one.name} agrees to the amendment", AGREE)
        await move(two, "+war/agree", "The contract is amended")

    async def _write_token(self):
        holder = self.party.players[-1]
        reply = await self.party.ask(holder, f"+token/write Salt = {prose()}", "is written")
        token = _number(reply, "Token")
        await self.party.ask(holder, f"+token/invest {token} = 3", "now holds")
        return token

    async def turn(self, acts=4, words=prose):
        move, ask, one, two = self.party.move, self.party.ask, self.offense, self.defense
        await ask(one, "+war/odds using force", "odds using", ODDS)
        line = f"+war/highrisk using force = {prose()} Success: We cross. Failure: We drown."
        await move(one, line, f"{one.name} attacks at high risk", DECLARE)
        rolled = await move(two, f"+war/ok {one.name}", f"{two.name} approves. The counters", ROLL)
        await self._tug(rolled, acts, words)
        await ask(one, "+war", "Phase: spending", WAR)
        await ask(two, "+todo", r"Waiting on you.*\[War", TODO)
        await move(one, "+war/ready", f"{one.name} is ready", READY)
        await move(two, "+war/ready", "The attack (succeeds|fails)", SETTLE)
        await ask(one, f"+war/facts = {prose()}", "writes the facts")
        await move(one, "+war/continue", f"{one.name} agrees to the facts", CONTINUE)
        await move(two, "+war/continue", r"Turn \d+ opens")
        self.offense, self.defense = two, one

    async def _tug(self, rolled, acts, words):
        """Pull one counter to and fro between the facts. `rolled` lists the defender's moves."""
        may = set(re.findall(r"\+war/act\s+(\w+)", rolled))
        defense_first = "yourfacts" in may or may == {"theirfacts"}
        order = (self.defense, self.offense) if defense_first else (self.offense, self.defense)
        if not may & {"yourfacts", "yourscore"}:
            await self._act(order[0], "theirfacts", words())
        for player in itertools.islice(itertools.cycle(order), acts):
            await self._act(player, "yourfacts", words())

    async def _act(self, player, bucket, statement):
        line = f"+war/act {bucket} = {statement}"
        await self.party.move(player, line, f"{player.name} moves a counter", ACT)

    async def end(self):
        await self.party.move(self.offense, "+war/end", f"{self.offense.name} offers to end")
        await self.party.move(self.defense, "+war/end", "The war ends")
        await self.offense.settle()  # Or that notice could be taken for their next reply.


class Story:
    """Under the second rules. Each player faces the next, and bids only their own cards."""

    #: Times round the table before someone could run out of their own cards.
    LAPS = 2

    def __init__(self, party):
        self.party, self.number = party, None

    async def begin(self):
        await self.gather()
        await self.party.move(self.party.players[0], "+story/start", "The cards are dealt")
        return self

    async def gather(self):
        ask, players = self.party.ask, self.party.players
        reply = await ask(players[0], "+story/new The Regency = second", "hosts a new story")
        self.number, self._played = _number(reply, "Story"), 0
        await ask(players[0], "+story/terms none", "terms")
        for player in players[1:]:
            await ask(player, f"+story/join {self.number}", f"{player.name} takes a seat")
        for at, player in enumerate(players):
            letter, rival = string.ascii_uppercase[at], players[at - 1].name
            for oath in (f"personal Fleet{letter}", f"targeted Crown{letter} at {rival}"):
                await ask(player, f"+oath/{oath} = {prose()}", f"{player.name} swears")
        return self

    async def conflict(self):
        move, players = self.party.move, self.party.players
        if self._played == self.LAPS * len(players):
            await self.end()
            await self.begin()
        one, two = (players[(self._played + step) % len(players)] for step in (0, 1))
        high, low = await self._own_cards(one, 2), await self._own_cards(two, 1)
        await move(two, f"+conflict/object {one.name} = {prose()}", f"{two.name} objects")
        line, sealed = f"+bid {high} = {prose()}", f"{one.name} seals a bid"
        await self.party.ask(one, line, "Your bid", BID, notice=sealed, to=[two])
        await self.party.ask(two, "+story", "Second rules", STORY)
        await move(two, f"+bid {low} = {prose()}", f"{one.name} beats {two.name}")
        await move(one, f"+conflict/conclude {prose()}", r"Conflict \d+ is over", CONCLUDE)
        self._played += 1

    async def _own_cards(self, player, wanted):
        purse = await self.party.ask(player, "+purse", "Your purse", PURSE)
        holdings = re.findall(rf"\n +(\d+) (\w+) +{player.name}", purse.rpartition("Your purse")[2])
        most, aspect = max((int(count), aspect) for count, aspect in holdings)
        if most >= wanted:
            return f"{wanted} {aspect}"
        return ", ".join(f"1 {aspect}" for _, aspect in holdings)

    async def end(self):
        await self.party.move(self.party.players[0], "+story/end", "The story has ended")


class Campaign:
    """One party's war and story, played a round at a time: every timed command, and `look`."""

    def __init__(self, party):
        self.party, self.war, self.story = party, War(party), Story(party)

    async def begin(self):
        await self.war.begin()
        await self.story.begin()
        return self

    async def round(self):
        for part in (self.war.haggle, self.war.turn, self.story.conflict):
            await self.look()
            await part()

    async def look(self):
        await self.party.ask(self.war.offense, "look", LOOKED, LOOK)

    async def end(self):
        await self.war.end()
        await self.story.end()
