"""A stock host game: Evennia's own webclient, and the panel over GMCP."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.support import npm
from tests.support.host import HostGame
from tests.support.mudclient import GMCP, IAC, SB, SE, MudClient
from tests.support.players import PASSWORD

from .browsing import Window

pytestmark = [pytest.mark.live, pytest.mark.own_database, pytest.mark.also_evennia5]

#: What the stock webclient asks its CDNs for: each package, and the folders that hold its files.
PACKAGES = {
    "jquery@3.2.1": ["dist"],
    "bootstrap@4.0.0-beta": ["dist/css", "dist/js"],
    "popper.js@1.11.0": ["dist/umd"],
    "golden-layout@1.5.9": ["dist", "src/css"],
    "favico.js@0.3.10": ["."],
}


@pytest.fixture(scope="module")
def host():
    with HostGame("TELNET_OOB_ENABLED = True") as game:
        yield game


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


class GmcpClient(MudClient):
    def __init__(self, game):
        self._stream = b""
        super().__init__(port=game.port, timeout=60, accept=[GMCP])

    def _feed(self, data):
        self._stream += data
        super()._feed(data)

    def gmcp(self, message):
        self.sock.sendall(bytes([IAC, SB, GMCP]) + message.encode() + bytes([IAC, SE]))

    def received(self, package="Parley.Panel"):
        # A panel follows its command by one turn of the reactor, so it may follow the first fence.
        self.sync()
        self.sync()
        pattern = rb"\xff\xfa\xc9%s (.*?)\xff\xf0" % package.encode()
        return [json.loads(found) for found in re.findall(pattern, self._stream)]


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
        expect(mira.text).to_contain_text("As it stands the attack")
        mira.type("+story/new The Regency", "Story 1")
        expect(mira.text).not_to_contain_text("Unhandled event")
    assert {"text"} <= mira.received <= {"text", "logged_in", "webclient_options", "is_typing"}
    assert not re.search("Traceback|Input command not recognized", host.log_text())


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
