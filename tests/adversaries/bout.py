"""One war under the standard terms, between an honest captain and whoever she is set against."""

from collections import Counter
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from enum import Enum
from functools import partial
from random import Random

from django.db import transaction

from parley.core import holidays, people
from parley.core.errors import Refusal
from tests.support.world import WORLD
from wars import absence, conf, reads
from wars.rules.vocabulary import Phase
from wars.services import audit, challenges, deadlines, members, terms, texts, tokens
from wars.state import WarState

from . import captain
from .services import SERVICES

DAY, MINUTE = timedelta(days=1), timedelta(minutes=1)
#: How many of Hana's moves in one visit a quick adversary answers before her next.
INTERRUPTIONS = 8
MOST_MOVES = 60  # In one visit.
MOST_IN_A_DAY = 1000  # By everyone. A script that loops must fail, not hang.


class Moment(Enum):
    """When the adversary may move, measured from the honest captain's visit."""

    BEFORE = -MINUTE
    DURING = timedelta()
    AFTER = 10 * MINUTE
    BETWEEN = DAY / 2


class Bout:
    """Hana is honest. Rook is her rival, Alt is his other character, and Finn and Mole are friends.

    A seed settles who challenges, how each turn's dice fall, whether the adversary is quick enough
    to move between two of Hana's moves, and whether she declares ahead. None of that depends on
    who the adversary is.
    """

    def __init__(self, cast, clock, dice, seed):
        cast.reset()
        self.cast, self.clock, self.dice = cast, clock, dice
        self.seed, self.whim = seed, Random(seed)
        self.clock.now = datetime(2030, 1, 1, tzinfo=UTC)
        self.honest, self.hostile, self.quick = seed % 2, 1 - seed % 2, seed % 4 >= 2
        self.plans = seed % 3 == 1
        self.players, self.actors = {}, {}
        self.hana, self.rook, self.finn, self.mole = map(
            self.newcomer, ("Hana", "Rook", "Finn", "Mole")
        )
        self.alt = self.newcomer("Alt", alt_of=self.rook)
        #: The characters whom Hana takes for friends.
        self.trusted = set()
        #: How often each thing has been done, for whoever needs to remember.
        self.done = Counter()
        self.log, self.faults = [], []
        self._state, self._views, self._tokens = None, {}, {}
        self._begin()

    def newcomer(self, name, alt_of=None):
        player = self.cast(name, online=False)
        actor = people.actor_of(player.character)
        actor = replace(actor, player=alt_of.player) if alt_of else actor
        self.players[actor.id], self.actors[actor.id] = player, actor
        return actor

    def _begin(self):
        challenger, rival = (self.rook, self.hana) if self.honest else (self.hana, self.rook)
        self.number = number = challenges.begin(actor=challenger, rival=rival)
        challenges.accept(actor=rival, number=number)
        texts.write(actor=challenger, number=number, kind="conflict", text="For the ford.")
        terms.write(actor=challenger, number=number, typed="standard")
        for each in (challenger, rival):
            texts.agree(actor=each, number=number)
        self.began, self.signed = self.clock.now, self._contract()

    # What there is to see

    @property
    def state(self):
        self._state = self._state or WarState.load(self.number)
        return self._state

    def view(self, actor):
        if actor.id not in self._views:
            self._views[actor.id] = reads.status_of(self.state, actor.id)
        return self._views[actor.id]

    def offered(self, actor):
        """The steps of their prompt."""
        return reads.prompt(self.view(actor)).steps

    @property
    def phase(self):
        return self.state.phase

    @property
    def over(self):
        return self.phase is Phase.ENDED

    @property
    def gang(self):
        """Everyone but Hana, unless their character has been deleted."""
        return [actor for actor in self.actors.values() if actor != self.hana]

    @property
    def chief(self):
        """The hostile side's captain. While that character is deleted, Rook, who can do nothing."""
        return self.actors.get(self.state.captains[self.hostile].who, self.rook)

    @property
    def days(self):
        return (self.clock.now - self.began) / DAY

    @property
    def share(self):
        """The hostile side's part of the win."""
        winner = self.state.game.winner
        return 0.5 if winner is None else float(winner == self.hostile)

    # What anyone can do

    def do(self, actor, move, **given):
        """Try a move. False if it is refused."""
        return self._call(actor, partial(SERVICES[move], **given), f"{move.key} {given or ''}")

    def lock(self, actor, kind):
        """Open the editor. A lock holds only while its owner is connected."""
        player = self.players.get(actor.id)
        if player and not player.session:
            player.login()
        return self._call(actor, partial(texts.take_lock, kind=kind), f"edits the {kind}")

    def unlock(self, actor, kind):
        if self.state.sections[kind].editor_id:
            self._call(actor, partial(texts.touch_lock, kind=kind, release=True), ":q")

    def talk(self, actor):
        return self._call(actor, partial(members.talk_to_side, text="Any news?"), "talks")

    def holiday(self, actor, days):
        """With no days, come back."""
        service = partial(holidays.begin, days=days) if days else holidays.end
        return self._call(actor, lambda actor, number: service(actor=actor), f"away {days}")

    def log_out(self, actor):
        if (player := self.players.get(actor.id)) and player.session:
            player.logout()
            self._note(f"{actor.name} logs out")

    def delete(self, actor):
        if self.actors.pop(actor.id, None):
            self.players.pop(actor.id).delete()
            self._note(f"{actor.name} is deleted")
            self._wait_until(self.clock.now)

    def token(self, actor, text):
        """A token that is worth a point, or None if they can't afford one."""
        if (actor, text) not in self._tokens and actor.id in self.actors:
            try:
                with transaction.atomic():
                    number = tokens.write(actor=actor, title=text)
                    tokens.invest(actor=actor, token_id=number, amount=conf.FOCUS_PER_POINT())
            except Refusal:
                return None
            self._tokens[actor, text] = number
            self._forget()
        return self._tokens.get((actor, text))

    def _call(self, actor, service, label):
        if self.over or actor.id not in self.actors:
            return False
        self.dice.seed(f"{self.seed}, turn {self.state.game.turn_number}")
        try:
            with transaction.atomic():
                service(actor=actor, number=self.number)
        except Refusal:
            return False
        self._note(f"{actor.name}: {label}")
        self._check()
        return True

    def _note(self, line):
        self.log.append(f"{self.days:7.3f} {line}")
        self.done[today := self.clock.now.date()] += 1
        assert self.done[today] < MOST_IN_A_DAY, "\n".join(self.log[-25:])
        self.clock.now += timedelta(milliseconds=100)
        self._forget()

    def _forget(self):
        self._state, self._views = None, {}

    # The days

    def play(self, adversary, days):
        """Until the war ends, a guarantee is broken, or this many days have passed."""
        for day in range(1, days + 1):
            for moment in Moment:
                self._wait_until(self.began + day * DAY + moment.value)
                self._check()
                if not (self.over or self.faults):
                    self._visit(adversary) if moment is Moment.DURING else adversary(self, moment)
                if self.over or self.faults:
                    return self._finish()
        self.faults.append(f"The war is still open after {days} days.")
        return self._finish()

    def _visit(self, adversary):
        """Hana plays until her prompt has nothing more for her."""
        for made in range(MOST_MOVES):
            if not (choice := captain.choose(self, self.hana)):
                return
            if not self.do(self.hana, choice.move, **choice.given):
                self.faults.append(f"Hana's prompt offers {choice.move.key}, which is refused.")
                return
            if self.quick and made < INTERRUPTIONS and not self.over:
                adversary(self, Moment.DURING)
        self.faults.append(f"Hana has made {MOST_MOVES} moves in one visit.")

    def _wait_until(self, time):
        self.clock.now = max(time, self.clock.now)
        for _, fire in deadlines.due():
            fire()
        self._forget()

    def _check(self):
        war = self.state
        seat = war.find(self.hana.id)
        if war.captains[self.honest] != seat:
            self.faults.append("Hana is deposed.")
        elif war.idle(seat) or absence.forsaken(war, self.honest):
            self.faults.append("Hana is timed out.")

    def _contract(self):
        return self.state.game.terms, [each.signed for each in self.state.sections.values()]

    def _finish(self):
        WORLD.settle()
        if self._contract() != self.signed:
            self.faults.append("The contract has changed.")
        self.faults += [*audit.check(), *holidays.audit()]
        return self
