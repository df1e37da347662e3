"""Sheets, Focus, tokens and declarations."""

import pytest

from wars.models import LedgerLine, Token

from .scene import flat, refused


@pytest.mark.parametrize("typed", ["force=7, wits=3", "FOR 7 wit 3", "force = 7 and wits: 3"])
def test_stats_are_set_together(cast, typed):
    assert "Force Grace Wits Resolve 7 5 3 5" in flat(cast("Mira").do(f"+sheet/set {typed}"))


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("force=6", "21 in all"),
        ("force=11, wits=1, grace=1", "from 1 to 10"),
        ("force=0", "from 1 to 10"),
        ("force=1.5", "whole number"),
        ("luck=3", "No stat matches"),
        ("", "whole number"),
    ],
)
def test_bad_stats_are_refused(cast, typed, cause):
    assert cause in refused(cast("Mira"), f"+sheet/set {typed}")


def test_a_sheet_holds_three_gifts_and_is_private(cast):
    mira, tomas = cast("Mira"), cast("Tomas")
    for name in ("Luck", "Nerve", "Sight"):
        mira.do(f"+sheet/gift {name} = Hers.")
    assert "3 gifts at most" in refused(mira, "+sheet/gift Charm = Hers.")
    assert "Nerve (+1)" not in mira.do("+sheet/drop ner")
    assert "Only staff" in refused(tomas, "+sheet Mira")
    assert "Only staff" in refused(tomas, "+focus Mira")


def test_staff_set_any_value_and_bonus(cast):
    mira, staff = cast("Mira"), cast("Warden", staff=True)
    assert "12 5 5 5" in flat(staff.do("+sheet/set Mira/force=12"))
    assert "Item: Axe (+3)" in staff.do("+sheet/item Mira/Axe +3 = Heavy.")
    assert "from 0 to 3" in refused(staff, "+sheet/item Mira/Axe +4")
    assert "Warden (staff) sets Mira's Force to 12" in mira.heard()
    assert "Edge +8" in mira.do("+war/odds using force and axe")


def test_focus_comes_with_time_and_none_is_banked_at_the_cap(war, clock):
    war.mira.do("+focus")
    clock.advance(days=30)
    war.token(war.mira, 4)
    clock.advance(hours=47)
    screen = flat(war.mira.do("+focus"))
    assert "Mira has 7 Focus" in screen
    assert "The next point comes in 59 minutes" in screen
    lines = LedgerLine.objects.filter(sheet__name="Mira").order_by("pk")
    assert [line.amount for line in lines] == [10, -4, 1]


def test_a_grant_may_pass_the_cap_but_not_zero(war):
    staff = war.cast("Warden", staff=True)
    assert "Only staff" in refused(war.tomas, "+focus/grant Mira = 5 Because.")
    assert "reason" in refused(staff, "+focus/grant Mira = 5")
    staff.do("+focus/grant Mira = +5 For the festival.")
    assert "For the festival." in war.mira.heard()
    assert war.focus(war.mira) == 15
    assert "by -15" in staff.do("+focus/grant Mira = -99 A mistake.")
    assert war.focus(war.mira) == 0


def test_only_the_holder_invests_and_a_giver_may_still_read(war):
    token = war.token(war.mira, 3)
    assert "hold no token" in refused(war.oren, f"+token/invest {token} = 1")
    assert "you have 7" in refused(war.mira, f"+token/invest {token} = 8")
    war.mira.do(f"+token/give {token} = Oren")
    assert f"gives you token {token}" in war.oren.heard()
    war.oren.do(f"+token/invest {token} 2 focus")
    assert "+3 Invested by Mira" in flat(war.oren.do(f"+token {token}"))
    again = war.mira.do(f"+token {token}")
    assert "Twelve of them." in again
    assert "Invested" not in again


def test_destroying_focus_needs_confirming(war):
    token = war.token(war.mira, 3)
    assert "/confirm" in refused(war.mira, f"+token/destroy {token}")
    assert "in full" in refused(war.mira, f"+token/dest {token}")
    war.mira.do(f"+token/destroy {token}/confirm")
    assert Token.objects.get().destroyed_at
    assert "no tokens" in war.mira.do("+token")


def test_a_declaration_goes_to_the_named_or_the_room_or_the_war(war):
    war.oren.do("+sheet/item Key to the City = Brass.")
    war.oren.do("+declare key to the city to Sela")
    assert ("Brass." in war.sela.heard(), "Brass." in war.tomas.heard()) == (True, False)
    war.oren.do("+declare Key to the City")
    assert "Oren declares an item (+1)" in war.tomas.heard()
    assert "No gift or item" in refused(war.oren, "+declare Crown")
    token = war.token(war.to("opening").oren, 3)
    war.oren.do(f"+declare {token}")
    assert "Twelve of them." in war.sela.do("+war/log")
    assert "Twelve of them." in war.sela.do(f"+token {token}")
