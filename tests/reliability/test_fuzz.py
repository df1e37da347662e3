"""
Seeded nonsense through every verb, at every position of a war and of a story, and in the editor.

Each visit puts a position back, types the next verbs that are due there, and follows a few of the
game's own hints, so that play also goes on from wherever the nonsense has left it. In some visits
a player is offline, and the timer then fires what is due and mails them.
"""

import itertools
import os
from collections import Counter
from datetime import timedelta
from random import Random

import pytest
from django.core import mail
from django.db import connection
from django.utils import timezone

from oaths.models import Entry as StoryEntry
from oaths.models import Story
from oaths.rules import dealing as story_dice
from oaths.services import away
from parley.commands.dispatch import drafts
from parley.commands.dispatch.reply import Reply
from parley.commands.post import review
from parley.post.models import Address
from tests.support import post
from tests.support.serverlog import LOG
from tests.support.tables import Tables
from wars import dice as war_dice
from wars.models import Entry as WarEntry
from wars.models import War

from .audit import audit
from .positions import EVERYONE, POSITIONS, STAFF, SWORN, WARRIORS, Company
from .typist import EXAMPLES, Typist, new_verbs, verb_in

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
CODE = "123456"
JOURNALS = {"war": WarEntry, "story": StoryEntry}


def forget_reviews():
    """A note for the timer is no part of play."""
    for game in (War, Story):
        game.objects.exclude(review_at=None).update(review_at=None)


class Fuzzer:
    def __init__(self, company, clock, monkeypatch):
        self.company, self.clock, self.tables = company, clock, Tables()
        self.random = Random(SEED)
        self.typist = Typist(self.random)
        self.tally, self.ran, self.accepted, self.faults = Counter(), set(), set(), []
        self.reply, self.hints, self.wrote = None, {}, False
        company.sign_up(*WARRIORS, *SWORN)
        empty, self.saved = self.tables.read(), {}
        for position in POSITIONS:
            self.put_back(empty)
            numbers = company.reach(position.name)
            for scene in JOURNALS[position.noun].objects.filter(kind="scene"):
                hide = f"+{position.noun}admin/hide {numbers['n']} {scene.pk} = To be restored."
                company.play([f"{STAFF}> {hide}"])
            Address.objects.filter(account=company["Oren"].account).update(
                pending="other@example.org", code=CODE, code_at=timezone.now()
            )
            forget_reviews()
            self.saved[position] = (
                self.tables.read(),
                clock.ahead,
                list(map(str, numbers.values())),
            )
        for module in (story_dice, war_dice):
            monkeypatch.setattr(module, "source", Random(SEED))
        # Even a refused command shows that a story's host is present, which is no part of play.
        monkeypatch.setattr(away, "NOTED_EVERY", timedelta.max)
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
            journal = JOURNALS[position.noun].objects.exclude(text="")
            self.typist.entries = [str(entry.pk) for entry in journal.order_by("-pk")[:4]]
            hidden = [
                text.shown.ref for text in journal.model.text_model.objects.filter(hidden=True)
            ]
            hidden = journal.filter(text__in=hidden).values_list("pk", flat=True)
            self.blanks = {"n": self.typist.known[0], "token": self.typist.known[-1]}
            self.blanks |= {"code": CODE, "hidden": next(iter(hidden), 1)}
            if self.typist.chance(0.15):
                self.clock.advance(hours=self.random.choice([1, 25, 73, 200]))
            own = WARRIORS if position.noun == "war" else SWORN
            away = self.company[self.random.choice(own)] if self.typist.chance(0.25) else None
            try:
                if away:
                    away.logout()
                    self.state = self.tables.read()
                for _ in range(min(VISIT, LINES - self.tally["lines"])):
                    self.type(*self.choose(position, due[position]))
                if away:
                    self.deliver()
                audit()
            except AssertionError as fault:  # A long run goes on, to find the others.
                self.faults.append(f"{self.story(position)}\n{fault}")
                print(self.faults[-1], flush=True)  # noqa: T201
            if away:
                away.login()
            if self.tally["lines"] >= LINES or len(self.faults) >= MOST_FAULTS:
                return

    def deliver(self):
        LOG.lines.clear()
        mail.outbox.clear()
        review.schedule()  # `type` has wiped the notes that the moves left for the timer.
        for wait in (0, self.random.choice([1, 1, 50, 100])):
            self.clock.advance(hours=wait)
            post.tick()
        assert not LOG.lines, LOG.text()
        self.tally["mails"] += len(mail.outbox)

    def choose(self, position, due):
        typist, pick = self.typist, self.random.choice
        own = WARRIORS if position.noun == "war" else SWORN
        online = {name: p for name, p in self.company.players.items() if p.session}
        likely = [*own, *own, *own, STAFF, pick([*WARRIORS, *SWORN])]
        player = online[pick([name for name in likely if name in online])]
        editing = [p for p in online.values() if drafts.editing(p.character)]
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
        if (examples := EXAMPLES.get(family.spelled(name))) and typist.chance(0.3):
            author, line = pick(examples).format(**self.blanks).split("> ", 1)
            return online.get(author, player), typist.marred(line)
        return player, typist.command(family, name)

    def type(self, player, line):
        line = line[:LONGEST]
        self.history.append(f"{player.name}> {line[:300]!r}")
        self.reply, self.wrote = None, False
        LOG.lines.clear()
        with connection.execute_wrapper(self.watch):
            text = player.do(line)
        assert not LOG.lines, LOG.text()
        if self.wrote:
            forget_reviews()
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
        if self.reply and not refused and changed:
            self.accepted.add(verb_in(line))

    def story(self, position):
        return "\n".join([f"Seed {SEED}, from '{position.name}':", *self.history])


@pytest.mark.slow
def test_no_line_breaks_the_game_and_no_refusal_changes_it(
    cast, clock, monkeypatch, logged, settings
):
    company = Company(cast, clock).add(*EVERYONE)
    settings.PARLEY_EMAIL_FROM = "parley@example.org"  # The tests' backend keeps mail in memory.
    fuzzer = Fuzzer(company, clock, monkeypatch)
    tally, verbs = fuzzer.tally, fuzzer.typist.verbs
    try:
        fuzzer.run()
    finally:
        pairs = f"{len(fuzzer.ran)} pairs of {len(verbs)} verbs and {len(POSITIONS)} positions"
        print(f"\nSeed {SEED}: {pairs}, {dict(tally)}")  # noqa: T201
        new = new_verbs()
        missed = sorted(new - fuzzer.accepted)
        print(f"Of {len(new)} new verbs, these never changed a game: {missed}")  # noqa: T201
    assert not fuzzer.faults
    assert min(tally["refused"], tally["changed"], tally["in the editor"]) > LINES // 100
    assert {pair[1:] for pair in fuzzer.ran} == set(verbs)
    if LINES >= 20_000:
        assert len(fuzzer.ran) == len(POSITIONS) * len(verbs)
        assert tally["mails"]
