"""An ally's ready tells their captain, and binds nobody."""

import pytest

from tests.webclient import panels

from .scene import flat, refused, steps

UNREADY = "Online and not yet ready: Oren."


def test_it_tells_the_captain_and_nobody_else(war):
    war.to("spending")
    panels.subscribe(war.mira, war.oren, war.tomas)
    assert UNREADY in flat(war.mira.do("+war"))
    assert UNREADY in panels.war(war.mira)["plain_note"]
    assert steps(war.oren.do("+war"))[1] == "+war/ready"
    rivals = (war.tomas, war.sela)
    before = [each.do("+war") + each.do("+war/log") for each in rivals], panels.messages(war.tomas)
    told = "Oren tells Mira that they are ready."
    assert told in war.oren.do(panels.offered(war.oren, "ready")["command"])
    assert told in war.mira.heard()
    assert "not yet ready" not in war.mira.do("+war")
    assert war.tomas.heard() + war.sela.heard() == ""
    after = [each.do("+war") + each.do("+war/log") for each in rivals], panels.messages(war.tomas)
    assert after == before
    assert "ready already" in refused(war.oren, "+war/ready")


def test_it_binds_nobody(war):
    war.to("spending").oren.do("+war/ready")
    war.sela.do("+war/ready")
    war.tomas.do("+war/ready")
    assert (war.phase, war.mover) == ("spending", "Mira")
    war.oren.do("+war/cancel")
    war.mira.do("+war/ready")
    assert war.phase == "facts"


@pytest.mark.parametrize(
    ("who", "line", "lasts"),
    [
        ("oren", "+war/cancel", False),
        ("oren", "+war/act theirfacts = One more thing.", False),
        ("tomas", "+war/act yourfacts = That turns it.", False),
        ("tomas", "+war/act theirfacts = That does not.", True),
        ("mira", "+war/act yourfacts = Onward.", True),
    ],
)
def test_what_takes_it_back(war, who, line, lasts):
    war.to("spending").oren.do("+war/ready")
    getattr(war, who).do(line)
    assert ("You are ready, until" in flat(war.oren.do("+war"))) is lasts
    assert (UNREADY not in flat(war.mira.do("+war"))) is lasts


def test_it_lasts_one_turn(war):
    war.to("spending").oren.do("+war/ready")
    war.to("facts")
    assert "no offer" in refused(war.oren, "+war/cancel")
    assert UNREADY in flat(war.to("opening").to("spending").mira.do("+war"))


def test_only_those_online_are_named_and_only_so_many(war):
    war.to("opening")
    for name in ("Ana", "Bo", "Cy", "Di", "Ed", "Flo", "Gus"):
        war.cast(name).do("+war/join 1 with Mira")
    war.oren.logout()
    assert "ready: Ana, Bo, Cy, Di, Ed and 2 more." in flat(war.to("spending").mira.do("+war"))


def test_nobody_is_named_once_the_chest_is_empty(war):
    war.under("chest=1").to("spending").oren.do("+war/act yourfacts = Push.")
    assert UNREADY in flat(war.mira.do("+war"))
    war.mira.do("+war/act theirfacts = Push.")
    assert "not yet ready" not in war.mira.do("+war")


def test_a_captain_is_not_called_by_an_ally_whom_they_have_blocked(war):
    war.to("spending")
    usual = war.oren.do("+war/ready").splitlines()[0]
    war.oren.do("+war/cancel")
    war.mira.heard()
    war.mira.do("+parley/block Oren")
    assert war.oren.do("+war/ready").splitlines()[0] == usual
    assert war.mira.heard() == ""
    assert "not yet ready" not in war.mira.do("+war")
