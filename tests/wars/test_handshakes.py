"""One side offers, the other matches, and any change voids the offer."""

import re

import pytest

from tests.support.texts import drafted, events
from wars.models import Entry, Offer, War

from .scene import PHASES, proposed, refused, steps

#: The phase, the command, and a move by Tomas's side that changes what was offered.
SIGNED = [
    ("drafting", "+war/agree", "+war/conditions/add = No fire."),
    ("spending", "+war/ready", "+war/act yourfacts = He holds."),
    ("facts", "+war/continue", "+war/addfact It rains."),
    ("opening", "+war/end", "+war/ok Oren"),
]


def ready_to_sign(war, phase):
    war.to(phase)
    if phase == "drafting":
        war.mira.do("+war/conflict = Tolls.")
        war.mira.do("+war/conditions = Nobody dies.")
    if phase == "opening":
        war.oren.do(f"+war/spend {war.token(war.oren, 3)}")


@pytest.mark.parametrize(("phase", "sign", "change"), SIGNED)
def test_a_change_voids_the_offer_and_its_version(war, phase, sign, change):
    ready_to_sign(war, phase)
    war.mira.do(sign)
    heard = war.tomas.do("+war")
    versioned = [step for step in steps(heard) + proposed(heard) if step.startswith(sign)][-1]
    assert re.fullmatch(r"\S+ #\d+", versioned)
    assert "voids Mira's" in war.tomas.do(change)
    assert "not the current version" in refused(war.tomas, versioned)
    war.tomas.do(sign)
    assert war.phase == phase
    war.mira.do(sign)
    assert war.phase != phase


@pytest.mark.parametrize(("phase", "sign", "change"), SIGNED)
def test_an_offer_can_be_repeated_and_withdrawn(war, phase, sign, change):
    ready_to_sign(war, phase)
    war.mira.do(sign)
    assert "stands already" in refused(war.mira, sign)
    assert "no offer to withdraw" in refused(war.tomas, "+war/cancel")
    assert "Mira withdraws their" in war.mira.do("+war/cancel")
    war.tomas.do(sign)
    assert war.phase == phase


@pytest.mark.parametrize(
    "line", ["+war/ready/hold", "+war/agree", "+war/conflict = x", "+war/pause"]
)
def test_only_captains_sign_and_write(war, line):
    assert "Only a captain" in refused(war.to("spending").oren, line)


@pytest.mark.parametrize("phase", PHASES)
def test_every_player_is_told_what_to_type_or_who_has_the_move(war, phase):
    war.to(phase)
    for player in (war.mira, war.tomas, *((war.oren, war.sela) if war.row.begun_at else ())):
        screen = player.do("+war")
        assert screen.startswith(f"War {war.number}: The Salt Road")
        assert steps(screen) or re.search("has the move|Waiting on", screen)
        assert len(screen.splitlines()) <= 24


def test_a_move_out_of_phase_says_why_and_what_to_type(war):
    reply = refused(war.to("opening").mira, "+war/ready")
    assert "the attacking captain has yet to declare" in reply
    assert "Next: +war/highrisk using force = ..." in reply


@pytest.mark.parametrize(
    ("who", "line", "ending"),
    [("tomas", "+war/reject Mira", "rejected"), ("mira", "+war/cancel", "cancelled")],
)
def test_a_challenge_can_be_closed(war, who, line, ending):
    getattr(war, who).do(line)
    assert (war.phase, war.row.ending) == ("ended", ending)
    assert "no war" in refused(war.oren, f"+war/view {war.number}")


def test_a_challenge_is_not_doubled_or_accepted_by_its_sender(war):
    assert "stands already" in refused(war.mira, "+war/begin Tomas")
    assert "your own challenge" in refused(war.mira, f"+war/accept {war.number}")


def test_both_sections_need_text_and_unchanged_text_voids_nothing(war):
    war.to("drafting").mira.do("+war/conflict = Tolls.")
    assert "lacks its conditions" in refused(war.mira, "+war/agree")
    war.mira.do("+war/conditions Nobody dies.")
    war.mira.do("+war/agree")
    assert "unchanged" in war.tomas.do("+war/conflict = Tolls.")
    war.tomas.do("+war/agree")
    assert (war.phase, war.scores, war.turn.offense) == ("opening", [0, 0], 0)


def test_the_old_contract_stands_until_both_agree_to_an_amendment(war):
    war.to("spending").mira.do("+war/conditions = Nobody important dies.")
    assert "Now: Nobody important dies." in war.tomas.heard()
    war.mira.do("+war/agree")
    assert "important" not in war.oren.do("+war/contract") + war.oren.do("+war/log")
    assert "as it would be amended" in war.tomas.do("+war/contract")
    war.tomas.do("+war/agree")
    assert "Nobody important dies." in war.oren.do("+war/contract")
    log = war.oren.do("+war/log")
    assert log.index("Nobody dies.") < log.index("amended") < log.index("Nobody important dies.")
    versions = events(Entry, kind="edited", data__section="conditions")
    assert [entry.text for entry in versions] == ["Nobody dies.", "Nobody important dies."]


def test_an_amendment_can_be_denied(war):
    war.to("opening").mira.do("+war/conditions = Everybody dies.")
    war.mira.do("+war/agree")
    war.tomas.do("+war/deny")
    assert drafted("conditions") == "Nobody dies."


@pytest.mark.parametrize(
    ("who", "line"), [("tomas", "+war/deny Mira = No."), ("mira", "+war/cancel")]
)
def test_a_declaration_taken_back_reopens_the_opening(war, who, line):
    war.to("declared")
    assert "Nothing waits" in refused(war.mira, "+war/ok")
    getattr(war, who).do(line)
    assert (war.phase, war.turn.number, war.turn.statement) == ("opening", 1, "")


def test_an_ok_cannot_land_on_a_swapped_declaration(war):
    old = steps(war.to("declared").tomas.do("+war"))[0]
    war.mira.do("+war/cancel")
    war.mira.do("+war/highrisk using wits = Something worse.")
    assert "not the current version" in refused(war.tomas, old)


def test_a_declaration_voids_an_offer_to_end(war):
    war.to("opening").tomas.do("+war/end")
    war.to("declared").tomas.do("+war/deny")
    war.mira.do("+war/end")
    assert war.phase == "opening"


def test_equal_scores_are_a_draw(war):
    assert "ends in a draw" in war.to("opening").both("+war/end")
    assert (war.row.winner, Offer.objects.count()) == (None, 0)


def test_with_two_wars_commands_wait_for_use_and_hints_name_their_war(war):
    war.to("opening")
    war.sela.do("+war/begin Mira")
    other = War.objects.latest("pk").pk
    assert "The Salt Road" in war.mira.do("+war")
    assert f"+war/conflict/{other} = ..." in steps(war.mira.do("+war/accept Sela"))
    assert f"+war/use {war.number} or +war/use {other}" in refused(war.mira, "+war/end")
    war.mira.do(f"+war/use {war.number}")
    assert war.mira.do("+war/end").startswith(f"[War {war.number}] Mira offers")
    assert war.mira.do(f"+war/conflict/{other} = Salt.").startswith(f"[War {other}] Mira writes")


def test_cancel_finds_an_unanswered_challenge_beside_a_war(war):
    war.to("opening").mira.do("+war/begin Sela")
    assert "withdraws their challenge" in war.mira.do("+war/cancel")
    assert war.phase == "opening"
