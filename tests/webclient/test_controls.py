"""The card's own controls, the questions asked first, and playing by keyboard."""

import re

import pytest
from playwright.sync_api import expect

from tests.oaths.stories import Story
from tests.support import axe

from .browsing import PHONE, Relayed

pytestmark = pytest.mark.live


@pytest.fixture
def story(cast):
    story = Story(cast, Ilse="4 Fleet, 3 Faith", Bram="4 Blade")
    story.open()
    return story


def test_enter_in_a_bids_description_is_a_new_line_and_the_bid_asks_first(story, browser, site):
    story.ilse.do("+bid 1 Fleet")
    with Relayed(browser, site, story.bram) as bram:
        box = bram.panel.get_by_label("How the cards help")
        box.press_sequentially("One.\nTwo.")
        expect(box).to_have_value("One.\nTwo.")
        bram.button("Seal your bid: none").dblclick()
        expect(bram.question).to_contain_text("Seal your bid: none?")
        bram.page.keyboard.press("Escape")
        bram.button("Seal your bid: none").press("Enter")
        bram.page.keyboard.press("Enter")  # The focus is on Go back.
        expect(bram.question).to_be_hidden()
        assert bram.sent == []
        bram.page.reload()
        expect(box).to_have_value("One.\nTwo.")


def test_the_picker_shows_a_bid_that_was_typed(story, browser, site):
    with Relayed(browser, site, story.ilse) as ilse:
        ilse.button("One more Faith").click()
        ilse.type("+bid 3 Fleet = Ships.")
        ilse.begin("Change your bid")
        expect(ilse.filling.get_by_label("How the cards help")).to_have_value("Ships.")
        ilse.filling.get_by_role("button", name="One more Fleet, 3 picked").click()
        expect(ilse.filling).to_contain_text("Change your bid to 4 Fleet")
        ilse.submit(sure=True)
    me = story.view(story.ilse).me
    assert (me.bid, me.description) == ({"Fleet": 4}, "Ships.")


def test_a_long_name_leaves_the_picker_on_the_screen(story, browser, site):
    story.bram.character.key = "Bartholomew" * 6
    story.bram.do("+story/chat Renamed.")
    with Relayed(browser, site, story.ilse, **PHONE) as ilse:
        ilse.shows("BartholomewBartholomew")
        for button in ilse.button("One more").all():
            box = button.bounding_box()
            assert box["x"] + box["width"] < 390


def test_a_double_click_sends_once(scene, browser, site):
    with Relayed(browser, site, scene.to("spending").mira) as mira:
        mira.button("Move a counter into your score").click()
        mira.answer({"What your character does": "Onward."})
        mira.filling.get_by_role("button", name="Spend 1 of").dblclick()
        mira.reply()
        mira.button("+war/ready").dblclick()
        expect(mira.button("+war/ready")).to_have_count(0)
        assert [line.split()[0] for line in mira.sent] == ["+war/act/1", "+war/ready"]
    assert scene.focus(scene.mira) == 9


def test_a_refused_act_keeps_its_words_and_says_why(scene, browser, site, settings):
    settings.PARLEY_STATEMENT_LENGTH = 100
    with Relayed(browser, site, scene.to("spending").mira) as mira:
        mira.button("Move a counter into your score").click()
        box = mira.filling.get_by_label("What your character does")
        box.fill("Onward. " * 20)
        expect(mira.filling).to_contain_text("160 of 100 characters")
        box.press("Control+Enter")
        expect(mira.filling.get_by_role("alert")).to_contain_text("100")
        mira.page.reload()
        mira.button("Move a counter into your score").click()
        expect(box).to_have_value("Onward. " * 20)


def test_a_form_counts_lines_once_they_run_short(scene, browser, site):
    with Relayed(browser, site, scene.to("spending").mira) as mira:
        mira.button("Move a counter into your score").click()
        mira.answer({"What your character does": "On.\n" * 101})
        expect(mira.filling).to_contain_text("101 of 100 lines")
        mira.page.keyboard.press("Control+Enter")
        expect(mira.filling.get_by_role("alert")).to_contain_text("101 lines")


def test_the_odds_follow_the_choice_of_stat_and_item(scene, browser, site):
    scene.mira.do("+sheet/set force=9, wits=1")
    scene.mira.do("+sheet/item Sabre = Sharp.")
    with Relayed(browser, site, scene.to("opening").mira) as mira:
        for answers, using in (
            ({}, "force"),
            ({"Stat": "Wits", "Item": "Sabre"}, "wits and sabre"),
        ):
            mira.answer(answers)
            chance = re.search(r"high +([\d.]+)%", scene.mira.do(f"+war/odds using {using}"))[1]
            expect(mira.filling.locator("label", has_text="High")).to_contain_text(
                f"{float(chance):.0f}%"
            )


def test_a_chosen_fact_is_followed_when_it_is_renumbered(scene, browser, site):
    scene.to("facts").mira.do("+war/addfact The gate burns.")
    scene.tomas.do("+war/addfact The well is dry.")
    with Relayed(browser, site, scene.mira) as mira:
        mira.button("Strike a fact").click()
        mira.answer({"Fact": "2."})
        scene.tomas.do("+war/strike 1")
        mira.refresh()
        expect(mira.form.get_by_role("radio", name="1. Tomas")).to_be_checked()
        mira.submit(sure=True)
    assert "The well is dry." not in scene.mira.do("+war")


def test_the_websites_join_opens_that_game(scene, browser, site):
    with Relayed(browser, site, scene.to("opening").cast("Zed")) as zed:
        zed.page.goto(f"{site}/wars/1/")
        zed.page.get_by_role("link", name="Join").click()
        expect(zed.button("Set up your sheet")).to_be_visible()
        zed.take("Join Tomas's side")
    assert scene.members["Zed"] == 1


def tab_to(window, name):
    """Press Tab until the focus is on a control whose label begins so, and is ready."""
    label = "(e = document.activeElement) => e.ariaLabel ?? (e.labels?.[0] ?? e).innerText"
    for _ in range(60):
        if window.page.evaluate(f"({label})()").startswith(name):
            expect(window.page.locator(":focus")).to_be_enabled()
            return
        window.page.keyboard.press("Tab")
    pytest.fail(f"The keyboard can't reach {name}.")


def test_a_turn_can_be_played_by_keyboard_alone(scene, browser, site):
    with Relayed(browser, site, scene.to("opening").mira) as mira:
        keys = mira.page.keyboard

        def press(name):
            tab_to(mira, name)
            keys.press("Enter")

        def theirs(line):
            scene.tomas.do(line)
            mira.refresh()

        expect(mira.filling.get_by_role("radio", name="Low")).to_be_attached()
        tab_to(mira, ("Low", "Medium", "High"))
        while not mira.filling.get_by_role("radio", name="Low").is_checked():
            keys.press("ArrowUp")
        for words in ("Go.", "We cross.", "We sink."):
            keys.press("Tab")
            keys.type(words)
        press("Declare")
        mira.reply("low risk")
        expect(mira.panel.locator(":focus")).to_be_attached()
        theirs("+war/ok")
        press("Move a counter into your facts")
        tab_to(mira, "What your character does")
        keys.type("Onward.")
        press("Spend 1 of")
        mira.reply("Onward.")
        press("Say that you are ready")
        mira.reply("ready")
        theirs("+war/ready")
        press("Name a fact")
        tab_to(mira, "What is now true")
        keys.type("The gate burns.")
        assert axe.serious(mira.page) == []
        keys.press("Control+Enter")
        expect(mira.panel.locator(".signing")).to_contain_text("The gate burns.")
        press("Agree to the facts")
        mira.reply("agrees")
        theirs("+war/continue")
    assert scene.turn.number == 2


def test_a_text_that_a_page_has_cut_opens_in_place(cast, browser, site):
    mira = cast("Mira")
    for number in range(8):
        mira.do(f"+token/write Salt = {'The river runs on. ' * 200}The end of {number}.")
    with Relayed(browser, site, mira) as client:
        client.visit("Sheet")
        expect(client.button("Read the rest")).to_have_count(8)
        client.button("Read the rest").nth(2).click()
        client.shows("The end of 2.")
        expect(client.button("Read the rest")).to_have_count(7)
        expect(client.panel.locator("p.prose:focus")).to_contain_text("The end of 2.")
