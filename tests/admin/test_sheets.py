"""The desk of sheets, Focus ledgers, tokens and staff notes."""

import pytest

from tests.wars.scene import flat
from wars import focus
from wars.hooks import Abilities
from wars.models import Sheet
from wars.services import audit

from .desk import LEDGER, NOTES, REASON, SHEET, TOKEN, Form

pytestmark = pytest.mark.also_postgres

ONE = f"{SHEET}1/"
CHANGED = "This has changed since you opened the form."


def hosted(character):
    return Abilities({"Might": 8})


@pytest.fixture
def mira(cast):
    mira = cast("Mira")
    mira.do("+sheet/item Sword and Board = Old steel.")
    yield mira
    assert audit.check() == []


def noted(mira, desk, deed):
    line = f"{desk.account.key} (staff) {deed}"
    heard = flat(mira.heard())
    return line in heard and REASON in heard and f"{deed}{REASON}" in desk.read(NOTES)


def test_granting_focus(mira, desk):
    assert f"+4{desk.account.key} (staff): {REASON}" in desk.act(f"{ONE}grant/", amount=4)
    assert noted(mira, desk, "changes Mira's Focus by +4, to 14")
    assert focus.balance(mira.character) == 14
    assert REASON in desk.read(f"{LEDGER}?sheet__id__exact=1")


def test_setting_stats(mira, desk):
    desk.act(f"{ONE}stats/", force=12)
    assert noted(mira, desk, "sets Mira's Force to 12")
    assert list(Sheet.objects.get().stats.values()) == [12, 5, 5, 5]


def test_gifts_and_items(mira, desk):
    assert "Luck (+1)Never fails." in desk.act(
        f"{ONE}asset/", kind="gift", name="Luck", text="Never fails."
    )
    assert noted(mira, desk, "sets Mira's gift Luck at +1")
    page = desk.act(f"{ONE}asset/", kind="item", name="Sword and Board", bonus=3)
    assert "Sword and Board (+3)Old steel." in page
    desk.act(f"{ONE}drop/", name="Sword and Board")
    assert noted(mira, desk, "takes Sword and Board from Mira")
    assert "Sword" not in mira.do("+sheet")


def test_marking_an_npc_and_back(mira, desk):
    desk.act(f"{ONE}npc/", npc="on")
    assert noted(mira, desk, "marks Mira as an NPC")
    assert "1 sheet" in desk.read(f"{SHEET}?npc__exact=1")
    desk.act(f"{ONE}npc/", npc="")
    assert not Sheet.objects.get().npc


def test_opening_the_sheet_of_a_character_who_has_never_used_one(cast, desk):
    cast("Anne-Marie de Lisle", online=False)
    assert "Anne-Marie" not in desk.read(SHEET)
    assert "To begin with" in desk.act(f"{SHEET}open/", character_name="anne")
    assert "Anne-Marie de Lisle" in desk.read(SHEET)


@pytest.mark.parametrize(
    ("action", "answers", "error"),
    [
        ("grant", {"amount": 0}, "That changes nothing: Mira has 10 Focus."),
        ("grant", {"amount": 10**30}, "That is too much Focus."),
        ("stats", {}, "That changes nothing."),
        ("stats", {"wits": 100}, "99"),
        ("stats", {"wits": 6, "reason": ""}, "This field is required."),
        ("stats", {"wits": 6, "reason": "\x07"}, "The reason is empty."),
        ("asset", {"kind": "gift", "name": "Luck", "bonus": 4}, "A bonus is from 0 to 3."),
        ("npc", {}, "That changes nothing."),
    ],
)
def test_a_refusal_is_a_form_error(mira, staff, action, answers, error):
    assert error in staff.form(f"{ONE}{action}/").refused(**answers)
    assert mira.heard() == ""


@pytest.mark.parametrize(
    ("line", "action", "answers"),
    [
        ("+sheet/set force=7, wits=3", "stats", {"grace": 9}),
        ("+sheet/item Sword and Board = New steel.", "drop", {"name": "Sword and Board"}),
        ("+sheet/drop Sword", "asset", {"kind": "item", "name": "Sword and Board"}),
        ("+sheet/drop Sword", "drop", {"name": "Sword and Board"}),
        ("+token/invest 1 = 3", "grant", {"amount": -9}),
    ],
)
def test_a_stale_form_cannot_undo_a_players_change(mira, staff, line, action, answers):
    mira.do("+token/write Barges = Twelve.")
    form = staff.form(f"{ONE}{action}/")
    mira.do(line)
    assert CHANGED in form.refused(**answers)


def test_a_stale_form_comes_back_with_the_players_values(mira, staff):
    form = staff.form(f"{ONE}stats/")
    mira.do("+sheet/set force=7, wits=3")
    Form(staff, form.send(grace=9)).send(grace=9)
    assert list(Sheet.objects.get().stats.values()) == [7, 9, 3, 5]


def test_a_deleted_characters_sheet_is_read_and_not_changed(mira, staff):
    form = staff.form(f"{ONE}grant/")
    mira.delete()
    assert "Mira has been deleted." in form.refused(amount=1)
    page = staff.read(f"{ONE}change/")
    assert "Character gone" in page
    assert "Grant Focus" not in page


def test_a_hosts_own_sheet_is_shown_and_not_changed(mira, staff, settings):
    settings.PARLEY_SHEET = f"{__name__}.hosted"
    page = staff.read(f"{ONE}change/")
    assert "Might8" in page
    assert "Set the stats" not in page
    assert "Force" not in staff.read(SHEET)
    assert "keeps its own sheets" in staff.form(f"{ONE}stats/").refused(force=6)


def test_a_token_and_the_focus_that_time_has_brought(mira, desk, clock):
    mira.do("+token/write Barges = Twelve of them.")
    mira.do("+token/invest 1 = 7")
    clock.advance(hours=49)
    page = desk.read(f"{ONE}change/")
    assert "Focus5" in page
    assert "+2Time passing" in page
    assert "Barges" in desk.read(f"{TOKEN}?holder__id__exact=1&state=held")
    assert "Barges" not in desk.read(f"{TOKEN}?state=destroyed")
    page = desk.read(f"{TOKEN}1/change/")
    assert "Twelve of them." in page
    assert "+7" in page
