"""The desk on a real server, in Chromium."""

import pytest

from tests.support.players import PASSWORD


@pytest.mark.live
def test_an_answer_given_at_the_desk_reaches_a_telnet_player(live_game, browser):
    mira, tomas = live_game.player("Mira"), live_game.player("Tomas")
    mira.cmd("+war/begin Tomas = The Salt Road")
    tomas.cmd("+war/accept Mira")
    mira.cmd("+war/appeal = Tomas is stalling.")

    page, asked = browser.new_page(base_url=live_game.url), []
    page.on("request", lambda request: asked.append(request.url))
    page.goto("/admin/")
    page.fill("#id_username", "admin")
    page.fill("#id_password", PASSWORD)
    page.click("[type=submit]")
    page.click("#parley-queue >> text=War 1: The Salt Road")
    assert "Tomas is stalling." in page.inner_text(".notice")
    page.click("text=Close the appeal")
    page.fill("#id_reason", "He has until Friday.")
    page.click("button:text('Close the appeal')")

    assert "Done." in page.inner_text(".messagelist")
    assert "admin (staff) closes the appeal" in mira.expect("He has until Friday")
    assert "Friday" not in tomas.sync()
    assert [url for url in asked if not url.startswith(live_game.url)] == []
