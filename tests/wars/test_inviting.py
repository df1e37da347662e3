"""Inviting and dismissing."""

import pytest

from .scene import flat, offered, refused, steps


def test_under_invited_sides_a_join_asks_the_captain(war):
    vey = war.under("sides=invited").cast("Vey")
    assert "once the captain invites you" in flat(vey.do(f"+war/join {war.number} with Mira"))
    war.to("facts").to("opening")
    assert "Vey" not in war.members
    assert "Vey asks to join" in war.mira.do("+todo")
    assert "Nothing waits" not in war.mira.do("+todo")
    assert offered(war.mira.do("+war"))[:2] == ["+war/invite Vey", "+war/dismiss Vey"]
    assert "Vey" not in war.tomas.do("+war")
    war.mira.do("+war/invite v")
    assert war.members["Vey"] == 0


def test_an_invitation_shows_the_contract_and_may_be_declined(war):
    vey = war.under("readers=members").cast("Vey")
    war.tomas.do("+war/invite Vey")
    heard = vey.heard()
    assert all(part in heard for part in ("takes the tolls", "Nobody dies", "Only members"))
    join, decline = steps(heard)
    vey.do(decline)
    assert "no war" in refused(vey, join)
    war.tomas.do("+war/invite Vey")
    vey.do(join)
    assert war.members["Vey"] == 1


@pytest.mark.parametrize("phase", ["opening", "facts"])
@pytest.mark.parametrize("terms", ["sides=invited", "readers=members"])
def test_the_rivals_invitation_keeps_nobody_off_my_side(war, terms, phase):
    vey = war.under(terms).to(phase).cast("Vey")
    war.tomas.do("+war/invite Vey")
    assert "ask to join yours" in flat(refused(war.mira, "+war/invite Vey"))
    vey.do(f"+war/join {war.number} with Mira")
    assert "+war/invite Vey" in offered(war.mira.do("+war"))
    war.mira.do("+war/invite Vey")
    war.to("facts").to("opening")
    assert war.members["Vey"] == 0


def test_someone_dismissed_stays_exposed_and_keeps_their_share(war):
    war.to("opening").oren.do(f"+war/spend {war.token(war.oren, 9)}")
    war.tomas.do("+war/ok")
    war.to("spending").oren.do("+war/act yourscore = He rows.")
    war.mira.do("+war/dismiss Oren")
    assert "Oren" not in war.members
    assert "+war/inflict Oren = ..." in offered(war.to("facts").tomas.do("+war"))
    war.tomas.do("+war/inflict Oren = He is lamed.")
    assert "Rewards, in Focus: Oren" in flat(war.to("opening").both("+war/end"))
    assert "He is lamed" in war.oren.do("+consequences")


def test_a_dismissal_voids_their_offer(war):
    war.to("opening").oren.do(f"+war/spend {war.token(war.oren, 3)}")
    war.mira.do("+war/dismiss Oren")
    assert "Nothing waits" in refused(war.tomas, "+war/ok")


@pytest.mark.parametrize("queued", [False, True])
def test_only_an_invitation_lets_that_player_back(war, queued):
    vey = war.to("spending" if queued else "opening").cast("Vey")
    join = f"+war/join {war.number} with Mira"
    vey.do(join)
    war.mira.do("+war/dismiss Vey")
    assert "Vey" not in war.to("opening").members
    for character in (vey, war.cast("Wren", alt_of=vey)):
        assert "only if its captain invites you" in refused(character, join)
    war.mira.do("+war/invite Vey")
    vey.do(join)
    assert war.members["Vey"] == 0


@pytest.mark.parametrize(
    ("who", "line", "cause"),
    [
        ("mira", "dismiss Sela", "not on your side"),
        ("mira", "dismiss me", "can't dismiss yourself"),
        ("mira", "dismiss", "Name the character"),
        ("mira", "invite Tomas", "the other side's captain"),
        ("mira", "invite", "Name the character"),
        ("oren", "dismiss Mira", "Only a captain"),
        ("oren", "invite Sela", "Only a captain"),
    ],
)
def test_refusals(war, who, line, cause):
    assert cause in refused(getattr(war.to("opening"), who), f"+war/{line}")


def test_a_member_is_invited_only_once(war):
    assert "on your side already" in refused(war.under("standard").mira, "+war/invite Oren")


def test_someone_invited_before_the_war_begins_reads_the_draft_and_joins_as_it_does(war):
    war.to("drafting").mira.do("+war/terms standard")
    war.mira.do("+war/conflict = The tolls.")
    assert "no war" in refused(war.oren, "+war/contract/1")
    war.mira.do("+war/invite Oren")
    join = steps(war.oren.heard())[0]
    assert "The tolls." in war.oren.do("+war/contract/1")
    assert "Oren will join Mira's side" in war.oren.do(join)
    war.tomas.do("+war/conflict = The tolls and the mill.")
    war.mira.do("+war/team Plans.")
    assert "Plans." not in war.oren.heard() + war.oren.do("+war/chat/1") + war.oren.do("+war/log/1")
    assert "and the mill" in war.oren.do("+war/contract/1")
    war.both("+war/agree")
    assert war.members == {"Mira": 0, "Tomas": 1, "Oren": 0}


def test_someone_who_declines_before_the_war_begins_can_read_no_more(war):
    war.to("drafting").mira.do("+war/invite Oren")
    war.oren.do("+war/leave/1")
    assert "no war" in refused(war.oren, "+war/contract/1")
