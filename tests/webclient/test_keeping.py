"""Nothing written in the browser is lost or sent twice, against a real server."""

import copy
import json
import re

import pytest
from playwright.sync_api import expect

from tests.support.players import PASSWORD

from .browsing import PHONE, Webclient

pytestmark = pytest.mark.live

WORDS = "She holds the bridge, 100%alone.\n\nNobody passes."


class Cable:
    """The page's real websocket. It can be cut just before a form goes, or before its answer."""

    def __init__(self, page):
        self.cut_before, self.ends = None, ()
        page.route_web_socket("**", self._connect)

    def _connect(self, near):
        far = near.connect_to_server()
        self.ends = near, far
        near.on_message(lambda message: self._carry(message, far, "sending"))
        far.on_message(lambda message: self._carry(message, near, "answer"))

    def _carry(self, message, onward, leg):
        if self.cut_before == leg and json.loads(message)[0] == "parley_send":
            self.cut_before = None
            self.cut()
        else:
            onward.send(message)

    def cut(self):
        for end in self.ends:
            end.close(code=4000)  # Any code but the two of a deliberate close.


def begin_a_war(window, game, name):
    """Returns a function that counts how often some words are in the war's record."""
    window.sign_up(game, name)
    rival = game.player(f"{name}srival")
    number = re.search(r"War (\d+)", rival.cmd(f"+war/begin {name}"))[1]
    window.press("+war/accept")
    for line in ("+war/conflict = The tolls.", "+war/conditions = None die.", "+war/agree"):
        rival.cmd(line)
    window.press("+war/agree", "Turn 1 of 4 opens")
    return lambda words: window.page.request.get(f"{game.url}/wars/{number}.md").text().count(words)


def begin_a_pose(window, words=WORDS):
    window.visit("Record")
    window.hit(window.button("Write some of the scene"))
    box = window.form.get_by_label("What your character does")
    if words:
        box.fill(words)
    return box


def connected(window):
    expect(window.page.locator("#state")).to_have_text("Connected")


def test_a_dropped_websocket_loses_nothing_and_sends_nothing_twice(browser, live_game):
    with Webclient(browser) as mira:
        cable = Cable(mira.page)
        count = begin_a_war(mira, live_game, "Mira")
        box, send = begin_a_pose(mira), mira.form.get_by_role("button", name="Send")
        cable.cut()
        expect(mira.log).to_contain_text("The connection was lost")
        connected(mira)
        expect(box).to_have_value(WORDS)

        cable.cut_before = "sending"
        send.click()
        expect(mira.form).to_contain_text("It did not reach the game")
        expect(box).to_have_value(WORDS)
        assert count("Nobody passes.") == 0

        cable.cut_before = "answer"
        send.click()
        expect(mira.form).to_be_hidden()
        assert cable.cut_before is None
        assert count("Nobody passes.") == count("100%alone") == 1
        expect(begin_a_pose(mira, "")).to_have_value("")


def test_nor_does_a_server_that_restarts(browser, live_game):
    with Webclient(browser) as oren:
        count = begin_a_war(oren, live_game, "Oren")
        box, send = begin_a_pose(oren), oren.form.get_by_role("button", name="Send")
        live_game.kill_server()
        send.click()
        expect(send).to_have_text("Sending…")
        live_game.start()
        expect(oren.form).to_contain_text("It did not reach the game")
        live_game.reload()
        expect(box).to_have_value(WORDS)
        oren.submit()
        assert count("Nobody passes.") == 1


def test_a_form_whose_tab_closed_before_the_answer_is_not_sent_again(browser, live_game):
    with Webclient(browser) as sela:
        cable = Cable(sela.page)
        count = begin_a_war(sela, live_game, "Sela")
        begin_a_pose(sela)
        cable.cut, cable.cut_before = lambda: None, "answer"
        sela.page.evaluate("setInterval = () => {}")  # It is closed before it can ask again.
        sela.form.get_by_role("button", name="Send").click()
        expect(sela.log).to_contain_text("Sela writes")
        sela.page.reload()
        box = begin_a_pose(sela, "")
        expect(sela.form).to_contain_text("had reached the game")
        expect(box).to_have_value("")
        assert count("Nobody passes.") == 1


def log_in(window, name):
    window.page.get_by_label("Name").fill(name)
    window.page.get_by_label("Password").fill(PASSWORD)
    window.page.keyboard.press("Enter")
    expect(window.panel.locator(".who h2")).to_have_text(name)


def log_out(window):
    window.page.get_by_role("button", name="Log out").click()
    expect(window.page.locator("#sign-in")).to_be_visible()


def test_unsent_text_comes_back_for_its_account_and_no_other(browser, live_game):
    with Webclient(browser) as dara:
        page = dara.page
        begin_a_war(dara, live_game, "Dara")
        begin_a_pose(dara, "A zebra in a pose.")
        page.keyboard.press("Escape")
        dara.visit("Contract")
        dara.hit(dara.button("Amend the conflict"))
        page.locator("#text").fill("A zebra in the contract.")
        page.keyboard.press("Escape")
        dara.box.fill("say A zebra on the line.")
        log_out(dara)
        assert "zebra" not in page.evaluate("JSON.stringify(localStorage)").lower()

        log_in(dara, "Darasrival")
        expect(begin_a_pose(dara, "")).to_have_value("")
        expect(dara.box).to_have_value("")
        page.keyboard.press("Escape")
        log_out(dara)

        log_in(dara, "Dara")
        expect(dara.box).to_have_value("say A zebra on the line.")
        expect(begin_a_pose(dara, "")).to_have_value("A zebra in a pose.")
        page.keyboard.press("Escape")
        dara.visit("Contract")
        dara.hit(dara.button("Amend the conflict"))
        expect(page.locator("#text")).to_have_value("A zebra in the contract.")


def test_a_password_is_never_kept(browser, live_game):
    with Webclient(browser) as eli:
        eli.sign_up(live_game, "Eli")
        eli.type("look")
        eli.box.press_sequentially(f"@password {PASSWORD} = another-one")
        eli.page.reload()
        expect(eli.panel.locator(".who h2")).to_have_text("Eli")
        eli.visit("Sheet")
        expect(eli.box).to_have_value("")


def test_on_a_phone_replies_keep_their_shape_and_a_refused_line_comes_back(browser, live_game):
    with Webclient(browser, **PHONE) as finn:
        finn.sign_up(live_game, "Finn")
        finn.type("+sheet", "Resolve")
        latest = finn.page.locator("#latest")
        assert re.search(r"Force +Grace +Wits +Resolve *\n +5 +5 +5 +5", latest.inner_text())
        line = "+war/highrisk using force = A long paragraph."
        finn.type(line, "You are not in a war")
        expect(finn.box).to_have_value(line)

        name = "Bartholomew-of-the-Longer-Name"
        live_game.player(name).cmd("+war/begin Finn")
        finn.page.get_by_role("button", name="Terminal", exact=True).tap()
        accept = finn.log.get_by_role("button", name=f"+war/accept {name}").last
        place = accept.bounding_box()
        assert place["width"] > 300  # With its "Next: " it is more than a line.
        assert place["x"] + place["width"] < 390
        accept.tap()
        finn.reply("accepts")


def test_a_text_that_is_open_in_two_tabs_is_sent_once(browser, live_game):
    with Webclient(browser) as gale:
        count = begin_a_war(gale, live_game, "Gale")
        first, other = begin_a_pose(gale), copy.copy(gale)
        other.page = gale.context.new_page()
        for part in ("panel", "form", "log"):
            setattr(other, part, other.page.locator(f"#{part}"))
        other.filling = other.form
        other.page.goto(f"{live_game.url}/webclient/")
        second = begin_a_pose(other, "")
        expect(second).to_have_value(WORDS)
        other.submit()
        expect(first).to_have_value("")
        assert count("Nobody passes.") == 1
