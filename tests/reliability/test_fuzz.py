"""
Seeded nonsense through every verb, at every position of a war and of a story, and in the editor.

Each visit puts a position back, types the next verbs that are due there, and follows a few of the
game's own hints, so that play also goes on from wherever the nonsense has left it.
"""

import itertools
import os
from collections import Counter
from datetime import timedelta
from random import Random

from django.db import connection

from oaths import dice as story_dice
from oaths.models import Story
from oaths.services import hosts
from parley.commands.dispatch import drafts
from parley.commands.dispatch.reply import Reply
from tests.support.serverlog import LOG
from tests.support.tables import Tables
from wars import dice as war_dice
from wars.models import War

from .audit import audit
from .positions import EVERYONE, POSITIONS, STAFF, SWORN, WARRIORS, Company
from .typist import Typist

LINES = int(os.environ.get("PARLEY_TEST_LINES", "1500"))
SEED = int(os.environ.get("PARLEY_TEST_SEED", "1"))
VISIT = 20
MOST_FAULTS = 20
LONGEST = 6000  # Evennia's own cap on a line
#: Any reply in practice notes when it was given, and what the coach has said.
NOT_PLAY = {"parley_commands_practice"}
#: The outbox is emptied whenever its sends finish, whatever is being typed.
NOT_PLAY |= {"parley_commands_outgoing", "parley_commands_sent", "parley_commands_noted"}
#: A lock that is given up puts the other captain back on the clock.
EDITOR_TABLES = {"parley_commands_draft", "parley_wars_section", "parley_wars_member"}


class Fuzzer:
    def __init__(self, company, clock, monkeypatch):
        self.company, self.clock, self.tables = company, clock, Tables()
        self.random = Random(SEED)
        self.typist = Typist(self.random)
        self.tally, self.ran, self.faults = Counter(), set(), []
        self.reply, self.hints, self.wrote = None, {}, False
        empty, self.saved = self.tables.read(), {}
        for position in POSITIONS:
            self.put_back(empty)
            numbers = company.reach(position.name)
            self.saved[position] = (
                self.tables.read(),
                clock.ahead,
                list(map(str, numbers.values())),
            )
        for module in (story_dice, war_dice):
            monkeypatch.setattr(module, "source", Random(SEED))
        # Even a refused command shows that a story's host is present, which is no part of play.
        monkeypatch.setattr(hosts, "NOTED_EVERY", timedelta.max)
        compose = Reply.compose
        monkeypatch.setattr(Reply, "compose", lambda reply: self.saw(reply, compose(reply)))

    def saw(self, reply, screen):
        self.reply, self.hints[reply.character.key] = reply, screen
        return screen

    def watch(self, execute, sql, *rest):
        self.wrote = self.wrote or sql.startswith(("INSERT", "UPDATE", "DELETE"))
        return execute(sql, *rest)

    def put_back(self, rows):
        self.tables.restore(rows)
        self.state, self.hints, self.history = rows, {}, []
        for player in self.company.players.values():
            player.character.nattributes.clear()

    def run(self):
        verbs = self.typist.verbs
        # Each position starts further along one order, so that a short run reaches every verb.
        order, apart = self.random.sample(verbs, len(verbs)), len(verbs) / len(POSITIONS)
        due = {
            position: itertools.islice(itertools.cycle(order), int(at * apart), None)
            for at, position in enumerate(POSITIONS)
        }
        for position in itertools.cycle(POSITIONS):
            rows, self.clock.ahead, self.typist.known = self.saved[position]
            self.put_back(rows)
            if self.typist.chance(0.15):
                self.clock.advance(hours=self.random.choice([1, 25, 73, 200]))
            try:
                for _ in range(min(VISIT, LINES - self.tally["lines"])):
                    self.type(*self.choose(position, due[position]))
                audit()
            except AssertionError as fault:  # A long run goes on, to find the others.
                self.faults.append(f"{self.story(position)}\n{fault}")
                print(self.faults[-1], flush=True)  # noqa: T201
            if self.tally["lines"] >= LINES or len(self.faults) >= MOST_FAULTS:
                return

    def choose(self, position, due):
        typist, pick = self.typist, self.random.choice
        own = WARRIORS if position.noun == "war" else SWORN
        player = self.company[pick([*own, *own, *own, STAFF, pick([*WARRIORS, *SWORN])])]
        editing = [p for p in self.company.players.values() if drafts.editing(p.character)]
        if editing and typist.chance(0.6):
            player = pick(editing)
        if player in editing:
            self.tally["in the editor"] += 1
            return player, ":wq" if typist.chance(0.2) else typist.editor_line()
        if (screen := self.hints.get(player.name)) and screen.steps and typist.chance(0.3):
            return player, typist.hint(pick(screen.steps))
        family, name = next(due) if player not in editing else pick(typist.verbs)
        if "perm(" in family.locks:
            player = self.company[STAFF]
        if player not in editing:
            self.ran.add((position, family, name))
        return player, typist.command(family, name)

    def type(self, player, line):
        line = line[:LONGEST]
        self.history.append(f"{player.name}> {line[:300]!r}")
        self.reply, self.wrote = None, False
        LOG.lines.clear()
        with connection.execute_wrapper(self.watch):
            text = player.do(line)
        assert not LOG.lines, LOG.text()
        for game in (War, Story) if self.wrote else ():  # A note for the timer is no part of play.
            game.objects.exclude(review_at=None).update(review_at=None)
        before, self.state = self.state, self.tables.read() if self.wrote else self.state
        changed = {name for name, rows in before.items() if rows != self.state[name]} - NOT_PLAY
        if "That is not the code." in text:  # A wrong guess is counted.
            changed -= {"parley_commands_address"}
        refused = self.reply is None or self.reply.refused
        assert not (refused and changed), f"{text}\nchanged {changed}"
        if self.reply and "Nothing was sent" in text:  # Only the editor has closed.
            assert changed <= EDITOR_TABLES, f"{text}\nchanged {changed}"
        assert text or self.reply is None, "There was no answer."
        self.tally.update(lines=1, refused=refused, changed=bool(changed))

    def story(self, position):
        return "\n".join([f"Seed {SEED}, from '{position.name}':", *self.history])


def test_no_line_breaks_the_game_and_no_refusal_changes_it(
    cast, clock, monkeypatch, logged, settings
):
    fuzzer = Fuzzer(Company(cast, clock).add(*EVERYONE), clock, monkeypatch)
    settings.PARLEY_EMAIL_FROM = "parley@example.org"  # The tests' backend keeps mail in memory.
    tally, verbs = fuzzer.tally, fuzzer.typist.verbs
    try:
        fuzzer.run()
    finally:
        pairs = f"{len(fuzzer.ran)} pairs of {len(verbs)} verbs and {len(POSITIONS)} positions"
        print(f"\nSeed {SEED}: {pairs}, {dict(tally)}")  # noqa: T201
    assert not fuzzer.faults
    assert min(tally["refused"], tally["changed"], tally["in the editor"]) > LINES // 100
    assert {pair[1:] for pair in fuzzer.ran} == set(verbs)
    if LINES >= 20_000:
        assert len(fuzzer.ran) == len(POSITIONS) * len(verbs)
