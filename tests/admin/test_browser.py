"""The desk on a real server, in Chromium."""

import pytest
from playwright.sync_api import expect

from tests.support.players import PASSWORD


def log_in(page):
    page.fill("#id_username", "admin")
    page.fill("#id_password", PASSWORD)
    page.click("[type=submit]")


@pytest.mark.live
def test_an_answer_given_at_the_desk_reaches_a_telnet_player(live_game, browser):
    mira, tomas = live_game.player("Mira"), live_game.player("Tomas")
    mira.cmd("+war/begin Tomas = The Salt Road")
    tomas.cmd("+war/accept Mira")
    mira.cmd("+war/appeal = Tomas is stalling.")

    page, asked = browser.new_page(base_url=live_game.url), []
    page.on("request", lambda request: asked.append(request.url))
    page.goto("/admin/")
    log_in(page)
    page.click("#parley-queue >> text=War 1: The Salt Road")
    assert "Tomas is stalling." in page.inner_text(".notice")
    page.click("text=Close the appeal")
    page.fill("#id_reason", "He has until Friday.")
    page.click("button:text('Close the appeal')")

    assert "Done." in page.inner_text(".messagelist")
    assert "admin (staff) closes the appeal" in mira.expect("He has until Friday")
    assert "Friday" not in tomas.sync()
    assert [url for url in asked if not url.startswith(live_game.url)] == []


@pytest.mark.live
def test_a_double_click_acts_once_and_says_so_once(live_game, browser):
    sela = live_game.player("Sela")
    page, held = browser.new_page(base_url=live_game.url), []
    page.goto("/admin/login/?next=/admin/parley_wars/sheet/open/")
    log_in(page)
    page.fill("#id_character_name", "Sela")
    page.click(".actions button")
    page.click("text=Grant Focus")
    page.fill("#id_amount", "4")
    page.fill("#id_reason", "A prize.")

    def hold_the_first_answer(route):
        """The game has the first click's form, and the second click comes before its answer."""
        held.append(route.fetch(max_redirects=0).status)
        page.mouse.click(*button)

    box = page.locator(".actions button").bounding_box()
    button = box["x"] + 5, box["y"] + 5
    page.route("**/grant/", hold_the_first_answer, times=1)
    page.mouse.click(*button)
    page.locator(".messagelist, .errornote").first.wait_for()

    assert held == [302]
    (said,) = page.locator(".messagelist li, .errornote").all_inner_texts()
    assert said.startswith("Done.")
    assert sela.sync().count("Focus by +4") == 1


@pytest.mark.live
@pytest.mark.parametrize(
    "path", ["", "parley_wars/war/", "parley_wars/sheet/open/", "accounts/accountdb/1/change/"]
)
def test_each_kind_of_page_goes_when_its_browser_logs_out(live_game, browser, path):
    with browser.new_context(base_url=live_game.url) as context:
        desk, site = context.new_page(), context.new_page()
        desk.goto(f"/admin/login/?next=/admin/{path}")
        log_in(desk)
        desk.wait_for_url(f"/admin/{path}")
        site.goto("/")
        site.get_by_role("button", name="Log out").click()
        expect(desk.locator("#id_password")).to_be_visible(timeout=30_000)
