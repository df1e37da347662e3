"""GMCP's standard way of asking for the panel."""

import pytest


def hears_of_a_change(player):
    player.heard()
    player.oob.clear()
    player.do("+token/write Barges")
    player.do("+token/invest Barges = 1")
    player.do("+token/destroy/confirm Barges")
    return any(name == "parley_panel" for name, _, _ in player.oob)


@pytest.mark.parametrize("verb", ["set", "add"])
@pytest.mark.parametrize("package", ["Parley 1", "parley", "Parley.Panel 1"])
def test_listing_the_package_subscribes(cast, verb, package):
    mira = cast("Mira")
    mira.send(f"supports_{verb}", "Char 1", {"odd": None}, "Parleyvous 1")
    assert not hears_of_a_change(mira)
    mira.send(f"supports_{verb}", "Char 1", package)
    assert mira.oob[-1][0] == "parley_panel"
    assert hears_of_a_change(mira)


@pytest.mark.parametrize("ending", [("supports_remove", "Parley"), ("supports_set", "Char 1")])
def test_dropping_the_package_unsubscribes(cast, ending):
    mira = cast("Mira")
    mira.send("supports_set", "Parley 1")
    mira.send("supports_add", "Room 1")
    assert hears_of_a_change(mira)
    mira.send(*ending)
    assert not hears_of_a_change(mira)


def test_a_list_without_it_leaves_a_client_that_asked_by_name(cast):
    mira = cast("Mira")
    mira.send("parley_panel")
    mira.send("supports_set", "Char 1")
    assert hears_of_a_change(mira)


def test_the_end_of_the_handshake_does_not_undo_it(cast):
    mira = cast("Mira", online=False)
    mira.connect()
    mira.send("supports_set", "Parley 1")
    handler = mira.session.sessionhandler
    handler.portal_session_sync({"sessid": mira.session.sessid, "server_data": {}})
    handler.login(mira.session, mira.account)
    assert hears_of_a_change(mira)
    assert mira.session.server_data["parley_panel"]
