"""The browser's own notifications, for a tab in the background."""

import pytest
from playwright.sync_api import expect

from .browsing import Relayed, Webclient

pytestmark = pytest.mark.live

#: A headless browser has no desktop and no tab in the background, so both are stood in for.
DESKTOP = """
    window.shown = [];
    window.inBackground = false;
    Object.defineProperty(document, "hidden", { get: () => window.inBackground });
    window.Notification = class extends Notification {
        constructor(title, options) {
            super(title, options);
            shown.push([title, options.body]);
        }
    };
"""


def test_a_hidden_tab_is_told_once_asked_and_only_then(browser, live_game):
    mira = live_game.player("Mira")
    with Webclient(browser, permissions=["notifications"]) as tomas:
        page = tomas.page
        page.add_init_script(DESKTOP)
        tomas.sign_up(live_game, "Tomas")
        switch = page.get_by_role("button", name="Notify me in this browser")

        def challenged(title, *, hidden):
            page.evaluate(f"inBackground = {str(hidden).lower()}")
            mira.cmd(f"+war/begin Tomas = {title}")
            tomas.shows(title)
            mira.cmd("+war/cancel")
            expect(tomas.page.locator("#waiting")).to_be_hidden()
            return page.evaluate("shown.splice(0)")

        assert challenged("Unasked", hidden=True) == []
        switch.click()
        expect(switch).to_have_attribute("aria-pressed", "true")
        assert challenged("In plain view", hidden=False) == []
        page.reload()
        expect(switch).to_have_attribute("aria-pressed", "true")
        expect(tomas.panel.locator(".who h2")).to_have_text("Tomas")
        assert challenged("<b>Ford</b>", hidden=True) == [["War 3 waits on Tomas", "<b>Ford</b>"]]
        switch.click()
        assert challenged("Turned off", hidden=True) == []


def test_a_rivals_offer_is_told_as_it_comes_and_not_as_it_goes(scene, browser, site):
    with Relayed(browser, site, scene.to("declared").tomas, permissions=["notifications"]) as tomas:
        tomas.page.evaluate(f"() => {{{DESKTOP}}}")
        tomas.page.locator("#alerts").click()
        expect(tomas.page.locator("#alerts")).to_have_attribute("aria-pressed", "true")
        tomas.page.evaluate("inBackground = true")
        for line, offers in (("+war/pause", 1), ("+war/cancel", 0)):
            scene.mira.do(line)
            tomas.refresh()
            expect(tomas.panel.locator(".proposal")).to_have_count(offers)
            assert tomas.page.evaluate("shown") == [["War 1 waits on Tomas", "The Salt Road"]]


def test_a_browser_that_refuses_is_explained(browser, live_game):
    with Webclient(browser, permissions=[]) as oren:
        oren.sign_up(live_game, "Oren")
        oren.page.locator("#alerts").click()
        expect(oren.log).to_contain_text("Your browser blocks")
        expect(oren.page.locator("#alerts")).to_have_attribute("aria-pressed", "false")
