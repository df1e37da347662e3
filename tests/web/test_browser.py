"""The pages in Chromium, which fails a test on any console error or outside request."""

import urllib.request

import pytest
from playwright.sync_api import expect

from parley.core.games import excerpts
from tests.support.host import HostGame
from tests.support.players import PASSWORD

from . import showcase
from .site import PHONE, never_loads, visit
from .surfaces import LISTS

pytestmark = [pytest.mark.live, pytest.mark.usefixtures("cached")]

SOON = {"timeout": 30_000}


def test_an_open_war_page_follows_play_and_keeps_the_readers_place(war, browser, site):
    war.to("opening")
    with visit(browser, f"{site}/wars/1/") as page:
        page.get_by_text("The same as a table").press("Enter")
        with page.expect_response(lambda reply: reply.status == 304):
            pass
        war.to("spending").mira.do("+war/act yourscore = She <b>charges</b>.")
        expect(page.locator("#turn-1")).to_contain_text("She <b>charges</b>.", **SOON)
        expect(page.locator(".buckets b")).to_have_text(["2", "0", "1", "1"])
        expect(page.locator("#announcer")).to_contain_text("Mira moves a counter")
        war.to("facts")
        expect(page.locator(".score")).to_have_text(["Score: 2", "Score: 1"], **SOON)
        expect(page.locator("#chart tbody tr").last).to_be_visible()
        expect(page.get_by_text("The same as a table")).to_be_focused()
        with page.expect_response(lambda reply: reply.status == 200, **SOON) as news:
            war.to("opening")
        expect(page.locator("#announcer")).to_contain_text("Turn 2 opens", **SOON)
        assert "data-same" in news.value.text()
        expect(page.locator("#challenge")).to_contain_text("Mira challenges Tomas")


def test_each_paragraph_takes_its_own_direction(war, browser, site):
    war.to("opening").mira.do("+war/pose She says:%rאני מחזיקה את Saltford עד הבוקר!")
    left_of = """(prose, letters) => [...letters].map((letter) => {
        const range = new Range(), at = prose.textContent.indexOf(letter);
        range.setStart(prose.firstChild, at);
        range.setEnd(prose.firstChild, at + 1);
        return range.getBoundingClientRect().left;
    })"""
    with visit(browser, f"{site}/wars/1/") as page:
        places = page.locator(".posed .prose").evaluate(left_of, "h:!עfא")
    assert places == sorted(places)


def test_an_open_story_page_follows_play_and_ties_its_threads(cast, browser, site):
    story = showcase.story(cast)
    with visit(browser, f"{site}/stories/1/") as page:
        threads = page.locator(".threads:not(.raised) path")
        before = page.locator("[data-builds-on]").count()
        expect(threads).to_have_count(before)
        story.dara.do("+story/build 2 = The heir has a twin.")
        expect(page.locator(".cork")).to_contain_text("The heir has a twin.", **SOON)
        expect(threads).to_have_count(before + 1)
        page.locator("#note-2 a").first.focus()
        expect(page.locator(".threads.raised path")).to_have_count(2)


def test_a_long_war_moves_on_under_its_reader_and_old_links_hold(war, browser, site, monkeypatch):
    for _ in range(6):
        war.to("facts").to("opening")
    monkeypatch.setattr(excerpts, "MOST_ENTRIES", 40)
    with visit(browser, f"{site}/wars/1/") as page:
        oldest = page.locator(".chapter").first.get_attribute("id")
        reading = page.locator("#turn-6 h3 a")
        reading.focus()
        page.evaluate("document.getElementById('turn-6').scrollIntoView()")
        place = reading.bounding_box()["y"]
        war.to("facts").to("opening").to("spending")
        expect(page.locator("#turn-8")).to_be_attached(**SOON)
        expect(page.locator(f"#{oldest}")).to_have_count(0)
        expect(reading).to_be_focused()
        assert reading.bounding_box()["y"] == pytest.approx(place, abs=2)
        shown = page.locator("#live").inner_html()
        page.reload()
        same = "(live, html) => { const was = live.cloneNode(); was.innerHTML = html; "
        assert page.locator("#live").evaluate(same + "return was.isEqualNode(live); }", shown)

        page.goto(f"{site}/wars/1/#turn-2")
        expect(page.locator("#turn-2")).to_be_in_viewport(**SOON)
        war.mira.character.key = "Myra"
        expect(page.locator("#field")).to_contain_text("Myra", **SOON)
        expect(page.locator(".chapter").first).to_have_id("turn-2")
        page.get_by_role("link", name="Earlier turns").first.click()
        expect(page.locator("#challenge")).to_be_in_viewport(**SOON)


def test_a_page_keeps_its_view_at_the_end_and_old_links_find_the_moves(war, browser, site):
    war.to("spending")
    with visit(browser, f"{site}/wars/1/") as page:
        war.tomas.do("+war/concede/confirm")
        expect(page.locator(".standing")).to_have_text("Mira's side won.", **SOON)
        expect(page.locator("#chart")).to_be_visible()
        page.get_by_role("link", name="The story", exact=True).click()
        expect(page.locator("#stakes")).to_be_visible()
        war.mira.do("+war/epilogue She keeps the road.")
        expect(page.locator("#epilogues")).to_contain_text("She keeps the road.", **SOON)
        page.goto(f"{site}/wars/1/#contract")
        expect(page.locator("#contract")).to_be_in_viewport(**SOON)


def test_logging_in_and_out(war, browser, site, settings):
    settings.PARLEY_WEB_LOGIN_REQUIRED = True
    war.to("opening")
    with visit(browser, f"{site}/wars/1/") as page:
        page.get_by_label("Name").fill("Mira")
        page.get_by_label("Password").fill(PASSWORD)
        page.keyboard.press("Enter")
        expect(page.locator("h1")).to_have_text("The Salt Road", **SOON)
        other = page.context.new_page()
        other.goto(site)
        other.get_by_role("button", name="Log out").click()
        expect(other.locator("h1")).to_have_text("Log in", **SOON)
        expect(page.locator("h1")).to_have_text("Log in", **SOON)


def test_a_page_that_is_closed_to_its_reader_goes_without_waiting_for_the_next(
    war, browser, site, settings
):
    war.to("opening")
    with visit(browser, f"{site}/wars/1/") as page:
        page.route(page.url, never_loads)
        with page.expect_request(page.url):
            settings.PARLEY_WEB_LOGIN_REQUIRED = True
        expect(page.locator("html")).to_be_empty(**SOON)
        assert not page.title()


def test_every_page_fits_a_phone_and_names_its_pictures(cast, monkeypatch, browser, site):
    war, story = showcase.war(cast, monkeypatch), showcase.story(cast)
    war.tomas.character.key = story.bram.character.key = "Wolfeschlegelstein" * 6
    war.tomas.do(f"+war/act yourscore = {'a' * 900}")
    story.bram.do(f"+story/post {'b' * 280}")
    paths = ["/wars/1/", "/stories/1/", "/auth/login/", *(p for p in LISTS if p.endswith("/"))]
    paths += ["/wars/1/?view=story", "/stories/1/?view=story"]
    with visit(browser, site, viewport=PHONE) as page:
        for path in paths:
            page.goto(site + path)
            assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"], path
            unnamed = "svg:not([aria-label], [aria-hidden]), img:not([alt])"
            assert page.locator(unnamed).count() == 0


@pytest.mark.own_database
def test_a_host_game_gets_the_pages_and_keeps_its_home(browser):
    with HostGame() as game:
        mira, tomas = game.player("Mira"), game.player("Tomas")
        mira.cmd("+war/begin Tomas = The Salt Road")
        for line in ("accept Mira", "conflict The tolls.", "conditions No deaths.", "agree"):
            tomas.cmd(f"+war/{line}")
        mira.cmd("+war/agree")
        with visit(browser, f"{game.url}/wars/1/") as page:
            mira.cmd("+war/lowrisk using force = She storms the ford.")
            expect(page.locator("#turn-1")).to_contain_text("She storms the ford.", **SOON)
        with urllib.request.urlopen(game.url) as home:
            assert b"Welcome to Evennia" in home.read()
        assert "Traceback" not in game.log_text()


def test_the_exports_download_under_the_games_name(war, browser, site, client):
    war.to("opening").mira.do('+story/new ../Gérard’s "ford" 🔥')
    with visit(browser, site) as page:
        for game, name in (
            ("wars/1", "war-1-the-salt-road"),
            ("stories/1", "story-1-gérards-ford"),
        ):
            page.goto(f"{site}/{game}/")
            for label, form in (("Markdown", "md"), ("MediaWiki", "wiki"), ("JSON", "json")):
                with page.expect_download() as download:
                    page.get_by_role("link", name=label, exact=True).click()
                plain = client.get(f"/{game}.{form}")
                assert download.value.suggested_filename == f"{name}.{form}"
                assert download.value.path().read_bytes() == plain.content
                assert "Content-Disposition" not in plain
            with page.expect_download() as download:
                page.get_by_role("link", name="in Markdown").click()
            told = client.get(f"/{game}.md?view=story").content
            assert download.value.suggested_filename == f"{name}-story.md"
            assert download.value.path().read_bytes() == told
