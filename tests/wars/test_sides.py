"""Joining, leaving, captains and alts."""

import pytest

from .scene import flat, refused


@pytest.mark.parametrize("phase", ["spending", "facts"])
def test_changes_of_side_and_captain_wait_for_the_next_opening(war, phase):
    war.to(phase)
    vey = war.cast("Vey")
    vey.do(f"+war/join {war.number} with Sela")
    war.sela.do("+war/leave")
    war.mira.do("+war/captain Oren")
    war.mira.do("+war/leave")
    assert (war.captains, set(war.members)) == (
        ["Mira", "Tomas"],
        {"Mira", "Tomas", "Oren", "Sela"},
    )
    war.to("opening")
    assert (war.captains, war.members) == (["Oren", "Tomas"], {"Oren": 0, "Tomas": 1, "Vey": 1})
    assert "Mira 1, Tomas 1" in vey.do("+war")


def test_a_denied_declaration_makes_an_opening(war):
    assert "will join" in war.to("declared").sela.do(f"+war/join {war.number} with Mira")
    war.tomas.do("+war/deny")
    assert war.members["Sela"] == 0


def test_a_queued_change_can_be_cancelled(war):
    war.to("spending").sela.do("+war/leave")
    assert "will not leave after all" in war.sela.do("+war/cancel")
    assert "Sela" in war.to("opening").members


def test_a_captain_hands_over_to_a_member_before_leaving(war):
    war.to("opening")
    assert "hand over" in refused(war.mira, "+war/leave")
    assert "hand over" in refused(war.mira, f"+war/join {war.number} with Tomas")
    assert "member of your side" in refused(war.mira, "+war/captain Sela")
    assert "captain already" in refused(war.mira, "+war/captain me")


def test_the_new_captains_sheet_is_used_and_sheets_are_fixed(war):
    war.oren.do("+sheet/set force=9, wits=1")
    war.to("opening").mira.do("+war/captain Oren")
    assert "fixed while you are in War" in refused(war.oren, "+sheet/set force=5")
    assert "Edge +4" in war.oren.do("+war/lowrisk using force = Go.")


def test_an_alt_cannot_join_a_side_that_its_player_served_even_after_leaving(war):
    war.to("spending").oren.do("+war/act yourfacts = He rows.")
    war.to("opening").oren.do("+war/leave")
    war.oren.logout()
    alt = war.cast("Vey", alt_of=war.oren)
    war.mira.heard()
    assert "Another of your characters" in refused(alt, f"+war/join {war.number} with Mira")
    assert war.mira.heard() == ""
    alt.do(f"+war/join {war.number} with Tomas")
    assert war.members["Vey"] == 1


def test_an_alt_who_joined_earlier_cannot_spend_or_captain(war):
    alt = war.cast("Vey", alt_of=war.to("opening").oren)
    alt.do(f"+war/join {war.number} with Mira")
    war.to("spending").oren.do("+war/act yourfacts = He rows.")
    assert "Another of your characters" in refused(alt, "+war/act theirfacts = Me too.")
    neutral = refused(war.mira, "+war/captain Vey")
    assert "Vey can't become captain now" in neutral
    assert "Oren" not in neutral


def test_a_queued_alt_joins_but_cannot_spend_once_the_other_has(war):
    alt = war.cast("Vey", alt_of=war.to("spending").oren)
    alt.do(f"+war/join {war.number} with Mira")
    war.oren.do("+war/act yourfacts = He rows.")
    assert war.to("opening").to("spending").members["Vey"] == 0
    assert "Another of your characters" in refused(alt, "+war/act yourfacts = Me too.")
    assert "characters" not in war.sela.heard() + war.sela.do("+war/log")


def test_one_player_never_holds_both_ends(war):
    war.cast("Vey", alt_of=war.tomas, online=False)
    assert "both ends" in refused(war.tomas, "+war/begin Vey")


@pytest.mark.parametrize("phase", ["opening", "spending"])
def test_one_player_is_never_on_both_sides_or_queued_for_both(war, phase):
    first = war.to(phase).cast("Vey")
    first.do(f"+war/join {war.number} with Mira")
    second = war.cast("Wren", alt_of=first)
    assert "can't be on both" in refused(second, f"+war/join {war.number} with Tomas")
    first.do("+war/leave")
    second.do(f"+war/join {war.number} with Tomas")
    assert war.to("opening").members["Wren"] == 1


def test_a_token_cannot_be_passed_or_laundered_to_an_alt(war):
    alt = war.cast("Vey", alt_of=war.oren, online=False)
    token = war.token(war.oren, 3)
    assert "your own characters" in refused(war.oren, f"+token/give {token} = Vey")
    war.oren.do(f"+token/give {token} = Sela")
    war.sela.do(f"+token/give {token} to Vey")
    alt.login()
    war.to("opening")
    alt.do(f"+war/join {war.number} with Mira")
    assert "invested in that token" in refused(alt, f"+war/spend {token}")


def test_someone_who_left_keeps_their_share(war):
    token = war.token(war.to("opening").oren, 10)
    war.oren.do(f"+war/spend {token}")
    war.tomas.do("+war/ok")
    war.oren.do("+war/leave")
    war.to("spending").tomas.do("+war/act yourfacts = He holds.")
    assert "Rewards, in Focus: Oren 2 and Tomas 1." in flat(war.to("opening").both("+war/end"))
    assert war.focus(war.oren) == 2
