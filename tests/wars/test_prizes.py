"""The ending announces what the winner won, as the captains were shown it before they signed."""

import re

import pytest

from wars.reads.contracts import won
from wars.rules import prose
from wars.state import WarState

from .scene import CONFLICT, flat, refused, steps

NAMES = [["Corwin", "The Rebels"], ["Eric", "Amber’s Own"]]
BOTH = ("The gate falls.", "The gate holds.")
NEITHER = ("", "")


@pytest.mark.parametrize(
    ("conflict", "read"),
    [
        (
            (
                "It is about the stair. If Corwin's side wins, he gets in. If Eric's side wins, "
                "Corwin is taken."
            ),
            ("He gets in.", "Corwin is taken."),
        ),
        ("If Eric’s side wins, the gate holds. If Corwin’s army wins, the gate falls.", BOTH),
        ("If the Rebels win, the gate falls.\nIf Amber's Own win the war, the gate holds.", BOTH),
        ("Corwin wins: The gate falls.\nEric wins: The gate holds.", BOTH),
        ("- **Corwin wins:** the gate falls.\n- **Eric wins**: the gate holds.", BOTH),
        ("## If Corwin wins\n\nThe gate falls.\n\n## If Eric wins\n\nThe gate holds.", BOTH),
        ("*If Corwin wins, the gate falls.* _If Eric wins, the gate holds._", BOTH),
        ("if corwin wins, then the gate falls. if he loses, the gate holds.", BOTH),
        ("If Corwin loses, the gate holds. Otherwise, the gate falls.", BOTH),
        ("If Eric doesn't win, the gate falls. If not, the gate holds.", BOTH),
        ("Should Prince Corwin prevail — the gate falls. Should Eric win, the gate holds.", BOTH),
        ("If Corwin and Bleys win, the gate falls. If Eric wins, the gate holds.", BOTH),
        ("If Corwin wins he rules, but if Eric wins he hangs.", ("He rules", "He hangs.")),
        ("If Corwin wins, *he* rules. Eric flees.\n\nNo magic.", ("*he* rules. Eric flees.", "")),
        ("If Corwin loses, he hangs.", ("", "If Corwin loses, he hangs.")),
        ("If Corwin wins, the gate falls. If Eric wins, the gate holds. Otherwise, peace.", BOTH),
        ("If Corwin wins, the gate falls. If Eric wins, the gate holds. In a draw, peace.", BOTH),
        ("If Corwin wins, the gate falls. A win for Eric saves it.", (BOTH[0], "")),
        ("If Corwin wins, the gate falls. If Eric holds out, it stands.", (BOTH[0], "")),
        ("If Corwin wins, the gate falls. If Julian wins, it holds. Otherwise, no.", (BOTH[0], "")),
        ("If Corwin wins, Eric pays, or else he hangs.", ("Eric pays, or else he hangs.", "")),
        ("The winner takes the gate.", NEITHER),
        ("If Corwin's enemies win, he hangs. Otherwise, he rules.", NEITHER),
        ("If Corwin and Eric lose, Chaos rules.", NEITHER),
        ("If Corwin wins the first turn, he may rest.", NEITHER),
        ("If Corwin never wins, he hangs. If nobody wins, peace.", NEITHER),
        ("The gate falls if Corwin wins, and holds if Eric wins.", NEITHER),
        ("The gate falls, if Corwin wins, or it holds, if Eric wins, for good.", NEITHER),
        ("The gate falls\nif Corwin wins\nThe gate holds\nif Eric wins", NEITHER),
        ("If Corwin wins, it falls, and it holds if Eric wins.", NEITHER),
    ],
)
def test_a_conflict_is_read_as_people_write_it(conflict, read):
    found = prose.prizes(conflict, NAMES)
    assert tuple(prose.prize_told(conflict, spans, hidden="[Hidden]") for spans in found) == read


def prize(war):
    return won(WarState.load(war.number))


def test_the_ending_tells_only_what_came_true(war):
    assert prize(war.signed()) == ""
    war.tomas.do("+war/name The Rowers")
    ended = war.mira.do("+war/concede/confirm")
    assert "ends in victory for The Rowers: Mira 0, The Rowers 0." in flat(ended)
    for told in (ended, war.tomas.heard(), war.oren.do("+war/view 1")):
        assert "By the contract: The toll doubles." in flat(told)
        assert "road is free" not in told
    assert prize(war) == "The toll doubles."


def test_a_draw_claims_no_prize(war):
    assert f"At stake: {CONFLICT}" in flat(war.signed().both("+war/end"))
    assert prize(war) == ""


def test_each_captain_sees_the_reading_before_signing(war):
    war.to("drafting").tomas.do("+war/conditions = Nobody dies.")
    told = flat(war.mira.do(f"+war/conflict = {CONFLICT}"))
    assert "If you win: The road is free. If you lose: The toll doubles." in told
    assert "If you win: The toll doubles. If you lose: The road is free." in flat(war.tomas.heard())
    told = flat(war.mira.do("+war/conflict = The winner takes the tolls."))
    assert 'The whole conflict. For one outcome, write "If Mira wins, ... If Tomas' in told


def test_a_title_that_changes_the_reading_voids_a_signature(war):
    war.to("drafting").tomas.do("+war/conditions = Nobody dies.")
    stale = steps(war.mira.do("+war/conflict = If the Rebels win, the road is free."))[0]
    war.mira.do("+war/agree")
    war.tomas.do("+war/name The Rebels")
    told = flat(war.mira.heard())
    assert "voids Mira's" in told
    assert "If you lose: The road is free." in told
    assert "not the current version" in refused(war.mira, stale)


def test_no_name_or_seat_moves_a_prize_once_it_is_signed(war):
    war.to("drafting").mira.do("+war/name Rebels")
    war.signed("If the Rebels win, the road is free. If Tomas wins, the toll doubles.")
    war.mira.do("+war/name none")
    war.tomas.do("+war/name Rebels")
    war.sela.do("+war/join 1 with Tomas")
    war.tomas.do("+war/captain Sela")
    war.tomas.do("+war/join 1 with Mira")
    war.mira.do("+war/captain Tomas")
    war.tomas.do("+war/conditions = Anyone may die.")
    war.tomas.do("+war/agree")
    assert "The contract is amended" in war.sela.do("+war/agree")
    war.sela.do("+war/conflict = If Sela wins, she is queen.")
    assert war.captains == ["Tomas", "Sela"]
    war.tomas.do("+war/concede/confirm")
    assert prize(war) == "The toll doubles."


def test_nor_do_captains_who_swap_their_names(war):
    war.signed()
    for player, name in ((war.mira, "Zed"), (war.tomas, "Mira"), (war.mira, "Tomas")):
        player.character.key = name
    assert "victory for Mira's side" in flat(war.mira.do("+war/concede/confirm"))
    assert prize(war) == "The toll doubles."


def test_an_amendment_changes_the_prize(war):
    war.signed().tomas.do("+war/conflict = Tomas wins: He is mayor.")
    war.tomas.do("+war/agree")
    assert "If you lose: He is mayor." in flat(war.mira.do("+war"))
    war.mira.do("+war/agree")
    assert "By the contract: He is mayor." in flat(war.mira.do("+war/concede/confirm"))


def test_a_hidden_conflict_announces_no_prize(war):
    war.signed().mira.do("+war/concede/confirm")
    staff = war.cast("Warden", staff=True)
    entry = re.findall(r"(\d+)\D+This is about tolls", flat(staff.do("+waradmin/texts 1")))[0]
    staff.do(f"+waradmin/hide 1 {entry} = Rude.")
    assert prize(war) == ""
    assert "oll doubles" not in war.mira.do("+war 1") + war.mira.do("+war/log/1")
    staff.do(f"+waradmin/unhide 1 {entry} = Fine.")
    assert prize(war) == "The toll doubles."
