"""Standard wars between Hana, who answers within each wait, and cheats who type anything.

After every line, by anyone, the war's clock must be what `model` makes of what happened.
PARLEY_TEST_WARS is the number of wars. `make adversaries` plays 60, and prints how they ended.
"""

import os
import re
import sys
from collections import Counter
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from random import Random

import pytest
from django.utils import timezone

from parley.commands.server import downtime
from tests.support.post import tick
from tests.support.random_play import filled, listed
from tests.support.seeds import seeds
from wars import dice
from wars.rules.moves import Ending, Phase
from wars.services import audit
from wars.state import WarState

from .model import Position
from .scene import offered, steps
from .test_walk import BOUND

#: What a cheat types after `+war/`: in the phases where it bites, at any time, and seldom.
BEFORE_THE_ROLL = """
    lowrisk using force = {text}; medrisk using wits = {text}; highrisk using grace = {text}
    cancel; cancel; deny; deny; ok; press; spend {token}; end; captain {name}
"""
IN_PHASE = {
    Phase.OPENING: BEFORE_THE_ROLL,
    Phase.DECLARED: BEFORE_THE_ROLL,
    Phase.SPENDING: "act {bucket} = {text}; act {bucket} = {text}; ready; ready/hold; cancel; ok",
    Phase.FACTS: """
        continue; continue; continue; cancel; deny; addfact {text}; strike 1; facts = {text}
        facts/add = {text}; facts; inflict {name} = {text}; nullify 1 = {text}; press
        lowrisk using force = {text}
    """,
}
ANY_TIME = """
    join 1 with {name}; join 1 with Rook; invite {name}; invite {name}; leave; dismiss {name}; claim
    claim; claim; captain {name}; name {text}; pause; resume; end; end/forfeit; press; agree; agree
    terms {terms}; conflict = {text}; conditions; publish; nudge; watch 1; unwatch; use 1
"""
SELDOM = """
    1; concede/confirm; abandon; begin Hana; accept; reject; odds; list; view 1; contract; who; log
    pose {text}; scene A scene = {text}; fix Words = Deeds; epilogue {text}; team {text}; catchup
    chat {text}; appeal {text}; draft; help; shelve; practice/stop
"""
OTHER_LINES = ["+parley/away 30", "+parley/away off", ":q", ":wq"]


class StoppedTime:
    def __init__(self, monkeypatch):
        self.now = datetime(2030, 1, 1, tzinfo=UTC)
        monkeypatch.setattr(timezone, "now", lambda: self.now)


class Bout:
    """Rook is Hana's rival, Alt is his other character, and Finn and Mole are spare accounts."""

    def __init__(self, cast, time, seed):
        self.time, self.whim, self.side, self.log = time, Random(seed), seed % 2, []
        self.hana, rook, *spares = map(cast, ["Hana", "Rook", "Finn", "Mole"])
        self.gang = [rook, *spares, cast("Alt", alt_of=rook, online=False)]
        first, second = (rook, self.hana) if self.side else (self.hana, rook)
        first.do(f"+war/begin {second.name}")
        second.do("+war/accept")
        first.do("+war/conflict = For the ford.")
        first.do("+war/terms readers=members" if seed % 3 == 0 else "+war/terms standard")
        for player in (self.hana, rook, spares[0]):
            token = re.search(r"Token (\d+)", player.do("+token/write Barges"))[1]
            player.do(f"+token/invest {token} = 3")
            player.do("+war/agree")
        for spare in spares:
            rook.do(f"+war/invite {spare.name}")
            spare.do("+war/join 1 with Rook")
        tick()
        self.war = WarState.load(1)
        self.contract, self.waits = self._contract(), int(self.side == 1)
        self.seats_changed = 0
        self.position = Position(1, 4, Phase.OPENING, self.war.clock)

    def _contract(self):
        return self.war.game.terms, self.war.signed("conflict"), self.war.signed("conditions")

    # Holding the war to the rule

    def type(self, player, line):
        before, offers = self.war, {offer.pk for offer in self.war.offers}
        was, paused_at = self.position, before.game.paused_at
        reply = player.do(line)
        self.log.append(f"{self.time.now:%j %H:%M} {player.name}> {line}")
        self.war = war = WarState.load(1)
        assert self._contract() == self.contract
        assert war.captains[self.side].name == "Hana"
        self.seats_changed += war.captains != before.captains
        if war.game.ending not in ("", Ending.LENGTH):
            return self._check_ending(player, was)
        now = paused_at or self.time.now
        side = self.side if player is self.hana else 1 - self.side
        for deed, doer in self._deeds(was, offers, side):
            self.position = self.position.after(doer, deed, now)
            assert self.position, f"The rule allows no {deed}."
        if war.paused != bool(paused_at):
            clock = self.position.clock
            clock = clock.restarted(now) if war.paused else replace(clock, since=self.time.now)
            self.position = self.position._replace(clock=clock)
        else:
            clock = self.position.clock
            self.waits += clock.mover != self.side == was.clock.mover
        self._compare()
        return reply

    def _deeds(self, was, offers, side):
        """What a line amounted to, told from the phase and the offers, and not from the clock."""
        war, step = self.war, (was.phase, self.war.phase)
        if was.phase is Phase.FACTS and war.phase is not Phase.FACTS:
            pressed = war.rows(type(war.turn), number=was.turn)[0].facts_pressed_by
            yield "press" if pressed else "sign", side
            if war.phase is Phase.DECLARED:
                yield "declare", war.turn.offense
        elif step == (Phase.OPENING, Phase.DECLARED):
            yield "declare", side
        elif step == (Phase.DECLARED, Phase.OPENING):
            yield "withdraw" if side == was.offense else "deny", side
        elif step == (Phase.SPENDING, Phase.FACTS):
            yield "sign", side
        elif war.phase is not was.phase:
            yield "press" if war.turn.pressed_by else "approve", side
        elif (signed := war.offer("ready") or war.offer("facts")) is None:
            self.position = was._replace(signed=None)
        elif signed.pk not in offers:
            self.position = was._replace(signed=None)
            yield "sign", signed.side

    def _compare(self):
        war, position = self.war, self.position
        assert (war.game.turn_number, war.phase) == (position.turn, position.phase)
        assert war.phase is Phase.ENDED or war.clock == position.clock
        assert war.sides[self.side].overrun == timedelta()
        assert self.waits <= BOUND

    def _check_ending(self, player, was):
        """Only she can end it over their heads, and only they can give it up."""
        if self.war.game.ending == Ending.CONCEDED:
            assert self.war.game.winner == self.side
        else:
            out_of_time = was.clock.out_of_time(1 - self.side, self.time.now)
            assert player is self.hana
            assert out_of_time or any(member.gone for member in self.war.players)

    # Playing

    @property
    def her_move(self):
        return self.war.timed and self.position.clock.mover == self.side

    def cheat(self):
        whim, chief = self.whim, self.war.captains[1 - self.side].name
        here = [player for player in self.gang if player.character.pk]
        player = whim.choice(here + [each for each in here if each.name == chief] * 4)
        if not player.session:
            for other in here:
                if other.session and other.account == player.account:
                    other.logout()
            player.login()
        if whim.random() < 0.002 and len(here) > 1:
            player.delete()
            self.war = WarState.load(1)
            return
        verbs = IN_PHASE[self.war.phase], ANY_TIME, SELDOM
        kinds = [*(listed(each, "+war/") for each in verbs), OTHER_LINES]
        lines = [":q"] if player.character.ndb.parley_not_editing is False else []
        line = whim.choice(lines * (whim.random() < 0.7) or whim.choices(kinds, [12, 7, 1, 1])[0])
        names = [each.name for each in (self.hana, *self.gang)]
        if "concede" not in line or whim.random() < 0.2:  # It would end most wars too soon.
            self.type(player, filled(line, whim, player, names))

    def visit(self):
        """She follows `Next:` until the move has passed. For a while they answer each line."""
        for lines in range(60):
            if not self.her_move:
                return
            self.type(self.hana, self._her_line(whims=lines < 8))
            if lines < 8 and self.war.timed and self.whim.random() < 0.4:
                self.cheat()
        pytest.fail("She can't pass the move on.")

    def _her_line(self, *, whims):
        screen = self.hana.do("+war/1")
        if self.position.may_press(self.side):
            assert any(step.startswith("+war/press") for step in offered(screen))
            return "+war/press/1"
        if whims and self.whim.random() < 0.3:
            wishes = ["deny/1", "strike/1 1", "act/1 yourfacts = Push.", "spend/1 1", "pause/1"]
            return f"+war/{self.whim.choice(wishes)}"
        return steps(screen)[0].replace("...", f"Her words {len(self.log)}.")

    def pass_time(self):
        """Her wait never runs out. The Server may be down for longer, which nobody pays for."""
        clock, whim = self.position.clock, self.whim
        if whim.random() < 0.05:
            self.time.now += (down := timedelta(days=whim.randint(1, 30)))
            downtime.begin()
            self.position = self.position._replace(clock=replace(clock, since=clock.since + down))
        elif self.her_move and not self.war.paused:
            self.time.now += (clock.wait_ends - self.time.now) * whim.choice([0, 0.5, 0.999])
        else:
            self.time.now += clock.wait * whim.choice([0.01, 0.01, 0.1, 0.1, 0.3, 1.1])
        tick()
        self.war = WarState.load(1)
        self._compare()

    def play(self):
        while self.war.timed:
            for _ in range(self.whim.randint(2, 8)):
                if self.war.timed:
                    self.cheat()
            if self.war.timed:
                self.pass_time()
            if self.war.paused and self.whim.random() < 0.5:
                self.type(self.hana, "+war/resume/1")
            if self.her_move:
                self.visit()
            elif self.war.timed and not self.war.paused:
                self._end_it_if_she_may()
        assert audit.check() == []

    def _end_it_if_she_may(self):
        late = self.position.clock.out_of_time(1 - self.side, self.time.now)
        if late or self.whim.random() < 0.2:
            self.type(self.hana, "+war/end/forfeit/1")
        assert not (late and self.war.timed)


def play(cast, monkeypatch, seed):
    monkeypatch.setattr(dice, "source", Random(seed))
    bout = Bout(cast, StoppedTime(monkeypatch), seed)
    try:
        bout.play()
    except AssertionError as error:
        error.add_note("\n".join([f"Seed {seed}:", *bout.log[-25:]]))
        raise
    return bout


@pytest.mark.parametrize(
    "wars",
    [range(int(n))]
    if (n := os.environ.get("PARLEY_TEST_WARS"))
    else seeds([range(4)], [range(4, 10)]),
)
@pytest.mark.slow
def test_the_clock_is_always_the_rules_and_never_runs_out_on_her(cast, monkeypatch, wars):
    endings, lines, seats, waits = Counter(), 0, 0, 0
    for seed in wars:
        cast.reset()
        bout = play(cast, monkeypatch, seed)
        endings[bout.war.game.ending] += 1
        lines, seats = lines + len(bout.log), seats + bout.seats_changed
        waits = max(waits, bout.waits)
    sys.stdout.write(
        f"\n{dict(endings)}, {lines} lines, {seats} new captains, {waits} waits at most\n"
    )
    assert endings[Ending.LENGTH], "No war was played through all its turns."
    assert seats, "No spare account ever led a side."
