"""Declaring, acting, conceding and reading the record."""

import re

import pytest

from .scene import flat, refused, steps


def test_only_the_attacker_declares(war):
    assert "Mira's turn" in refused(war.to("opening").tomas, "+war/lowrisk using force = Go.")


def test_a_statement_without_outcomes_gets_a_tip(war):
    assert "Success: and Failure:" in war.to("opening").mira.do("+war/lowrisk force = Go.")
    assert war.phase == "declared"


@pytest.mark.parametrize(
    ("act", "told", "untold"), [(False, "We cross.", "sink"), (True, "We sink.", "cross")]
)
def test_the_outcome_that_applies_is_told(war, act, told, untold):
    war.to("spending")
    if act:
        war.tomas.do("+war/act yourfacts = He holds.")
    settled = war.both("+war/ready")
    assert told in settled
    assert untold not in settled


def test_an_act_needs_focus_and_membership(war):
    war.token(war.to("spending").oren, 10)
    assert "you have 0" in refused(war.oren, "+war/act yourfacts = Try.")
    outsider = war.cast("Vey")
    assert "not playing" in refused(outsider, f"+war/act/{war.number} yourfacts = Try.")


def test_a_long_record_comes_in_pages(war):
    for _ in range(12):
        war.to("facts").to("opening")
    latest = war.cast("Vey").do(f"+war/log/{war.number}")
    assert "challenges" not in latest
    assert f"+war/log/{war.number} from 1" in latest
    first = war.oren.do("+war/log from 1")
    whole = first + war.oren.do(steps(first)[0])
    assert len(re.findall(r"^\[\d+ ", whole, re.MULTILINE)) == war.row.published
    assert "doesn't go that far" in refused(war.oren, "+war/log 99")


def test_a_reply_holds_only_so_much_text(war):
    war.to("drafting").mira.do("+war/conflict = " + "salt " * 3900)
    war.mira.do("+war/conditions = " + "road " * 3900)
    war.both("+war/agree")
    first = war.mira.do("+war/log 0")
    assert (first.count("salt"), first.count("road")) == (3900, 0)
    assert war.mira.do(steps(first)[0]).count("road") == 3900


def test_conceding_needs_confirming_and_an_unsettled_turn_scores_nothing(war):
    war.dice.load([(20, 1)] * 4)
    assert war.to("spending").scores == [4, 0]
    assert "+war/concede/confirm" in refused(war.mira, "+war/concede")
    assert "victory for Tomas's side: Mira 0, Tomas 0" in flat(war.mira.do("+war/concede/confirm"))
