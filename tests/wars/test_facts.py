"""Naming the facts of a turn, and the editor's lock."""

import pytest

from tests.support.texts import drafted

from .scene import flat, refused


def facts():
    return drafted("facts").splitlines()


def test_a_plain_line_is_a_fact_while_its_writers_side_has_one_to_name(war):
    reply = war.to("facts").tomas.do("+war/facts = It rains.%rThe crows gather.")
    assert "1 line is only colour" in flat(reply)
    assert facts() == ["defense: It rains.", "The crows gather."]
    war.mira.do("+war/facts/add = The gate burns.")
    assert facts() == ["defense: It rains.", "The crows gather.", "offense: The gate burns."]


@pytest.mark.parametrize("line", ["+war/addfact It rains.", "+war/facts/add = It rains."])
def test_any_member_adds_a_fact_for_their_side(war, line):
    war.to("facts").mira.do("+war/continue")
    assert "voids Mira's agreement" in flat(war.sela.do(line))
    assert facts() == ["defense: It rains."]
    assert "may name 1 fact" in refused(war.sela, "+war/addfact It snows.")
    for rewriting in ("+war/facts = It snows.", "+war/strike 1"):
        assert "Only a captain" in refused(war.sela, rewriting)


def test_a_lock_stops_a_second_editor_but_no_signature(war):
    war.to("facts").tomas.do("+war/facts")
    for line in ("+war/facts", "+war/facts = It snows."):
        assert "Tomas is editing" in refused(war.mira, line)
    assert "Mira agrees to the facts" in war.mira.do("+war/continue")


def test_a_fact_added_during_an_edit_is_merged_when_the_holder_saves(war):
    war.to("facts").tomas.do("+war/facts")
    war.tomas.do("It rains.")
    war.oren.do("+war/addfact The gate burns.")
    war.tomas.do(":wq")
    assert facts() == ["defense: It rains.", "offense: The gate burns."]


def test_the_side_on_the_move_takes_over_the_lock_and_leaves_the_holder_a_draft(war):
    war.to("facts").mira.do("+war/facts")
    war.mira.do("The gate burns.")
    war.tomas.do("+war/facts = It rains.")
    assert "Tomas takes over the facts" in flat(war.mira.heard())
    war.mira.do(":wq")
    assert facts() == ["defense: It rains."]
    assert "The gate burns." in war.mira.do("+war/draft")


def test_facts_are_counted_and_unused_ones_lapse(war):
    war.to("facts").mira.do("+war/addfact The gate burns.")
    assert "may name 1 fact" in refused(war.mira, "+war/addfact And the mill.")
    assert "may name 1 fact" in refused(war.tomas, "+war/facts = defense: a%rDefence: b")
    added = war.tomas.do("+war/facts/add = Smoke.%rdefence: It rains.")
    assert "2. Tomas's side: It rains." in added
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
