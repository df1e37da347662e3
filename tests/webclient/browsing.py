"""Playing in a browser."""

import json
from urllib.parse import urlsplit

from playwright.sync_api import expect

from tests.support.players import PASSWORD

from . import panels

PATIENCE = 60_000  # milliseconds: the machine may be busy
PHONE = {"viewport": {"width": 390, "height": 780}, "has_touch": True, "is_mobile": True}
expect.set_options(timeout=PATIENCE)


class Window:
    """A browser with its own cookies. `faults` lists its errors and its requests to the outside."""

    def __init__(self, browser, **options):
        self.faults = []
        self.context = browser.new_context(**options)
        self.context.set_default_timeout(PATIENCE)
        self.context.route(lambda url: not _local(url), self.leave_loopback)
        page = self.page = self.context.new_page()
        page.on("console", lambda said: said.type == "error" and self.faults.append(said.text))
        page.on("pageerror", lambda error: self.faults.append(str(error)))
        page.on("websocket", lambda socket: _local(socket.url) or self.faults.append(socket.url))

    def leave_loopback(self, route):
        self.faults.append(route.request.url)
        route.abort()

    def __enter__(self):
        return self

    def __exit__(self, failure, *_):
        faults = list(self.faults)
        self.context.close()
        assert failure or not faults, faults


def _local(url):
    return urlsplit(url).hostname == "127.0.0.1"


class Webclient(Window):
    """The bundled game's webclient."""

    def __init__(self, browser, **options):
        super().__init__(browser, **options)
        self.box = self.page.get_by_role("textbox", name="Command")
        self.log = self.page.locator("#log")
        self.panel = self.page.locator("#panel")

    def open(self, game):
        self.page.goto(f"{game.url}/webclient/")
        expect(self.page.locator("#sign-in")).to_be_visible()

    def sign_up(self, game, name):
        self.open(game)
        self.page.get_by_label("Name").fill(name)
        self.page.get_by_label("Password").fill(PASSWORD)
        self.page.get_by_role("button", name="New player").click()
        expect(self.panel.locator(".who h2")).to_have_text(name)

    def type(self, line, until=None):
        """Type a line, and wait for a reply, or for one that holds `until`."""
        self.box.fill(line)
        self.enter(until)

    def enter(self, until=None):
        self.box.press("Enter")
        self.reply(until)

    def reply(self, until=None):
        """Wait for text that follows the last command sent."""
        after = self.log.locator(".typed:not(:has(~ .typed)) ~ div")
        expect(after.filter(has_text=until).first).to_be_attached()

    def button(self, name):
        return self.panel.get_by_role("button", name=name)

    def press(self, name, until=None):
        """Press a button of the panel that sends a command, and wait for the reply."""
        self.button(name).click()
        self.reply(until)

    def shows(self, text):
        expect(self.panel).to_contain_text(text)

    @property
    def sent(self):
        return self.log.locator(".typed").all_text_contents()


class Relayed(Webclient):
    """The webclient of a player in the test's own game, where dice and clocks can be set.

    The test stands in for the Portal, and passes on only commands and the panel's messages.
    """

    def __init__(self, browser, site, player, **options):
        super().__init__(browser, **options)
        self.player, sockets = player, []
        self.page.route_web_socket("**", lambda socket: sockets.append(socket))
        self.page.goto(f"{site}/webclient/")
        while not sockets:
            self.page.wait_for_timeout(20)
        (self.socket,) = sockets
        panels.subscribe(player)
        self.refresh()

    def refresh(self):
        self.socket.send(json.dumps(["parley_panel", [], panels.latest(self.player)]))
        expect(self.panel.locator(".who h2")).to_have_text(self.player.name)

    def relay(self):
        """Give the game the last command that the page sent."""
        expect(self.log.locator(".typed").last).to_be_attached()
        self.player.do(self.sent[-1])
        self.refresh()
