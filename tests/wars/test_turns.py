"""Preparations, acts and facts."""

import re

import pytest

from .scene import flat, refused, steps


def test_a_cash_out_uses_nothing_before_the_ok(war):
    token = war.token(war.to("opening").oren, 7)
    war.oren.do(f"+war/spend {token}")
    assert "Twelve of them." in war.tomas.heard()
    assert "Twelve of them." not in war.sela.heard()
    assert "Twelve of them." in war.tomas.do(f"+token {token}")
    assert "neither hold" in refused(war.sela, f"+token {token}")
    for line in ("give {} = Sela", "invest {} = 1", "destroy/confirm {}"):
        assert "on offer" in refused(war.oren, "+token/" + line.format(token))
    war.tomas.do("+war/deny Oren")
    assert (war.scores, "7 Focus" in war.oren.do(f"+token {token}")) == ([0, 0], True)


def test_nobody_declares_over_their_own_token_or_the_other_sides(war):
    for player in (war.to("opening").mira, war.sela):
        player.do(f"+war/spend {war.token(player, 3)}")
        assert "Nobody declares" in refused(war.mira, "+war/lowrisk using force = Go.")
        player.do("+war/cancel")


def test_a_token_with_too_little_is_refused(war):
    token = war.token(war.to("opening").oren, 2)
    assert f"+token/invest {token} = 1" in refused(war.oren, f"+war/spend {token}")


def test_a_denied_player_may_offer_once_more_in_that_opening(war):
    offer = f"+war/spend {war.token(war.to('opening').oren, 3)}"
    for _ in range(2):
        war.oren.do(offer)
        war.tomas.do("+war/deny")
    assert "no more offers" in refused(war.oren, offer)
    war.to("facts").to("opening").oren.do(offer)
    assert "cashes out 3 Focus" in war.tomas.do("+war/ok")


def test_two_waiting_tokens_need_a_name_and_leaving_withdraws_one(war):
    war.to("opening")
    for player in (war.mira, war.oren):
        player.do(f"+war/spend {war.token(player, 3)}")
    assert "Say which" in refused(war.tomas, "+war/ok")
    assert "is on offer" in refused(war.oren, f"+war/spend {war.token(war.oren, 3)}")
    war.oren.do("+war/leave")
    assert "Mira cashes out" in war.tomas.do("+war/ok")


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


def test_facts_are_counted_and_unused_ones_lapse(war):
    war.to("facts").mira.do("+war/addfact The gate burns.")
    assert "may name 1 fact" in refused(war.mira, "+war/addfact And the mill.")
    assert "may name 1 fact" in refused(war.tomas, "+war/facts = defense: a%rDefence: b")
    assert "2. Tomas's side: It rains." in war.tomas.do(
        "+war/facts/add = Smoke.%rdefence: It rains."
    )
    assert "gate" in war.oren.do("+war") + war.oren.do("+war/log")
    war.both("+war/continue")
    assert "1. Mira's side: The gate burns. 2. Tomas's side" in flat(war.oren.do("+war/log 1"))
    assert (war.turn.number, war.turn.offense) == (2, 1)


@pytest.mark.parametrize(("nullified", "stands"), [(False, True), (True, False)])
def test_a_consequence_falls_on_an_exposed_opponent_unless_cancelled(war, nullified, stands):
    war.dice.load([(15, 6), (15, 6), (15, 6), (2, 6)])
    war.to("spending").sela.do("+war/act yourfacts = She digs in.")
    war.oren.do("+war/act yourscore = He loots.")
    war.to("facts")
    for name in ("Tomas", "Oren", "Nobody"):
        assert "Exposed to the offense: Sela" in refused(war.mira, f"+war/inflict {name} = Hurt.")
    assert "1. Mira's side, on Sela: Lamed." in war.mira.do("+war/inflict se = Lamed.")
    assert "no fact 5" in refused(war.tomas, "+war/nullify 5 = No.")
    if nullified:
        war.tomas.do("+war/nullify 1 = A remount.")
        assert "cancelled already" in refused(war.tomas, "+war/nullify 1 = Another.")
    war.both("+war/continue")
    assert ("Lamed." in war.sela.do("+consequences")) is stands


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
