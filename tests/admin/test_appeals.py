"""Only staff read an appeal, and only its author gets the answer."""

import pytest

from tests.wars.scene import flat, refused

from .desk import APPEALS, WAR, Visitor

pytestmark = pytest.mark.also_postgres

PLEA, ANSWER = "Zqplea", "Zqanswer"


@pytest.fixture
def vera(cast):
    return cast("Vera", staff=True)


def everything(player):
    return player.heard() + player.do("+war/catchup 1") + player.do("+war/log/1")


def test_in_a_game(war, vera, client):
    war.to("opening").tomas.heard()
    assert PLEA in war.mira.do(f"+war/appeal {PLEA}")
    assert war.tomas.heard() == ""
    assert PLEA in vera.do("+waradmin/texts 1")
    assert "only Mira" in flat(vera.do(f"+waradmin/answer 1 = {ANSWER}"))
    assert ANSWER in war.mira.heard()
    assert ANSWER in vera.do("+waradmin/texts 1")
    pages = [client.get(path).text for path in ("/wars/1/", "/wars/1.json", "/wars/1.md")]
    for seen in (everything(war.tomas), everything(war.oren), *pages):
        assert not any(word in seen for word in ("Zq", "appeal"))


def test_each_author_is_answered_alone(war, vera, owner):
    war.to("opening").both("+war/appeal Help.")
    assert "Mira or Tomas" in flat(vera.do(f"+waradmin/answer 1 = {ANSWER}"))
    vera.do(f"+waradmin/answer 1 tomas = {ANSWER}")
    assert (ANSWER in war.tomas.heard(), ANSWER in everything(war.mira)) == (True, False)
    assert war.row.appealed_at
    owner.act(f"{WAR}1/answer/", who=war.mira.character.id, reason="Zqsecond")
    assert ("Zqsecond" in war.mira.heard(), "Zqsecond" in everything(war.tomas)) == (True, False)
    assert not war.row.appealed_at


@pytest.mark.parametrize("left", [False, True])
def test_an_author_who_is_away_gets_the_answer_at_login(war, vera, left):
    war.to("opening").oren.do(f"+war/appeal {PLEA}")
    if left:
        war.oren.do("+war/leave")
    war.oren.logout()
    vera.do(f"+waradmin/answer 1 = {ANSWER}")
    assert war.oren.login().count(ANSWER) == 1


@pytest.mark.parametrize("left", [False, True])
def test_staff_who_took_part_neither_read_it_nor_close_it(war, left):
    war.to("opening").mira.do(f"+war/appeal {PLEA}")
    if left:
        war.sela.do("+war/leave")
    war.sela.account.permissions.add("Admin")
    alt, desk = war.cast("Alt", alt_of=war.sela), Visitor(war.sela.account, "staff")
    assert PLEA not in alt.do("+waradmin/texts 1") + desk.read(f"{WAR}1/change/")
    assert "other staff must answer" in flat(alt.do("+waradmin/answer 1 = No."))
    assert "other staff must answer" in desk.form(f"{WAR}1/answer/").refused()
    for verb in ("end", "void"):
        assert "(staff)" in alt.do(f"+waradmin/{verb} 1 = Enough.")
        assert war.row.appealed_at


@pytest.mark.parametrize("at_desk", [False, True])
def test_from_outside_any_game(cast, vera, staff, at_desk):
    mira = cast("Mira")
    assert "Staff have your appeal" in mira.do(f"+parley/appeal {PLEA}")
    mira.logout()
    assert "+waradmin/appeals" in vera.do("+waradmin")
    assert PLEA in vera.do("+waradmin/appeals")
    assert "Appeal 1: Mira, outside any game" in staff.read("/admin/")
    assert PLEA in staff.read(f"{APPEALS}1/change/")
    if at_desk:
        staff.act(f"{APPEALS}1/answer/", reason=ANSWER)
    else:
        vera.do(f"+storyadmin/appeals 1 = {ANSWER}")
    assert ANSWER in mira.login()
    assert PLEA not in vera.do("+waradmin/appeals")
    assert "no open appeal 1" in vera.do("+waradmin/appeals 1 = Again.")
    assert "not available" in mira.do("+waradmin/appeals")


def test_one_player_has_few_appeals_open(cast):
    mira = cast("Mira")
    for number in range(5):
        mira.do(f"+parley/appeal Plea {number}.")
    assert "5 appeals open" in refused(cast("Alt", alt_of=mira), "+parley/appeal")
