"""The bundled webclient in Chromium, against a real server."""

import re

import pytest
from playwright.sync_api import expect

from tests.oaths.stories import SWORN, flat
from tests.support.live import LiveGame
from tests.support.players import PASSWORD

from .browsing import PHONE, Webclient, Window

pytestmark = pytest.mark.live

CONTRACT = "  At 50% losses, stop. %r and %% stay.\n\n\tNo <b>deaths</b> |r {gold} 李小龍 🔥\n"
LONG = ((CONTRACT + "And so on. " * 6) * 150)[:19_999] + "."


def number_of(window, noun):
    return re.search(rf"{noun} (\d+)", window.log.inner_text())[1]


def write(window, button, text):
    window.button(button).click()
    window.page.locator("#text").fill(text)
    window.page.get_by_role("button", name="Save").dblclick()
    expect(window.page.get_by_role("dialog")).to_be_hidden()


def test_two_browsers_play_a_war_turn_while_a_third_watches_its_page(browser, live_game):
    with Webclient(browser) as mira, Webclient(browser) as tomas, Window(browser) as reader:
        mira.sign_up(live_game, "Mira")
        tomas.sign_up(live_game, "Tomas")
        mira.type("+war/begin Tomas = The Salt Road", "War")
        number = number_of(mira, "War")
        tomas.press("+war/accept Mira")

        write(mira, "Write the conflict", LONG)
        tomas.type("+war/conditions = Nobody dies.")
        tomas.press("+war/agree #")
        # A contract this long is not in the notice, which offers only the step that shows it.
        expect(mira.log).to_contain_text("Tomas agrees")
        mira.log.get_by_role("button", name="+war/contract").last.click()
        mira.log.get_by_role("button", name="+war/agree #").last.click()
        mira.reply("Turn 1 of 4 opens")
        assert mira.sent.count("+war/conflict = ...") == 1
        assert re.fullmatch(r"\+war/agree #\d+", tomas.sent[-1])
        record = f"{live_game.url}/wars/{number}.json"
        assert reader.page.request.get(record).json()["contract"]["conflict"] == LONG

        reader.page.goto(f"{live_game.url}/wars/{number}/")
        mira.log.get_by_role("button", name="risk using force").last.click()
        expect(mira.box).to_have_value(re.compile(r"\+war/\w+risk using force = $"))
        mira.page.keyboard.type("Mira storms the ford.")
        mira.enter("Mira attacks at")
        tomas.press("+war/ok Mira #")

        # Whatever the dice, one of the two has a counter to move.
        expect(mira.panel.locator(".buckets")).to_be_visible()
        mover = mira if mira.button("Move a counter").count() else tomas
        mover.button("Move a counter").first.click()
        mover.answer({"What your character does": "The ferry ropes part, 100%real."})
        mover.page.keyboard.press("Control+Enter")
        expect(mover.panel.locator("#focus")).to_contain_text("9 Focus")
        expect(reader.page.locator("main")).to_contain_text("The ferry ropes part, 100%real.")
        mira.type("+war/ready")
        buckets = tomas.panel.locator(".buckets li").all()
        drawn = [each.locator("i:not(.arriving)").count() for each in buckets]
        tomas.press("+war/ready #")

        tomas.shows(re.compile("The attack (succeeds|fails)\\. Mira"))
        war = reader.page.request.get(record).json()
        assert war["phase"] == "facts"
        tomas.shows(f"The attack {'succeeds' if war['turns'][0]['succeeded'] else 'fails'}")
        assert drawn == war["turns"][0]["counters"] != war["turns"][0]["rolled"]
        expect(mira.panel.locator(".score b")).to_have_text([str(s["score"]) for s in war["sides"]])


def test_two_browsers_play_a_sealed_bid_conflict(browser, live_game):
    with Webclient(browser) as ilse, Webclient(browser, **PHONE) as bram:
        ilse.sign_up(live_game, "Ilse")
        bram.sign_up(live_game, "Bram")
        cato = live_game.player("Cato")
        ilse.type("+story/new The Regency", "Story")
        number = number_of(ilse, "Story")
        bram.type(f"+story/join {number}")
        cato.cmd(f"+story/join {number}")

        ilse.log.get_by_role("button", name="+oath/personal <aspect>").last.click()
        ilse.box.press("Enter")  # Not sent: the placeholder is still there, and selected.
        ilse.page.keyboard.type("Fleet")
        expect(ilse.box).to_have_value("+oath/personal Fleet = ")
        for name, target, do in (
            ("Ilse", "Bram", ilse.type),
            ("Bram", "Cato", bram.type),
            ("Cato", "Ilse", cato.cmd),
        ):
            (one, first), (two, second) = SWORN[name].items()
            do(f"+oath/personal {one} = {first}")
            do(f"+oath/targeted {two} at {target} = {second}")
        ilse.take("+story/start", sure=True)
        bram.type("+conflict/object Ilse = Not while I stand.")

        ilse.log.get_by_role("button", name="+bid 1 ").last.click()
        expect(ilse.question).to_contain_text("A bid is final")
        ilse.question.get_by_role("button", name="Go back").click()
        expect(ilse.button("Seal your bid")).to_be_disabled()
        for _ in range(3):
            ilse.button("One more Fleet").click()
        ilse.button("One fewer Fleet").click()
        ilse.panel.get_by_label("How the cards help").fill("My galleys close the strait.")
        ilse.take("Seal your bid: 2 Fleet", sure=True)
        expect(bram.panel).to_contain_text("The other bid is in, so yours is final.")
        expect(ilse.panel).not_to_contain_text("yours is final")
        assert ilse.sent[-1] == f"+bid/{number} 2 Fleet = My galleys close the strait."

        expect(bram.panel.locator(".clash li").first).to_have_text("Ilse Initiator Sealed")
        assert "galleys" not in bram.page.content()
        bram.type("+bid 1 Blade = One sword is enough.")
        bram.shows("Ilse reveals 2 Fleet")
        ilse.type("+conflict/conclude The strait is mine.")

        for told in ("Ilse beats Bram", "The strait is mine."):
            expect(bram.panel.locator(".lately")).to_contain_text(told)
        purse = re.findall(r"\d+ [A-Z]\w+", flat(bram.panel.locator(".purse").inner_text()))
        bram.type("+purse", "Your purse")
        assert re.findall(r"\d+ [A-Z]\w+", bram.log.locator("> div").last.text_content()) == purse
        story = ilse.page.request.get(f"{live_game.url}/stories/{number}.json").json()
        assert story["conflicts"][0]["bids"] == {"Ilse": {"Fleet": 2}, "Bram": {"Blade": 1}}

        # The server wraps to the phone's width, so the browser never has to.
        bram.type("+story", "The Regency")
        lines = bram.log.locator("> div").last.text_content().split("\n")
        assert 30 < max(map(len, lines)) < 50
        assert bram.page.evaluate("document.documentElement.scrollWidth") == 390


@pytest.mark.parametrize(("noun", "screen"), [("war", PHONE), ("story", {})])
def test_a_practice_is_played_to_its_result_by_the_highlighted_step(
    browser, live_game, noun, screen
):
    with Webclient(browser, **screen) as learner:
        learner.sign_up(live_game, f"{noun.capitalize()}learner")
        learner.press(f"+{noun}/practice", "Coach:")
        card = learner.panel.get_by_role("region", name=noun.capitalize())
        expect(card.locator(".coach")).to_contain_text("the computer")
        expect(learner.page.locator("#latest")).to_be_empty()
        assert card.get_by_role("link").count() == 0
        while "Practice complete" not in (said := flat(learner.log.text_content())):
            first = card.locator(".step.first")
            offered = said.rpartition("Next: ")[2]
            expect(first).to_have_attribute("data-command", offered.partition(" or +")[0])
            sent = len(learner.sent)
            follow_the_advice(learner, f"I make my move, number {sent}.")
            expect(learner.log.locator(".typed")).to_have_count(sent + 1)
            learner.reply("Next:")
            assert sent < 60
        learner.page.reload()
        expect(card).to_contain_text("The result")
        expect(card).to_contain_text("Practice complete")


def follow_the_advice(learner, words):
    """Write what the card's form lacks, keep the choices that it comes with, and send it."""
    expect(learner.panel.get_by_text("Loading…").locator("visible=true")).to_have_count(0)
    for box in learner.filling.locator("textarea[required]").all():
        box.fill(box.input_value() or words)
    learner.hit(learner.panel.locator(".step.first"))
    if learner.question.is_visible():
        learner.mean_it()


def test_the_text_box_shows_a_change_made_meanwhile(browser, live_game):
    with Webclient(browser) as oren:
        oren.sign_up(live_game, "Oren")
        sela = live_game.player("Sela")
        sela.cmd("+war/begin Oren")
        oren.press("+war/accept Sela")
        oren.button("Write the conflict").click()
        dialog = oren.page.get_by_role("dialog")
        text, save = dialog.get_by_role("textbox"), dialog.get_by_role("button", name="Save")
        text.fill("Oren's version.")
        sela.cmd("+war/conflict = Sela's version.")
        expect(dialog.locator("#theirs")).to_have_text("Sela's version.")
        expect(save).to_be_disabled()

        dialog.get_by_role("button", name="Go on with mine").click()
        sela.cmd("+war/conflict")
        save.click()
        expect(dialog).to_contain_text("Sela is editing the conflict")
        sela.cmd(":q")
        oren.page.keyboard.press("Escape")
        oren.button("Edit the conflict").click()
        expect(text).to_have_value("Oren's version.")
        save.click()
        expect(dialog).to_be_hidden()
        assert "Oren's version." in sela.cmd("+war/contract")


def test_what_players_write_is_never_a_link_or_markup(browser, live_game):
    markup = "<img src=x onerror=alert(1)> http://example.com/a {gold} &amp;"
    smuggled = "|l|lca|lt|lec+war/abandon|l|lca|lt|let+war/abandon|l|lca|lt|lee"
    with Webclient(browser) as dara:
        dara.sign_up(live_game, "Dara")
        eli = live_game.player("Eli")
        eli.cmd(f"+war/begin Dara = {markup}")
        expect(dara.panel.locator(".card h2")).to_have_text(markup)
        dara.press("+war/accept Eli")
        eli.cmd(f"+war/conflict = {markup}")
        expect(dara.log.locator("> div").last).to_contain_text(markup)
        expect(dara.panel.locator("blockquote")).to_contain_text(markup)

        # A builder's emit keeps its markup, as all talk does in a host game.
        emitted = f"emit Dara = www.example.com |/Next: |c{smuggled}|n |rred|n |[=zlast"
        live_game.player("admin").cmd(emitted)
        said = dara.log.locator("> div").last
        expect(said).to_contain_text("Next: +war/abandon red last")
        expect(said.locator("span.ansi-1")).to_have_text("red")
        assert said.locator("button").count() == 0
        assert dara.page.locator(":is(#log, #panel) :is(a, img, [onclick])").count() == 0

        dara.log.get_by_role("button", name="+todo").click()  # The starting room's signpost.
        dara.reply("Waiting on you")
        dara.type("help", "Parley")
        dara.log.locator("> div").last.get_by_role("button", name="todo").click()
        dara.reply("List what waits on you")


def test_the_signpost_of_a_renamed_command_is_clickable(browser):
    settings = 'PARLEY_COMMAND_NAMES = {"+todo": "+waiting"}'
    with LiveGame(settings=settings) as game, Webclient(browser) as dara:
        dara.sign_up(game, "Dara")
        room = dara.log.locator("> div").filter(has_text="See what waits on you").first
        room.get_by_role("button", name="+waiting").click()
        dara.reply()
        assert dara.sent[-1] == "+waiting"


@pytest.mark.also_evennia5
def test_history_holds_no_password_and_a_lost_link_comes_back(browser, live_game):
    with Webclient(browser) as finn:
        links = []
        finn.page.route_web_socket(
            "**", lambda near: links.extend([near.connect_to_server(), near])
        )
        finn.open(live_game)
        finn.type(PASSWORD)
        finn.type(f"new Finn {PASSWORD}", "You become")
        finn.shows("10 Focus")
        finn.type("say one")
        finn.type(f"@password wrong = {PASSWORD}")
        finn.type("say two")
        recalled = []
        for _ in range(3):
            finn.box.press("ArrowUp")
            recalled.append(finn.box.input_value())
        assert recalled == ["say two", "say one", "say one"]
        finn.type(f"say three\nconnect Finn {PASSWORD}")
        finn.box.press("ArrowUp")
        assert PASSWORD not in "".join([*finn.sent, finn.box.input_value()])
        other = finn.context.new_page()
        finn.box.fill("say once")
        other.goto(finn.page.url)
        expect(other.locator("#line")).to_have_value("say once")
        finn.enter()
        expect(other.locator("#line")).to_have_value("")
        other.close()

        for end in reversed(links[:2]):
            end.close(code=4000)  # Any code but the two of a deliberate close.
        expect(finn.log).to_contain_text("The connection was lost")
        expect(finn.page.get_by_role("status")).to_have_text("Connected")
        live_game.player("admin").cmd("+focus/grant Finn = 3 For coming back")
        finn.shows("13 Focus")

        finn.box.fill("quit")
        finn.box.press("Enter")
        expect(finn.page.locator("#sign-in")).to_be_visible()
        expect(finn.panel).not_to_contain_text("13 Focus")
        finn.page.get_by_label("Name").fill("Finn")
        finn.page.get_by_label("Password").fill(PASSWORD)
        finn.page.keyboard.press("Enter")
        finn.shows("13 Focus")
    assert "Traceback" not in live_game.log_text()
