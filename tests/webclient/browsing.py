"""Playing in a browser."""

import contextvars
import html
import json
import os
import re
import time
from urllib.parse import urlsplit

from playwright.sync_api import expect

from tests.support.players import PASSWORD

PATIENCE = 60_000  # milliseconds: the machine may be busy
DOUBLE_TAP = 0.45  # seconds
PHONE = {"viewport": {"width": 390, "height": 780}, "has_touch": True, "is_mobile": True}
OPEN_MORE = """new MutationObserver(() => {
    document.querySelector('.more:not([open])')?.setAttribute('open', '');
}).observe(document, {childList: true, subtree: true})"""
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
    """The bundled game's webclient. A card's More is kept open, unless it is left `as_shipped`."""

    def __init__(self, browser, *, as_shipped=False, **options):
        super().__init__(browser, **options)
        if not as_shipped:
            self.page.add_init_script(OPEN_MORE)
        self.box = self.page.get_by_role("textbox", name="Command")
        self.log = self.page.locator("#log")
        self.panel = self.page.locator("#panel")
        self.form = self.page.locator("#form")
        #: The form in the dialog if that is open, and otherwise the one on the card.
        self.filling = self.page.locator("#form[open], body:not(:has(#form[open])) #panel .filling")
        self.question = self.page.get_by_role("alertdialog")
        self.touch = options.get("has_touch", False)
        self._tapped = 0

    def open(self, game):
        self.page.goto(f"{game.url}/webclient/")
        expect(self.page.locator("#sign-in")).to_be_visible()

    def sign_up(self, game, name):
        self.open(game)
        self.page.get_by_label("Name").fill(name)
        self.page.get_by_label("Password").fill(PASSWORD)
        self.page.get_by_role("button", name="New player").click()
        expect(self.panel.locator(".who h2")).to_have_text(name)
        expect(self.page.locator("#account")).to_have_text(name)  # The website knows them too.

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
        """A button of the panel, by the start of its label or of its command."""
        if name.startswith("+"):
            return self.panel.locator(f"[data-command^={json.dumps(name)}]:visible")
        return self.panel.get_by_role("button", name=re.compile(f"^{re.escape(name)}"))

    def press(self, name, until=None):
        """Press a button of the panel that sends a command, and wait for the reply."""
        self.hit(self.button(name))
        self.reply(until)

    def hit(self, control):
        if not self.touch:
            control.click()
            return
        # Two quick taps may count as a double tap, whose second half the page ignores.
        self.page.wait_for_timeout(max(0, 1000 * (self._tapped + DOUBLE_TAP - time.monotonic())))
        control.tap()
        self._tapped = time.monotonic()

    def answer(self, answers):
        """Fill in the open form. Each key begins a label, and each answer to a choice does too."""
        for label, answer in answers.items():
            begins = re.compile(f"^{re.escape(label)}")
            field = self.filling.locator(".field").filter(has_text=begins)
            if field.evaluate("field => field.tagName") == "FIELDSET":
                self.hit(field.get_by_role("radio", name=re.compile(f"^{re.escape(answer)}")).first)
            else:
                field.locator("input, textarea").fill(answer)

    def submit(self, *, sure=False):
        """Send the open form, and wait until the game has taken it."""
        sent = len(self.sent)
        expect(self.filling.get_by_text("Loading…").locator("visible=true")).to_have_count(0)
        self.hit(self.filling.locator("footer button").last)
        if sure:
            self.mean_it()
        refusal = self.page.locator(".filling .fault:not(:empty)")
        taken = self.page.locator("body:not(:has(#form[open])) #log .typed").nth(sent)
        expect(taken.or_(refusal).first).to_be_attached()
        expect(self.page.get_by_role("button", name="Sending…")).to_have_count(0)
        assert not refusal.count(), refusal.text_content()

    def begin(self, name):
        """Press a step's button, unless its form is on the card already."""
        if not self.button(name).first.evaluate("button => button.closest('.filling') !== null"):
            self.hit(self.button(name).first)

    def mean_it(self):
        self.hit(self.question.get_by_role("button", name="Yes"))

    def take(self, name, answers=None, *, sure=False):
        """Take a step by its button, its form if given `answers`, and its question if `sure`."""
        sent = len(self.sent)
        if answers is None:
            self.hit(self.button(name).first)
            if sure:
                self.mean_it()
        else:
            self.begin(name)
            self.answer(answers)
            self.submit(sure=sure)
        expect(self.log.locator(".typed")).to_have_count(sent + 1)
        self.reply()

    def visit(self, name):
        """Open one of the panel's pages."""
        if not self.button(name).count():
            self.hit(self.button("Back" if self.button("Back").count() else "Games"))
        self.hit(self.button(name).first)
        expect(self.page.locator("#page-body section").first).to_be_visible()

    def shows(self, text):
        expect(self.panel).to_contain_text(text)

    @property
    def sent(self):
        return self.log.locator(".typed").all_text_contents()


class PlayingPage(Webclient):
    """A host game's /parley/play/."""

    def leave_loopback(self, route):
        """The host's own pages ask other sites for Bootstrap, and do without."""
        route.abort()

    def log_in(self, name):
        """On the host's login page."""
        self.page.locator("#id_username").fill(name)
        self.page.locator("#id_password").fill(PASSWORD)
        self.page.get_by_role("button", name="Login").click()
        expect(self.page.locator("#account")).to_have_text(name)
        self.faults.clear()

    def picture(self, name):
        if folder := os.environ.get("PARLEY_TEST_SHOTS"):
            self.page.screenshot(path=f"{folder}/host-{name}.png")


class Relayed(Webclient):
    """The webclient of a player in the test's own game, where dice and clocks can be set.

    The test stands in for the Portal. `outgoing` may drop what the page sends, and `incoming`
    what it is sent.
    """

    def __init__(self, browser, site, player, **options):
        super().__init__(browser, **options)
        self.player, self.socket = player, None
        self.outgoing = self.incoming = lambda name, kwargs: True
        # Playwright calls back in a context of its own, which has no link to the database.
        self._context = contextvars.copy_context()
        self.page.route_web_socket("**", self._connected)
        player.heard()
        self._told = len(player.oob)
        self.page.goto(f"{site}/webclient/")
        expect(self.panel.locator(".who h2")).to_have_text(player.name)

    def _connected(self, socket):
        self.socket = socket
        socket.on_message(lambda message: self._context.copy().run(self._pass_on, message))
        socket.send(json.dumps(["text", ["Welcome."], {}]))

    def _pass_on(self, message):
        name, args, kwargs = json.loads(message)
        if name.startswith(("parley_", "text")) and self.outgoing(name, kwargs):
            self.refresh(self.player.send(name, *args, **kwargs))

    def refresh(self, said=""):
        """Pass on what the game has sent since, as after another player's move."""
        said += self.player.heard()
        texts = [("text", [html.escape(said)], {})] * bool(said)
        messages, self._told = self.player.oob[self._told :], len(self.player.oob)
        for name, args, kwargs in (*texts, *messages):
            if self.incoming(name, kwargs):
                self.socket.send(json.dumps([name, args, kwargs]))
