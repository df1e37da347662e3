"""Disputes over an attack and over the facts, and `+war/press`."""

import pytest

from wars.models import Consequence

from .scene import flat, offered, refused, steps


def declare(war, risk):
    war.mira.do(f"+war/{risk}risk using force = Go. Success: Tomas dies. Failure: He weeps.")


def deny(war, *risks):
    for risk in risks:
        declare(war, risk)
        war.tomas.do("+war/deny")


@pytest.mark.parametrize("presser", ["mira", "tomas"])
def test_either_captain_rolls_the_last_denied_and_its_statement_is_set_aside(war, presser):
    war.mira.do("+sheet/set force=8, wits=2")
    deny(war.to("opening"), "low", "high", "med")
    war.mira.do("+war/lowrisk using wits = A fourth, which a press drops.")
    getattr(war, presser).do("+war/press")
    turn = war.turn
    assert (turn.risk, turn.edge, turn.total, turn.statement) == ("med", 3, 6, "")
    assert "no outcome" in flat(war.mira.do("+war/act yourfacts = She pushes on."))
    settled = war.both("+war/ready")
    assert "as it was pressed" in flat(settled)
    assert ("dies" in settled, "weeps" in settled) == (False, False)
    assert f"{presser.capitalize()} presses" in flat(war.sela.do("+war/log"))


def test_refusals_count_within_one_turn_and_reach_the_staff_queue(war):
    staff = war.cast("Warden", staff=True)
    deny(war.to("opening"), "low", "low")
    assert "+war/press" not in steps(war.mira.do("+war"))
    assert "Salt Road" not in staff.do("+waradmin")
    deny(war, "low")
    assert "declarations denied" in flat(staff.do("+waradmin"))
    assert "Only a captain" in refused(war.oren, "+war/press")
    war.to("facts").to("opening")
    assert "the count is 0" in refused(war.mira, "+war/press")
    assert "Salt Road" not in staff.do("+waradmin")


def test_withdrawals_count_as_denials_do_and_after_three_none_is_allowed(war):
    deny(war.to("opening"), "low")
    for risk in ("low", "high"):
        declare(war, risk)
        war.mira.do("+war/cancel")
    declare(war, "med")
    assert "+war/cancel" not in steps(war.mira.do("+war"))
    assert "stands until it is answered" in refused(war.mira, "+war/cancel")
    war.tomas.do("+war/press")
    assert (war.phase, war.turn.risk) == ("spending", "high")


def test_a_game_may_turn_off_pressing_but_not_the_limit_on_withdrawals(war, settings):
    settings.PARLEY_DENIALS = None
    deny(war.to("opening"), *["low"] * 4)
    assert "can't be pressed" in refused(war.mira, "+war/press")
    declare(war, "low")
    assert "stands until it is answered" in refused(war.mira, "+war/cancel")


def test_a_denied_attack_is_kept_as_its_authors_draft(war):
    deny(war.to("opening"), "high")
    assert "Tomas dies." not in war.tomas.do("+war/draft")
    assert "Tomas dies." in war.mira.do("+war/draft")
    war.mira.do(":wq")
    assert (war.phase, war.turn.risk) == ("declared", "high")


@pytest.fixture
def quarrel(war):
    """Mira has drafted a consequence for Tomas, who has refused her signature twice."""
    war.to("spending").tomas.do("+war/act yourscore = He charges.")
    war.to("facts").mira.do("+war/inflict Tomas = His horse is lamed.")
    for _ in range(2):
        war.mira.do("+war/continue")
        war.tomas.do("+war/deny")
    return war


def assert_disputed(war, client):
    record = war.cast("Vey").do("+war/log/1 1")
    assert "His horse is lamed." in record.partition("The facts are disputed")[2]
    assert client.get("/wars/1.json").json()["turns"][0]["facts_disputed"] is True
    assert not Consequence.objects.exists()


def test_the_facts_are_pressed_once_the_other_captain_has_signed_three_times(quarrel, client):
    war = quarrel
    assert "The count is 2" in refused(war.tomas, "+war/press")
    war.mira.do("+war/continue")
    assert "The count is 0" in refused(war.mira, "+war/press")
    assert "+war/press" in offered(war.tomas.do("+war"))[1:]
    war.mira.do("+war/facts")
    assert "Tomas presses the facts" in flat(war.tomas.do("+war/press"))
    assert (war.phase, war.turn.number) == ("opening", 2)
    assert_disputed(war, client)
    war.mira.do(":q!")
    assert "The count is 0" in refused(war.to("facts").tomas, "+war/press")


def test_pressed_facts_stay_in_the_staff_queue_until_they_are_answered(quarrel):
    war, staff = quarrel, quarrel.cast("Warden", staff=True)
    war.mira.do("+war/continue")
    war.tomas.do("+war/press")
    war.to("facts").to("opening")
    assert "facts disputed" in flat(staff.do("+waradmin"))
    staff.do("+waradmin/answer 1 = The horse is well.")
    assert "Salt Road" not in staff.do("+waradmin")


@pytest.mark.parametrize("line", ["+war/concede/confirm", "+war/end/forfeit"])
def test_facts_left_open_at_an_ending_are_kept_as_disputed(quarrel, client, clock, line):
    clock.advance(days=15)
    quarrel.mira.do(line)
    assert quarrel.phase == "ended"
    assert_disputed(quarrel, client)
