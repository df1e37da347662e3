"""Every position that a standard war can reach, with one side free to do anything at any time.

The other side moves only when it has the move. It takes nothing back, and once it may press, it
presses or agrees.
"""

import re
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from functools import cache
from graphlib import TopologicalSorter
from pathlib import Path

import pytest

from wars import conf
from wars.rules import economy
from wars.rules.clock import SIGNATURES, Clock
from wars.rules.moves import Phase
from wars.rules.terms import STANDARD

from .model import DEEDS, Position

THEN, WAIT = datetime(2030, 1, 1, tzinfo=UTC), timedelta(days=3)
NOW = THEN + WAIT / 2
FULL_CHEST = economy.Chest(STANDARD["chest"], allies=99).left
#: The most waits that the free side can get.
BOUND = 38


def timeless(position):
    """Counts beyond their limits change nothing, so they are held there."""
    clock = position.clock
    refusals = min(clock.refusals, clock.most_refusals)
    signatures = tuple(min(count, SIGNATURES) for count in clock.signatures)
    clock = replace(clock, since=THEN, refusals=refusals, signatures=signatures)
    return position._replace(clock=clock)


def fair(position, side, deed):
    agreeing = deed == "approve" or (deed == "sign" and position.signed is not None)
    if position.may_press(side):
        return agreeing or deed == "press"
    return deed not in ("withdraw", "cancel")


class Walk:
    """A node is a position's number, with the acts that the free side has left."""

    def __init__(self, free):
        clock = Clock(WAIT, (4 * WAIT, 4 * WAIT), 0, THEN, conf.DENIALS.default)
        self.free, self.positions, self.moves = free, [], []
        self._numbers = {}
        self._number(Position(1, STANDARD["turns"], Phase.OPENING, clock))
        for position in self.positions:  # It grows meanwhile.
            self.moves.append([*self._moves(position)])
        self.start = 0, FULL_CHEST

    def _number(self, position):
        if position not in self._numbers:
            self._numbers[position] = len(self.positions)
            self.positions.append(position)
        return self._numbers[position]

    def _moves(self, position):
        for side in {self.free, position.clock.mover}:
            for deed in DEEDS:
                after = position.after(side, deed, NOW)
                if after and (side == self.free or fair(position, side, deed)):
                    yield side, deed, self._number(timeless(after)), after.clock.since == NOW

    def next_waits(self, node):
        """The nodes at which the next wait may start."""
        seen, found, stack = {node}, set(), [node]
        while stack:
            at, acts = stack.pop()
            for side, deed, following, new_wait in self.moves[at]:
                if (left := acts - (deed == "act" and side == self.free)) < 0:
                    continue
                if new_wait:
                    found.add((following, left))
                elif (following, left) not in seen:
                    seen.add((following, left))
                    stack.append((following, left))
        return found

    def most_waits(self):
        """For the free side. Raises `CycleError` if play can come round to a new wait."""
        graph, stack = {}, [self.start]
        while stack:
            if (node := stack.pop()) not in graph:
                graph[node] = self.next_waits(node)
                stack += graph[node]
        most = {}
        for node in TopologicalSorter(graph).static_order():
            own = self.positions[node[0]].clock.mover == self.free
            most[node] = own + max((most[later] for later in graph[node]), default=0)
        return most[self.start]


@pytest.mark.parametrize("free", [0, 1])
def test_no_cycle_gives_a_new_wait(free):
    assert Walk(free).most_waits() == BOUND


@pytest.mark.parametrize("free", [0, 1])
def test_the_side_on_the_move_can_always_pass_it_on(free):
    @cache
    def passes(position, moves):
        side = position.clock.mover
        answers = (position.after(side, deed, NOW) for deed in ("declare", "approve", "sign"))
        return moves > 0 and any(
            after.phase is Phase.ENDED or after.clock.mover != side or passes(after, moves - 1)
            for after in filter(None, answers)
        )

    playing = [each for each in Walk(free).positions if each.phase is not Phase.ENDED]
    assert {each.turn for each in playing} == {1, 2, 3, 4}
    assert [each for each in playing if not passes(each, 3)] == []


def test_the_manual_states_the_bound():
    manual = (Path(__file__).parents[2] / "docs/wars.md").read_text(encoding="utf-8")
    assert re.findall(r"at most (\d+)\s+waits", manual) == [str(BOUND)]
