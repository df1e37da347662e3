"""The worked war of the rules, step by step, and the odds of the roll."""

import csv
from dataclasses import asdict
from pathlib import Path

import pytest

from wars import conf
from wars.rules.roll import Risk, exact_odds

from .scene import flat, refused

pytestmark = pytest.mark.also_evennia5

with Path(__file__).with_name("odds.csv").open() as file:
    ODDS = list(csv.DictReader(file))


def test_the_worked_war(war):
    mira, tomas, oren, sela = war.mira, war.tomas, war.oren, war.sela
    mira.do("+sheet/set force=7, wits=3")
    mira.do("+sheet/item Sword and Board = Her father's.")
    mira.do("+sheet/gift Weather Eye = She reads the sky.")
    barges, ditch = war.token(oren, 7), war.token(tomas, 3)
    war.to("opening")
    oren.do(f"+war/spend {barges}")
    tomas.do("+war/ok Oren")
    tomas.do(f"+war/spend {ditch}")
    mira.do("+war/ok Tomas")
    assert war.scores == [2, 1]
    assert "1 Focus" in oren.do(f"+token {barges}").splitlines()[0]

    war.dice.load([(20, 2), (12, 5), (9, 6), (6, 1), (3, 4), (15, 3), (7, 4), (2, 6)])
    declared = "+war/highrisk using force and sword and board with weather = Storm the ford."
    assert "Edge +4" in flat(mira.do(declared))
    assert "Mira gains 1 point outright, for a natural 20." in flat(tomas.do("+war/ok Mira"))
    assert "(20,2) (12,5) (9,6) (6,1) (3,4) (15,3) (7,4) (2,6)" in flat(tomas.do("+war/log 1"))
    assert (war.buckets, war.scores) == ([2, 3, 2, 1], [3, 1])

    assert "as it stands fails" in flat(tomas.do("+war/act yourfacts = He holds."))
    assert war.buckets == [2, 2, 3, 1]
    assert "as it stands succeeds" in flat(sela.do("+war/act theirfacts = She delays."))
    assert war.buckets == [1, 3, 3, 1]
    tomas.do("+war/act yourfacts = He holds again.")
    tomas.do("+war/ready")
    assert war.buckets == [1, 2, 4, 1]
    assert "voids Tomas's ready" in mira.do("+war/act yourfacts = She presses.")
    assert "theirfacts" in refused(mira, "+war/act theirscore = She errs.")
    assert war.buckets == [1, 3, 3, 1]
    mira.do("+war/ready")
    assert war.phase == "spending"
    settled = flat(tomas.do("+war/ready"))
    assert "The attack succeeds. Mira 4, Tomas 2. You may name 3 facts." in settled
    assert "A fact can be a consequence for Mira or Oren." in settled
    tomas.do("+war/continue")
    assert "A fact can be a consequence for Tomas or Sela." in flat(mira.heard())
    mira.do("+war/continue")

    war.dice.load([(11, 1), (10, 1), (4, 3), (18, 6)])
    tomas.do("+war/lowrisk using wits = Starve them out.")
    mira.do("+war/ok Tomas")
    assert war.buckets == [1, 1, 1, 1]
    tomas.do("+war/act yourscore = He burns the stores.")
    assert "no counter in your facts" in refused(tomas, "+war/act yourscore = And the mill.")
    assert war.buckets == [2, 0, 1, 1]
    oren.do("+war/act yourscore = He forages.")
    mira.do("+war/act theirfacts = She rations.")
    assert war.buckets == [1, 1, 0, 2]
    assert "You may name 1 fact" in flat(war.both("+war/ready"))
    assert "Sela" not in mira.heard()
    assert war.scores == [6, 3]
    war.both("+war/continue")

    before = [war.focus(player) for player in (mira, oren, tomas, sela)]
    ended = flat(war.both("+war/end"))
    assert "victory for Mira's side: Mira 6, Tomas 3" in ended
    assert "16 Focus was spent" in ended
    after = [war.focus(player) for player in (mira, oren, tomas, sela)]
    assert [new - old for old, new in zip(before, after, strict=True)] == [1, 1, 0, 0]


def test_the_odds_agree_with_every_row():
    assert len(ODDS) == 51
    for row in ODDS:
        odds = asdict(exact_odds(conf.dice(Risk(row["risk"])), int(row["edge"])))
        assert odds == pytest.approx({name: float(row[name]) for name in odds}, abs=1e-6), row


def test_the_odds_screen_shows_all_three_risks(cast):
    mira = cast("Mira")
    mira.do("+sheet/set force=9, wits=1")
    screen = flat(refused(mira, "+war/odds using force"))
    assert "Edge +4" in screen
    assert "low 86.1% 0.67 2.33 1.00 0.20" in screen
    assert "medium 86.4% 1.70 2.80 1.20 0.60" in screen
    assert "high 86.3% 3.20 2.80 1.20 1.20" in screen
