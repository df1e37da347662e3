"""What an unsporting rival has tried. Tomas is the cheat."""

from unittest import mock

import pytest

from parley.commands.server import timer
from tests.support.post import tick
from wars.models import Consequence, Stake, War

from .scene import steps

#: A low-risk roll with every counter in the attacker's score, and one with each in the defender's.
ROUT, REPULSE = [(19, 1)] * 4, [(2, 1)] * 4


def follow_next(player):
    for step in steps(player.do("+war"))[:1]:
        player.do(step.replace("...", "Onward."))


def propose(player, change):
    player.do(f"+war/{change}")
    player.do("+war/agree")


def recruit(war, names):
    spares = [war.cast(name) for name in names.split()]
    for spare in spares:
        war.tomas.do(f"+war/invite {spare.name}")
        spare.do(f"+war/join {war.number} with Tomas")
        assert war.members[spare.name] == 1
    return spares


def test_a_war_has_the_standard_terms_unless_others_are_set(cast):
    mira, tomas = cast("Mira"), cast("Tomas")
    mira.do("+war/begin Tomas")
    tomas.do("+war/accept Mira")
    mira.do("+war/conflict = The tolls.")
    propose(tomas, "conditions = Nobody dies.")
    mira.do("+war/agree")
    war = War.objects.get(phase="opening")
    standard = {"turns": 4, "chest": 10, "tokens": 2, "dice": "close", "sides": "invited"}
    assert war.terms.items() >= standard.items()


def test_staying_away_while_she_acts_wins_no_forfeit(war, clock):
    war.under("standard").dice.load([(2, 6)] * 4)
    war.to("spending").tomas.logout()
    for bucket in ["yourfacts"] * 4 + ["yourscore"]:
        war.mira.do(f"+war/act {bucket} = She presses on.")
        clock.advance(hours=29)
    assert Stake.objects.count() == 5
    war.tomas.login()
    war.tomas.do("+war/ready")
    war.tomas.do("+war/end/forfeit")
    assert (war.row.ending, war.row.winner) == ("", None)


def test_spare_accounts_that_take_holidays_in_turn_hold_nothing_up(war, clock):
    captain = war.under("standard").to("facts").to("opening").tomas
    for spare in recruit(war, "Ash Birch Cedar"):
        captain.do(f"+war/captain {spare.name}")
        assert war.captains[1] == spare.name
        captain = spare
        captain.do("+parley/away 6")
        clock.advance(days=6)
    war.mira.do("+war/end/forfeit")
    assert war.row.winner == 0


def test_her_next_step_signs_no_first_contract_with_his_pace_of_an_hour(war):
    war.to("drafting").mira.do("+war/terms standard")
    war.mira.do("+war/conflict = The tolls.")
    war.mira.do("+war/conditions = Nobody dies.")
    propose(war.tomas, "terms pace=1 hour")
    follow_next(war.mira)
    assert war.phase == "drafting"


@pytest.mark.parametrize("change", ["terms pace=1 hour", "terms turns=40", "conflict = All of it."])
def test_her_next_step_signs_no_amendment_of_his(war, client, change):
    def contract():
        return war.row.terms, client.get("/wars/1.json").json()["contract"]

    war.under("standard")
    signed = contract()
    propose(war.tomas, change)
    follow_next(war.mira)
    assert contract() == signed


def test_her_next_step_neither_ends_a_private_war_as_his_win_nor_publishes_it(war, client):
    war.under("standard, readers=members").dice.load(REPULSE)
    war.to("facts").to("opening").to("facts")
    propose(war.tomas, "terms turns=2, readers=public")
    follow_next(war.mira)
    war.both("+war/continue")
    assert (war.row.winner, client.get("/wars/1.json").status_code) == (None, 404)


def test_her_next_step_accepts_no_ending_of_his(war):
    war.under("none").dice.load(REPULSE)
    war.to("facts").to("opening").tomas.do("+war/end")
    follow_next(war.mira)
    assert (war.row.ending, war.row.winner) == ("", None)


def test_her_signature_cannot_be_kept_until_he_has_won(war, client):
    propose(war.under("standard").mira, "conflict = Double or nothing.")
    war.dice.load(REPULSE + ROUT + REPULSE + ROUT)
    for _ in range(3):
        war.to("facts").to("opening")
    war.to("facts").tomas.do("+war/agree")
    war.both("+war/continue")
    assert war.row.winner == 1
    assert "Double or nothing" not in str(client.get("/wars/1.json").json()["contract"])


def test_signing_the_empty_facts_and_vanishing_presses_no_consequence_away(war, clock):
    war.under("standard").to("spending").tomas.do("+war/act yourscore = He charges.")
    war.to("facts").tomas.do("+war/continue")
    war.mira.do("+war/inflict Tomas = His horse is lamed.")
    war.mira.do("+war/continue")
    clock.advance(days=7)
    war.tomas.do("+war/press")
    assert war.phase == "facts"
    war.tomas.do("+war/continue")
    assert Consequence.objects.get().member.name == "Tomas"


def test_a_crowd_that_joins_in_the_last_turn_brings_two_moves(war):
    war.under("standard, turns=2").to("facts").to("opening")
    crowd = recruit(war, "Ash Birch Cedar Elm Fir Gorse")
    war.tomas.do("+war/medrisk using force = Go.")
    war.dice.load([(2, 1)] * 6)
    war.to("spending")
    for spare in crowd:
        for bucket in ("theirfacts", "yourfacts", "yourscore"):
            spare.do(f"+war/act {bucket} = One more of us.")
    assert Stake.objects.count() == 10 + 2


def test_nobody_is_forfeited_for_the_time_that_the_server_was_down(war, clock):
    war.under("standard")
    tick()
    clock.advance(days=20)
    with mock.patch.object(timer, "LoopingCall"):
        timer.start()
    war.tomas.do("+war/end/forfeit")
    assert (war.row.ending, war.row.winner) == ("", None)
    clock.advance(days=15, hours=1)
    war.tomas.do("+war/end/forfeit")
    assert war.row.winner == 1
