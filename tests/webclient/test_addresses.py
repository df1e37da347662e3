"""The webclient's addresses, its Back, and who has the room."""

import re

import pytest
from playwright.sync_api import expect

from tests.support import axe
from tests.support.players import PASSWORD

from .browsing import PHONE, Relayed, Webclient

pytestmark = pytest.mark.live


def at(window, address):
    expect(window.page).to_have_url(re.compile(f"/webclient/{address}$"))


def test_back_and_a_reload_land_on_each_view(scene, browser, site):
    with Relayed(browser, site, scene.to("opening").mira) as mira:
        page, title = mira.page, mira.page.locator("#page-title")
        at(mira, "#/wars/1")
        mira.type("+story/new The Regency")
        at(mira, "#/stories/1")
        mira.button("War 1").click()
        mira.button("Story 1").click()
        at(mira, "#/stories/1")
        expect(mira.panel.get_by_role("region")).to_have_count(1)
        assert axe.serious(page) == []
        mira.visit("Talk")
        page.reload()
        at(mira, "#/stories/1/talk")
        mira.button("Talk out of character").click()
        expect(mira.form).to_be_visible()
        page.go_back()
        expect(mira.form).to_be_hidden()
        expect(title).to_have_text("Talk")
        mira.take("Talk out of character", {"Your message": "Hello."})
        mira.visit("Sheet")
        at(mira, "#/sheet")
        page.go_back()
        mira.take("Talk out of character", {"Your message": "Again."})
        page.go_back()
        at(mira, "#/stories/1")
        page.go_back()
        expect(mira.panel.get_by_role("region", name="War 1")).to_be_visible()
        for address, said in (("wars/9", "no war 9"), ("wars/1/nonsense", "no page called")):
            page.goto(f"{site}/webclient/#/{address}")
            mira.shows(re.compile(said, re.IGNORECASE))


def test_a_dismissed_card_is_found_again_with_its_epilogue(scene, browser, site):
    scene.under("readers=members").to("opening").tomas.do("+war/concede/confirm")
    scene.tomas.do("+war/publish")
    with Relayed(browser, site, scene.mira) as mira:
        mira.take("Dismiss this card", sure=True)
        expect(mira.panel.get_by_role("region")).to_have_count(0)
        mira.visit("Find")
        mira.panel.locator("li", has_text="The Salt Road").get_by_role("button").click()
        at(mira, "#/wars/1")
        expect(mira.button("+war/publish")).to_be_visible()
        mira.take("Say what becomes", {"Your epilogue": "Mira goes home."}, sure=True)
        expect(mira.panel.locator(".lately")).to_contain_text("Mira goes home.")
        expect(mira.button("Say what becomes")).to_have_count(0)


def test_the_terminal_can_be_given_the_room_and_keeps_it(scene, browser, site):
    with Relayed(browser, site, scene.to("declared").mira, as_shipped=True) as mira:
        assert mira.panel.bounding_box()["width"] > 2 * mira.log.bounding_box()["width"]
        mira.shows(re.compile(r"Tomas has the move.* \d\d:\d\d"))
        expect(mira.panel.locator(".step:visible")).to_have_count(0)
        mira.page.get_by_role("button", name="Terminal").click()
        mira.page.reload()
        mira.shows("The Salt Road")
        assert mira.log.bounding_box()["width"] > mira.panel.bounding_box()["width"]


def test_a_link_outlasts_signing_in_on_the_smallest_phone(browser, live_game):
    live_game.player("Tomas").close()
    told = live_game.player("Mira").cmd("+war/begin Tomas = The Salt Road")
    address = f"#/wars/{re.search(r'War ([0-9]+)', told)[1]}/members"
    with Webclient(browser, **{**PHONE, "viewport": {"width": 320, "height": 568}}) as tomas:
        page = tomas.page

        def fits():
            edges = page.locator("#bar > :visible").evaluate_all(
                "parts => parts.map(each => each.getBoundingClientRect().right)"
            )
            assert max(edges) <= 320

        page.goto(f"{live_game.url}/webclient/{address}")
        page.get_by_label("Name").fill("Tomas")
        fits()
        page.get_by_label("Password").fill(PASSWORD)
        page.keyboard.press("Enter")
        expect(page.locator("#page-title")).to_have_text("The sides")
        expect(page.locator("#waiting")).to_be_visible()
        fits()
        page.evaluate("document.querySelector('#reconnect').hidden = false")
        fits()
    with Webclient(browser) as typist:
        typist.page.goto(f"{live_game.url}/webclient/{address}")
        expect(typist.page.locator("#sign-in")).to_be_visible()
        typist.type(f"connect Tomas {PASSWORD}")
        expect(typist.page.locator("#page-title")).to_have_text("The sides")
        at(typist, address)
