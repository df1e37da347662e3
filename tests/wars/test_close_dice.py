"""Close dice, against a table that was worked out apart from the code."""

import csv
from dataclasses import asdict
from pathlib import Path

import pytest

from wars import conf, loadouts
from wars.rules.roll import Risk, exact_odds
from wars.rules.sheet import Asset, Loadout

from .scene import flat, refused


def table(name):
    with Path(__file__).with_name(name).open() as file:
        return {
            (Risk(row.pop("risk")), int(row.pop("edge"))): {k: float(v) for k, v in row.items()}
            for row in csv.DictReader(file)
        }


CLASSIC, CLOSE = table("odds.csv"), table("close-odds.csv")


def test_close_dice_agree_with_every_row():
    assert set(CLOSE) == {(risk, edge) for risk in Risk for edge in range(-8, 9)}
    for (risk, edge), row in CLOSE.items():
        odds = asdict(exact_odds(conf.dice(risk, close=True), edge))
        assert odds == pytest.approx(row, abs=1e-6), (risk, edge)


def test_a_stat_counts_half_rounded_down_and_a_bonus_in_full():
    edges = [loadouts.edge(Loadout("Force", stat), close=True) for stat in range(1, 11)]
    assert edges == [-2, -2, -1, -1, 0, 0, 1, 1, 2, 2]
    assert loadouts.edge(Loadout("Force", 10, Asset("Pike"), Asset("Guile")), close=True) == 4


def assert_shows(screen, odds, edge):
    assert f"Edge {edge:+}" in screen
    for risk in Risk:
        success, score, *others, direct = odds[risk, edge].values()
        means = " ".join(f"{mean:.2f}" for mean in (score + direct, *others))
        assert f"{risk.word} {success:.1%} {means}" in screen


def test_the_odds_screen_uses_each_wars_own_dice(war):
    mira = war.mira
    mira.do("+sheet/set force=9, wits=1")
    war.to("drafting")
    mira.do("+war/terms dice=close")
    war.to("opening")
    assert_shows(flat(refused(mira, "+war/odds using force")), CLOSE, 2)
    assert_shows(flat(refused(mira, "+war/odds using wits")), CLOSE, -2)

    mira.do("+war/begin Oren")
    war.oren.do("+war/accept Mira")
    mira.do("+war/terms/2 dice=classic")
    assert_shows(flat(refused(mira, "+war/odds/1")), CLOSE, 2)
    assert_shows(flat(refused(mira, "+war/odds/2")), CLASSIC, 4)


def test_the_roll_is_the_one_that_the_odds_are_for(war):
    """With an edge of +2, a 12 reaches high risk's 14 and an 11 falls short."""
    war.mira.do("+sheet/set force=9, wits=1")
    war.to("drafting")
    war.mira.do("+war/terms dice=close")
    war.to("opening")
    war.dice.load([(12, 3)] * 3 + [(12, 4)] * 2 + [(11, 4)] * 2 + [(11, 3)])
    war.mira.do("+war/highrisk using force = I rush the ford.")
    war.tomas.do("+war/ok")
    assert war.buckets == [3, 2, 2, 1]
