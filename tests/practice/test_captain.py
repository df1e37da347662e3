"""The computer captain's judgement, and the simulation that measures it."""

import pytest

from wars import conf
from wars.practice import simulation
from wars.practice.simulation import Captain
from wars.rules import tactics
from wars.rules.counters import Bucket, Counters
from wars.rules.roll import Risk
from wars.rules.tactics import Position


def dice():
    return {risk: conf.dice(risk) for risk in Risk}


def match(first, second):
    return simulation.match(first, second, dice=dice(), turns=4, games=200)


def test_it_beats_random_moves():
    assert match(Captain(10), Captain(10, random=True)).share >= 0.7


def test_a_higher_stat_wins_more_often():
    shares = [match(Captain(10, edge=edge), Captain(10)).share for edge in (0, 2, 5)]
    assert shares[0] < shares[1] < shares[2]


def test_higher_risk_widens_the_spread():
    low, med, high = (match(Captain(10, risk=r), Captain(10, risk=r)).spread for r in Risk)
    assert low < med < high


def test_focus_matters():
    shares = [match(Captain(focus), Captain(10)).share for focus in (5, 10, 15)]
    assert shares[0] < shares[1] < shares[2]


@pytest.mark.parametrize(
    ("row", "focus", "lead", "later", "moves"),
    [
        ((0, 4, 1, 0), 3, 0, 1, [Bucket.YOURSCORE]),  # Spare Focus buys a point.
        ((0, 4, 1, 0), 2, 0, 1, []),  # The reserve doesn't,
        ((0, 1, 2, 0), 2, 9, 1, [Bucket.YOURFACTS]),  # but may flip the outcome.
        ((0, 1, 2, 0), 1, 0, 0, [Bucket.YOURSCORE]),  # The deciding point comes first,
        ((0, 1, 2, 0), 1, 9, 0, [Bucket.YOURFACTS]),  # and, safely ahead, the story.
        ((0, 0, 1, 0), 5, 9, 0, []),  # It leaves the other side's last fact.
        ((0, 1, 2, 0), 0, 0, 0, []),
    ],
)
def test_it_weighs_points_against_facts(row, focus, lead, later, moves):
    assert tactics.plan(Position(Counters(*row), True, focus, lead, later)) == moves


def test_it_gambles_when_behind_and_not_when_ahead():
    assert tactics.choose_risk(dice(), edge=0, lead=-3, later=0) is Risk.HIGH
    assert tactics.choose_risk(dice(), edge=0, lead=3, later=0) is Risk.LOW
