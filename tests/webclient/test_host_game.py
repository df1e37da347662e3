"""A stock host game: Evennia's own webclient, Parley's playing page, pastes and GMCP."""

import json
import os
import re

import pytest
from playwright.sync_api import expect

from tests.support import npm
from tests.support.gmcp import GmcpClient, assert_each_is_heard_in_a_rush
from tests.support.host import HostGame
from tests.support.players import PASSWORD

from .browsing import PHONE, PlayingPage, Window

pytestmark = [pytest.mark.live, pytest.mark.own_database, pytest.mark.also_evennia5]

#: What the stock webclient asks its CDNs for: each package, and the folders that hold its files.
PACKAGES = {
    "jquery@3.2.1": ["dist"],
    "bootstrap@4.0.0-beta": ["dist/css", "dist/js"],
    "popper.js@1.11.0": ["dist/umd"],
    "golden-layout@1.5.9": ["dist", "src/css"],
    "favico.js@0.3.10": ["."],
}
SETTINGS = """
from evennia.settings_default import MAX_COMMAND_RATE, MAX_CONNECTION_RATE
TELNET_OOB_ENABLED = True
PORTAL_SESSION_HANDLER_CLASS = "server.conf.handler.Censor"
"""
HANDLER = """
from evennia.server.portal.portalsessionhandler import PortalSessionHandler

class Censor(PortalSessionHandler):
    def data_in(self, session, **message):
        if isinstance(message.get("text"), bytes):
            message["text"] = message["text"].replace(b"Darn", b"Bother")
        super().data_in(session, **message)
"""


@pytest.fixture(scope="module")
def host():
    with HostGame(SETTINGS, start=False) as game:
        (game.dir / "server/conf/handler.py").write_text(HANDLER)
        game.start()
        yield game
        log = game.log_text()  # Evennia 6 logs one for each login that finds no character.
        assert log.count("Traceback") == log.count("Error during auto-puppet"), log


@pytest.fixture
def cdn(tmp_path):
    """Copies of the stock webclient's libraries, by file name."""
    modules = npm.install(tmp_path, *PACKAGES)
    return {
        file.name: file
        for package, folders in PACKAGES.items()
        for folder in folders
        for file in (modules / package.partition("@")[0] / folder).iterdir()
    }


class StockWebclient(Window):
    def __init__(self, browser, cdn):
        super().__init__(browser)
        self.cdn = cdn
        self.received = set()
        self.page.on("websocket", lambda socket: socket.on("framereceived", self._note))
        self.text = self.page.locator("body")

    def _note(self, frame):
        self.received.add(json.loads(frame)[0])

    def leave_loopback(self, route):
        if "fonts.googleapis.com" in route.request.url:
            route.fulfill(body="", content_type="text/css")
            return
        copy = self.cdn[route.request.url.rpartition("/")[2].replace("jquery-3.2.1", "jquery")]
        route.fulfill(path=copy, headers={"Access-Control-Allow-Origin": "*"})

    def type(self, line, until):
        box = self.page.locator(".inputfield:visible")
        box.fill(line)
        box.press("Enter")
        expect(self.text).to_contain_text(until)


def test_the_commands_work_in_the_stock_webclient(browser, cdn, host):
    host.player("Mira").close()
    tomas = host.player("Tomas")
    with StockWebclient(browser, cdn) as mira:
        mira.page.goto(f"{host.url}/webclient/")
        expect(mira.text).to_contain_text("connect <username>")
        mira.type(f"connect Mira {PASSWORD}", "You become Mira")
        tomas.cmd("+war/begin Mira = The Salt Road")
        mira.page.get_by_role("link", name="+war/accept Tomas").click()
        mira.type("+war/conflict = Hold <the tower> at 50%.", "Hold <the tower> at 50%.")
        tomas.cmd("+war/conditions = Nobody dies.")
        tomas.cmd("+war/agree")
        mira.type("+war/agree", "Turn 1 of 4 opens")
        tomas.cmd("+war/medrisk using force = Across the ford.")
        mira.page.get_by_role("link", name="+war/ok Tomas #").click()
        expect(mira.text).to_contain_text("as it stands")
        mira.type("+story/new The Regency", "Story 1")
        expect(mira.text).not_to_contain_text("Unhandled event")
    assert {"text"} <= mira.received <= {"text", "logged_in", "webclient_options", "is_typing"}
    assert "Input command not recognized" not in host.log_text()


def test_a_telnet_client_gets_the_panel_over_gmcp_even_after_a_reload(host):
    host.player("Oren").close()
    host.player("Sela").close()
    with GmcpClient(host) as oren, GmcpClient(host) as sela:
        oren.gmcp("Parley.Panel")
        assert [panel["character"] for panel in oren.received()] == [None]
        oren.login("Oren", PASSWORD)
        sela.login("Sela", PASSWORD)
        sela.cmd("+war/begin Oren = Gérard’s ford 🔥")
        (war,) = oren.received()[-1]["wars"]
        assert war["title"] == "Gérard’s ford 🔥"

        host.evennia("reload")
        oren.expect("Server restarted", timeout=120)
        oren.cmd(war["steps"][0]["command"])
        conflict = oren.received()[-1]["wars"][0]["texts"][0]
        text = ("50%r " * 7 + "50%r\n") * 499 + "Done." * 8
        sent = {"war": war["number"], "section": "conflict", "stamp": conflict["stamp"]}
        oren.gmcp(f"Parley.Write {json.dumps({**sent, 'text': text})}")
        assert oren.received("Parley.Write") == [{"result": "saved"}]
        panels = oren.received()
        assert panels[-1]["wars"][0]["texts"][0]["text"] == text

        oren.gmcp('Parley.Panel {"on": false}')
        oren.cmd("+war/abandon")
        assert oren.received() == panels
        assert sela.received() == []


def test_a_paste_is_whole_and_passes_through_the_hosts_own_handler(host):
    ilse, bram = host.player("Ilse"), host.player("Bram")
    ilse.cmd("+war/begin Bram")
    bram.cmd("+war/accept")
    ilse.send("\r\n".join(["+war/conditions", *(f"Darn {line}." for line in range(150)), ":wq"]))
    assert "Ilse writes the conditions" in ilse.sync()
    bram.sync()
    kept = re.findall(r"Bother\s+(\d+)", bram.cmd("+war/contract"))
    assert kept == [str(line) for line in range(150)]


def test_clients_that_connect_together_keep_their_first_gmcp_message(host):
    assert_each_is_heard_in_a_rush(host)


def test_join_leads_through_the_hosts_login_to_the_form_and_out_by_its_logout(browser, host):
    host.player("Cato").close()
    dara = host.player("Dara")
    number = re.search(r"Story (\d+)", dara.cmd("+story/new The Harbour"))[1]
    with PlayingPage(browser) as cato:
        page = cato.page
        page.goto(f"{host.url}/stories/{number}/")
        page.get_by_role("link", name="Join this story").click()
        expect(page).to_have_url(re.compile("/auth/login/"))
        cato.log_in("Cato")
        expect(page.locator("#page")).to_contain_text("The Harbour")
        cato.picture("join")
        cato.press("+story/join")
        assert "Cato" in dara.sync()

        page.reload()
        cato.shows("The Harbour")
        cato.picture("desktop")
        cato.type("quit")
        expect(page.locator("#state")).to_have_text("Disconnected")
        page.get_by_role("button", name="Reconnect").click()
        expect(cato.log).to_contain_text(re.compile(r"^(?!.*quit).*You become Cato", re.DOTALL))

        assert cato.faults == []
        page.get_by_role("button", name="Log out").click()
        expect(page).to_have_url(re.compile("/auth/logout/"))
        page.goto(f"{host.url}/parley/play/#/stories/{number}/oaths")
        expect(page).to_have_url(re.compile("/auth/login/"))
        cato.log_in("Cato")
        expect(page.locator("#page-title")).to_have_text("The Oaths")


def test_a_phone_finds_its_way_in_with_no_character_or_out_of_character(browser, host):
    host.player("Eli").close()
    host.player("admin").cmd("py self.search('Eli', global_search=True).delete()")
    with PlayingPage(browser, **PHONE) as eli:
        eli.page.goto(f"{host.url}/parley/play/")
        eli.log_in("Eli")
        eli.page.get_by_label("Call your character").fill("Elias")
        eli.picture("no-character")
        eli.hit(eli.page.get_by_role("button", name="Make the character"))
        expect(eli.panel.locator(".who h2")).to_have_text("Elias")
        eli.picture("phone")
        eli.type("ooc")
        eli.hit(eli.page.get_by_role("button", name="Play as Elias"))
        expect(eli.panel.locator(".who h2")).to_have_text("Elias")
        assert eli.page.evaluate("document.documentElement.scrollWidth") <= 390


def test_a_browser_drops_the_scripts_and_styles_that_an_upgrade_replaced(browser, host):
    host.player("Fay").close()
    served = host.dir / "server/.static/parley"
    for file in served.rglob("*"):
        os.utime(file, (10**9, 10**9))  # A browser keeps a file for a tenth of its age.
    with PlayingPage(browser) as fay:
        fay.page.goto(f"{host.url}/parley/play/")
        fay.log_in("Fay")
        login = fay.context.storage_state()
    # A context with no routes, since Playwright turns the cache off for those.
    with browser.new_context(storage_state=login) as context:
        page = context.new_page()
        page.goto(f"{host.url}/parley/play/")
        with (served / "webclient/dom.js").open("a") as module:
            module.write('\ndocument.body.dataset.release = "new";')
        with (served / "theme.css").open("a") as style:
            style.write("\nbody { --release: new; }")
        page.reload()
        expect(page.locator("body")).to_have_attribute("data-release", "new")
        expect(page.locator("body")).to_have_css("--release", "new")
