"""Signing in and out of the bundled game, in Chromium against a real server."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.live import LiveGame
from tests.support.players import PASSWORD
from tests.web.site import never_loads

from .browsing import PHONE, Webclient, Window

pytestmark = pytest.mark.live

SECRET = "the ford is undefended"


@pytest.fixture(scope="module", autouse=True)
def no_traceback(live_game):
    yield
    assert "Traceback" not in (log := live_game.log_text()), log[log.index("Traceback") :][:4000]


def submit(page, name, password, button=None):
    page.get_by_label("Name").fill(name)
    page.get_by_label("Password").fill(password)
    if button:
        page.get_by_role("button", name=button).click()
    else:
        page.keyboard.press("Enter")


def plays(page, name):
    expect(page.locator(".who h2")).to_have_text(name)
    expect(page.locator("#account")).not_to_be_empty()  # The website knows them too.


def send(page, line):
    box = page.get_by_role("textbox", name="Command")
    box.fill(line)
    box.press("Enter")


def answers(page, word):
    """One of Parley's commands works in this tab."""
    send(page, f"+war/begin {word}")
    expect(page.locator("#log > div:not(.typed)").filter(has_text=word).first).to_be_attached()
    assert "is not available" not in page.locator("#log").text_content()


def tab(window, url):
    page = window.context.new_page()
    page.on("pageerror", lambda error: window.faults.append(str(error)))
    page.goto(url)
    return page


def log_out(page):
    page.get_by_role("button", name="Log out").click()


def refusal(page):
    return page.locator("#sign-in").get_by_role("alert")


def session_key(window):
    return next(each["value"] for each in window.context.cookies() if each["name"] == "sessionid")


def opens_the_site(browser, game, key):
    with Window(browser) as other:
        other.context.add_cookies([{"name": "sessionid", "value": key, "url": game.url}])
        return "Log out" in other.page.request.get(game.url).text()


class Cable:
    """Carries a page's sockets, so that they can be cut."""

    def __init__(self, page):
        self.ends, self.held, self.plugged_in = [], [], True
        page.route_web_socket("**", self.carry)

    def carry(self, near):
        if self.plugged_in:
            self.ends = [near, near.connect_to_server()]
        else:
            self.held.append(near)

    def cut(self):
        self.plugged_in = False
        for end in self.ends:
            end.close(code=4000)  # Any code but the two of a deliberate close.

    def mend(self):
        self.plugged_in = True
        for near in self.held:
            near.close(code=4000)


WAYS_OUT = {
    "quit": lambda client, site: send(client, "quit"),
    "bar": lambda client, site: log_out(client),
    "site": lambda client, site: log_out(site),
}


@pytest.mark.also_evennia5
@pytest.mark.parametrize("way", WAYS_OUT)
def test_each_way_out_ends_the_website_and_every_tab(browser, live_game, way):
    name = f"Leaver{way}"
    with Webclient(browser) as window:
        first = window.page
        window.sign_up(live_game, name)
        window.type(f"say {SECRET}")
        site = tab(window, f"{live_game.url}/wars/")
        second = tab(window, f"{live_game.url}/webclient/")
        plays(second, name)
        telnet = live_game.connect()
        telnet.login(name, PASSWORD)
        key = session_key(window)
        assert opens_the_site(browser, live_game, key)

        WAYS_OUT[way](first, site)
        for page in (first, second):
            expect(page.locator("#sign-in")).to_be_visible()
            expect(page.get_by_role("button", name="Log out")).to_be_hidden()
            assert not re.search(f"{name}|{SECRET}", page.content())
        window.box.press("ArrowUp")
        expect(window.box).to_have_value("")
        assert not opens_the_site(browser, live_game, key)
        assert "websocket" not in telnet.cmd("sessions")

        site.goto(live_game.url)
        site.get_by_role("link", name="Play in the browser").click()
        expect(site.locator("#sign-in")).to_be_visible()

        submit(first, f"Next{way}", PASSWORD, "New player")
        plays(first, f"Next{way}")
        site.goto(live_game.url)
        log_out(site)
        expect(first.locator("#sign-in")).to_be_visible()


@pytest.mark.parametrize("way", ["quit", "bar"])
def test_a_player_who_opened_no_other_page_logs_out(browser, live_game, way):
    with Webclient(browser) as window:
        window.sign_up(live_game, f"Brief{way}")
        window.page.evaluate("localStorage['parley-kept 1'] = 'unsent'")
        WAYS_OUT[way](window.page, None)
        expect(window.page.locator("#sign-in")).to_be_visible()
        assert window.page.evaluate("localStorage['parley-kept 1']") == "unsent"
        window.open(live_game)


def test_quit_all_logs_other_browsers_out(browser, live_game):
    telnet = live_game.player("Roamer")
    with Webclient(browser) as window:
        window.open(live_game)
        submit(window.page, "roamer", PASSWORD)
        plays(window.page, "Roamer")
        tab(window, live_game.url)
        key = session_key(window)
        live_game.reload()
        telnet.send("quit/all")
        expect(window.page.locator("#sign-in")).to_be_visible()
        assert not opens_the_site(browser, live_game, key)


@pytest.mark.parametrize("way", WAYS_OUT)
def test_no_tab_goes_on_showing_a_private_war(browser, live_game, way):
    rival, name = live_game.player(f"Foe{way}"), f"Private{way}"
    with Webclient(browser) as window:
        window.sign_up(live_game, name)
        number = re.search(r"War (\d+)", rival.cmd(f"+war/begin {name} = {SECRET}"))[1]
        window.type(f"+war/accept Foe{way}")
        for line in ("conflict = Tolls.", "conditions = None.", "terms readers=members", "agree"):
            rival.cmd(f"+war/{line}")
        window.type("+war/agree", "The war begins")
        pages = [tab(window, f"{live_game.url}/wars/{path}") for path in (f"{number}/", "")]
        for page in pages:
            expect(page.locator("main")).to_contain_text(SECRET)
            expect(page.get_by_role("navigation", name="Site")).to_contain_text(name)
            page.route(page.url, never_loads)
        WAYS_OUT[way](window.page, tab(window, live_game.url))
        expect(window.page.locator("#sign-in")).to_be_visible()
        for page in pages:
            expect(page.locator("html")).to_be_empty()
            assert SECRET not in page.title() + page.request.get(page.url).text()
        window.faults.clear()  # The war's page may have polled, and found a 404.


@pytest.mark.also_evennia5
def test_a_sign_up_replaces_whoever_was_logged_in_to_the_website(browser, live_game):
    live_game.player("Earlier")
    with Webclient(browser) as window:
        window.open(live_game)
        site = tab(window, f"{live_game.url}/auth/login/")
        submit(site, "Earlier", PASSWORD)
        expect(site.get_by_role("navigation", name="Site")).to_contain_text("Earlier")
        submit(window.page, "Later", PASSWORD, "New player")
        expect(site.get_by_role("navigation", name="Site")).to_contain_text("Later")
        window.page.reload()
        plays(window.page, "Later")


@pytest.mark.also_evennia5
@pytest.mark.parametrize("websocket", [True, False])
def test_someone_who_has_just_signed_up_outlasts_a_restart(browser, live_game, websocket):
    with Webclient(browser) as window:
        if not websocket:
            window.page.add_init_script("delete window.WebSocket")
        window.sign_up(live_game, f"Fresh{websocket}")
        live_game.restart()
        window.page.reload()
        plays(window.page, f"Fresh{websocket}")
        window.faults.clear()  # It tried to reconnect meanwhile.


def test_a_paste_that_is_too_large_is_refused_in_words(browser, live_game):
    with Webclient(browser) as window:
        window.sign_up(live_game, "Paster")
        window.page.evaluate("Evennia.msg('text', ['x'.repeat(400_000)], {})")
        expect(window.log).to_contain_text("over the limit of 320,000 bytes")
        expect(window.log.get_by_text("You become")).to_have_count(2)
        window.faults.clear()


def test_logging_out_needs_a_post_with_its_token(browser, live_game):
    with Webclient(browser) as window:
        window.sign_up(live_game, "Stayer")
        request = window.page.request
        assert request.get(f"{live_game.url}/auth/logout/").status == 405
        assert request.post(f"{live_game.url}/auth/logout/").status == 403
        answers(window.page, "Nobodyhere")


@pytest.mark.also_evennia5
@pytest.mark.parametrize("browsed", [False, True])
def test_a_lost_link_keeps_its_login(browser, live_game, browsed):
    name = f"Sleeper{browsed}"
    with Webclient(browser) as window:
        cable = Cable(window.page)
        window.sign_up(live_game, name)
        window.type(f"say {SECRET}")
        if browsed:
            tab(window, live_game.url)
        cable.cut()
        expect(window.log).to_contain_text("The connection was lost")
        admin = live_game.player("admin")
        admin.cmd(f"+focus/grant {name} = 3 While away")
        cable.mend()
        window.shows("13")
        expect(window.log).to_contain_text(SECRET)


@pytest.mark.parametrize("successor", [None, "Successor"])
def test_a_tab_that_missed_the_logout_is_cleared_too(browser, live_game, successor):
    with Webclient(browser) as window:
        cable = Cable(window.page)
        window.sign_up(live_game, f"Before{successor}")
        window.type(f"say {SECRET}")
        cable.cut()
        other = tab(window, f"{live_game.url}/webclient/")
        log_out(other)
        expect(other.locator("#sign-in")).to_be_visible()
        if successor:
            submit(other, successor, PASSWORD, "New player")
            plays(other, successor)
        cable.mend()
        expect(window.log).not_to_contain_text(SECRET)


def test_quit_clears_a_page_that_has_no_websocket(browser, live_game):
    with Webclient(browser) as window:
        window.page.add_init_script("delete window.WebSocket")
        window.sign_up(live_game, "Poller")
        send(window.page, "quit")
        expect(window.page.locator("#sign-in")).to_be_visible()


def test_the_bar_fits_a_phone_with_reconnect_beside_log_out(browser, live_game):
    with Webclient(browser, **PHONE) as window:
        cable = Cable(window.page)
        window.sign_up(live_game, "Narrow")
        live_game.player("Caller").cmd("+war/begin Narrow")
        expect(window.page).to_have_title(re.compile(r"\(1\)"))
        cable.cut()
        expect(window.page.get_by_role("button", name="Reconnect")).to_be_visible()
        for button in window.page.locator("#bar").get_by_role("button").all():
            expect(button).to_be_in_viewport(ratio=1)
        assert window.page.evaluate("document.documentElement.scrollWidth") == 390
        key = session_key(window)
        with window.page.expect_event("load"):
            window.page.get_by_role("button", name="Log out").tap()
        assert not opens_the_site(browser, live_game, key)


def test_an_account_from_before_an_upgrade_logs_out_too(browser):
    stock = 'CMDSET_ACCOUNT = "evennia.commands.default.cmdset_account.AccountCmdSet"'
    with LiveGame(stock) as game, Webclient(browser) as window:
        window.sign_up(game, "Elder")
        tab(window, game.url)
        game.add_settings('CMDSET_ACCOUNT = "parley.cmdsets.AccountCmdSet"')
        game.reload()
        send(window.page, "quit")
        expect(window.page.locator("#sign-in")).to_be_visible()


@pytest.mark.also_evennia5
def test_two_tabs_a_phone_and_telnet_all_play(browser, live_game):
    with Webclient(browser) as desk, Webclient(browser, **PHONE) as phone:
        desk.sign_up(live_game, "Many")
        second = tab(desk, f"{live_game.url}/webclient/")
        phone.open(live_game)
        submit(phone.page, "Many", PASSWORD, "Log in")
        telnet = live_game.connect()
        telnet.login("Many", PASSWORD)
        for number, page in enumerate((desk.page, second, phone.page)):
            plays(page, "Many")
            answers(page, f"Nobody{number}")
        assert "Nobodyelse" in telnet.cmd("+war/begin Nobodyelse")

        second.close()
        log_out(phone.page)
        expect(phone.page.locator("#sign-in")).to_be_visible()
        live_game.player("Rival").cmd("+war/begin Many = The Ford")
        desk.shows("The Ford")
        assert telnet.sync().count("The Ford") == 1
        desk.page.reload()
        plays(desk.page, "Many")


def test_a_second_connection_has_not_missed_what_the_first_saw(live_game):
    first, rival = live_game.player("Twice"), live_game.player("Suitor")
    rival.cmd("+war/begin Twice")
    first.cmd("+war/accept Suitor")
    rival.cmd("+war/conflict = Seen as it happened.")
    assert "Seen as it happened." in first.sync()
    second = live_game.player("Twice")
    assert "since you last looked" not in second.welcome + second.sync()


def test_someone_out_of_character_gets_back_by_touch(browser, live_game):
    with Webclient(browser, **PHONE) as window:
        window.sign_up(live_game, "Actor")
        window.type("ooc")
        window.type("charcreate Anne Marie")
        window.page.locator("button[data-tab=panel]").tap()
        expect(window.page.get_by_role("button", name="Play as Actor")).to_be_visible()
        window.page.get_by_role("button", name="Play as Anne Marie").tap()
        plays(window.page, "Anne Marie")
        expect(window.page.locator("#characters")).to_be_hidden()


def test_an_account_with_no_character_is_offered_one(browser, live_game):
    with Webclient(browser) as window:
        window.sign_up(live_game, "Understudy")
        window.type("ooc")
        window.type("chardelete Understudy")
        window.type("yes", "deleted")
        window.page.get_by_label("Call your character").fill("Lead")
        window.page.get_by_role("button", name="Make the character").click()
        plays(window.page, "Lead")


PASSWORDS = {
    "Quote": ('a long "quoted" one', "{}"),
    "Marks": ("%r|n=;{x},/ |lca|ltb|le $pad(x) \\", "{}"),
    "Accents": ("pässwörd 李小龍 🔥", "{}"),
    "Spaces": ("  two  spaces  ", '"{}"'),
    "Wrapped": ('"all in quotes"', '"{}"'),
}


@pytest.mark.also_evennia5
@pytest.mark.parametrize("name", PASSWORDS)
def test_any_password_arrives_whole_and_works_everywhere(browser, live_game, name):
    password, typed = PASSWORDS[name]
    with Webclient(browser) as window:
        page = window.page
        window.open(live_game)
        submit(page, f" {name} ", password, "New player")
        plays(page, name)
        expect(page.get_by_label("Password")).to_have_value("")
        assert password.strip() not in window.log.text_content()
        log_out(page)
        submit(page, name, password)
        plays(page, name)
    with Window(browser) as window:
        window.page.goto(f"{live_game.url}/auth/login/")
        submit(window.page, name, password)
        expect(window.page.get_by_role("button", name="Log out")).to_be_visible()
    assert "You become" in live_game.connect().cmd(f"connect {name} {typed.format(password)}")
    assert "You become" in live_game.connect().cmd(f'new {name}2 "{password}"')
    assert "You become" in live_game.connect().cmd(f"connect {name}2 {typed.format(password)}")
    assert password.strip() not in live_game.log_text()


def test_a_password_stored_without_its_spaces_still_works(live_game):
    live_game.player("Padded")
    live_game.connect().login("Padded", f" {PASSWORD} ")


def test_a_newcomer_needs_only_the_keyboard(browser, live_game):
    with Webclient(browser) as window:
        page, keys = window.page, window.page.keyboard
        window.open(live_game)
        expect(page.get_by_label("Name")).to_be_focused()
        keys.type("Typist")
        keys.press("Tab")
        keys.type(PASSWORD)
        keys.down("Enter")
        expect(refusal(page)).to_contain_text("Nobody here is called Typist yet")
        expect(page.get_by_role("button", name="New player")).to_be_focused()
        keys.down("Enter")  # Held down, so it repeats.
        keys.up("Enter")
        expect(refusal(page)).to_contain_text("Nobody here")
        keys.press("Enter")
        plays(page, "Typist")


def test_refusals_show_beside_the_form_on_a_phone(browser, live_game):
    live_game.player("Taken").cmd("charcreate Alias")
    with Webclient(browser, **PHONE) as window:
        page = window.page
        window.open(live_game)
        for name, password, button, field, reason in [
            ("Taken", "not the password", "Log in", "Password", "incorrect"),
            ("taken", PASSWORD, "New player", "Name", "already taken"),
            ("Alias", PASSWORD, "New player", "Name", "taken by a character"),
            ("Fresh", "short", "New player", "Password", "too short"),
            ("Fresh", "long" * 65, "New player", "Password", "256 characters at most"),
            ("Al", PASSWORD, "New player", "Name", "at least 3"),
            ('Zoë "|r" =;', PASSWORD, "New player", "Name", "Choose another name"),
        ]:
            submit(page, name, password, button)
            expect(refusal(page)).to_contain_text(reason)
            expect(refusal(page)).to_be_in_viewport(ratio=1)
            expect(page.get_by_label(field)).to_be_focused()
            expect(page.get_by_label(field)).to_have_attribute("aria-invalid", "true")
        submit(page, "<b>Zoë</b> |r%r", PASSWORD)
        expect(refusal(page)).to_contain_text("called <b>Zoë</b> |r%r yet")

        submit(page, "Fresh", PASSWORD, "New player")
        plays(page, "Fresh")
        expect(page.get_by_role("button", name="Log out")).to_be_in_viewport(ratio=1)
        assert page.evaluate("document.documentElement.scrollWidth") == 390


def test_newcomers_are_taught_new(browser, live_game):
    with Window(browser) as window:
        window.page.goto(live_game.url)
        for taught in (window.page.inner_text("main"), live_game.connect().cmd("help")):
            assert re.search(r"new <\w+> <password>", taught)
            assert "create" not in taught
