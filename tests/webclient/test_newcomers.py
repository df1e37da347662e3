"""Newcomers play a whole war and a whole story from sign-up, and never touch the command line.

axe-core checks each phase in light and dark. `PARLEY_TEST_SHOTS` names a folder for their pictures.
"""

import contextlib
import json
import os
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.oaths.stories import SWORN
from tests.support import axe

from .browsing import PHONE, Webclient

pytestmark = pytest.mark.live

SCREENS = {"desktop": {"viewport": {"width": 1280, "height": 860}}, "phone": PHONE}
WIDER_THAN_ITS_BOX = """() => [...document.querySelectorAll(
    'body, #bar, #panel, .card, dialog[open], .filling .body')]
    .filter(e => e.scrollWidth > e.clientWidth + 8)
    .map(e => e.id || e.className)"""


class Newcomer(Webclient):
    def __init__(self, browser, game, name, screen, seen):
        super().__init__(browser, as_shipped=True, **SCREENS[screen])
        self.name, self.screen, self.seen = name, screen, seen
        self.sign_up(game, name)
        self.box.evaluate("box => box.addEventListener('input', () => console.error('Typed.'))")

    def look(self, phase):
        if phase in self.seen:
            return
        self.seen.append(phase)
        expect(self.page.get_by_text("Loading…").locator("visible=true")).to_have_count(0)
        expect(self.panel.locator(".steps [aria-disabled]")).to_have_count(0)
        assert self.panel.locator(".step.first:visible").count() <= 1, phase
        assert self.panel.locator(".doing > .steps .step:not(.first)").count() <= 2, phase
        assert self.page.evaluate(WIDER_THAN_ITS_BOX) == [], phase
        assert axe.serious(self.page) == [], phase
        self.page.emulate_media(color_scheme="dark")
        assert axe.serious(self.page, rules=axe.COLOUR_RULES) == [], phase
        self.page.emulate_media(color_scheme="light")
        if folder := os.environ.get("PARLEY_TEST_SHOTS"):
            size = self.page.viewport_size
            hidden = self.panel.evaluate("panel => panel.scrollHeight - panel.clientHeight")
            self.page.set_viewport_size({**size, "height": size["height"] + hidden})
            self.page.screenshot(path=Path(folder, f"{self.screen}-{phase}.png"))
            self.page.set_viewport_size(size)

    def begin(self, name):
        self.reach(name)
        super().begin(name)

    def take(self, name, answers=None, *, sure=False):
        self.reach(name)
        super().take(name, answers, sure=sure)

    def reach(self, name):
        """Open More, if that is where the step is."""
        more = self.panel.locator(".more:not([open])")
        under = more.locator(f"[data-command^={json.dumps(name)}]").or_(more.get_by_text(name))
        expect(self.button(name).or_(under).first).to_be_attached()
        if not self.button(name).count():
            self.hit(more.locator("summary"))

    def fill(self, name, answers, *, sure=False, shown=""):
        """Take a step through its form, looking at that on the way."""
        self.begin(name)
        self.answer(answers)
        expect(self.form if self.form.is_visible() else self.panel).to_contain_text(shown)
        self.look(f"form-{name}")
        self.submit(sure=sure)
        self.reply()

    def read(self, name, text):
        self.visit(name)
        expect(self.page.locator("#page")).to_contain_text(text)
        self.look(f"page-{name}")

    def back(self):
        self.hit(self.button("Games"))


@pytest.fixture(params=SCREENS)
def arrive(request, browser, live_game):
    """Signs up a newcomer. Those at a phone have longer names, which tells the two games apart."""
    seen = []
    with contextlib.ExitStack() as windows:

        def newcomer(name):
            name += "-of-the-Western-Marches" * (request.param == "phone")
            return windows.enter_context(Newcomer(browser, live_game, name, request.param, seen))

        yield newcomer
    assert "Traceback" not in live_game.log_text()


def record_of(window, game, plural):
    address = window.panel.get_by_role("link", name="Read the whole story").get_attribute("href")
    assert address.startswith(f"/{plural}/")
    return window.page.request.get(f"{game.url}{address.rstrip('/')}.json").json()


def prepare(mira):
    mira.read("Sheet", "Force 5")
    mira.fill("Set your stats", {"Force": "7", "Wits": "3"})
    mira.take("Add an item", {"Name": "Sabre and buckler", "Description": "Her father's."})
    mira.fill("Write a token", {"Title": "Hired barges", "Its text": "Twelve, below the ford."})
    mira.take("Put Focus in", {"Focus": "3"}, sure=True)
    mira.shows("3 Focus, for up to 1 point")
    mira.look("page-Sheet-filled")
    mira.back()


def sign_a_contract(mira, tomas):
    mira.look("start")
    mira.read("Find", tomas.name)
    mira.fill(f"Challenge {tomas.name}", {"The war's title": "The Salt Road"})
    tomas.shows("The Salt Road")
    tomas.look("war-challenged")
    tomas.take("Accept")
    mira.reach("Set up your sheet")
    prepare(mira)
    mira.look("war-drafting")
    mira.shows("The terms, as drafted")
    mira.fill("Choose the terms", {"Turns": "2", "Sides": "Open"})
    tomas.hit(tomas.button("Write the conflict"))
    tomas.page.locator("#text").fill("The winner takes the tolls.\n\nThe loser leaves the valley.")
    tomas.look("war-text-box")
    tomas.hit(tomas.page.get_by_role("button", name="Save"))
    expect(tomas.panel.locator(".step.first")).to_have_text("Take the standard terms")
    for captain in (mira, tomas):
        expect(captain.panel.locator(".signing")).to_contain_text("The loser leaves the valley.")
        captain.look("war-signing")
        captain.take("+war/agree")


def play_a_turn(attacker, defender, **using):
    statement = {
        "What do you try?": "I storm the ford, 100%ready.\n\nThe fog hides us.",
        "What happens if it works?": "The toll house falls.",
        "What happens if it doesn't?": "The tide takes the van.",
    }
    attacker.fill("Declare", {**using, "Risk": "High", **statement})
    expect(defender.panel.locator(".signing")).to_contain_text("Failure: The tide takes the van.")
    defender.look("war-declared")
    defender.take("Approve the attack")
    for captain in (attacker, defender):
        expect(captain.panel.locator(".buckets")).to_be_visible()
        if captain.button("Move a counter").count():
            into_facts = captain.button("Move a counter into your facts")
            captain.hit(
                (into_facts if into_facts.count() else captain.button("Move a counter")).first
            )
            captain.answer({"What your character does": "The ropes part."})
            captain.look("war-spending")
            captain.submit()
            (defender if captain is attacker else attacker).shows("The ropes part.")
    attacker.take("+war/ready")
    defender.shows("is ready")
    attacker.look("war-waiting")
    defender.look("war-ready")
    defender.take("+war/ready")
    for captain in (attacker, defender):
        captain.reach("+war/continue")
        if captain.button("Name a fact").count():
            fact = f"{captain.name} holds the east gate."
            captain.fill("Name a fact", {"What is now true": fact})
            for each in (attacker, defender):
                each.shows(fact)
    attacker.look("war-facts")
    attacker.take("+war/continue")
    defender.take("+war/continue")


def test_a_whole_war(arrive, live_game):
    mira, tomas, oren = map(arrive, ("Mira", "Tomas", "Oren"))
    sign_a_contract(mira, tomas)

    oren.visit("Find")
    oren.hit(oren.panel.locator("li", has_text=f"{mira.name} 0").get_by_role("button"))
    oren.shows("The winner takes the tolls.")
    oren.look("war-outsider")
    oren.take(f"Join {tomas.name}'s side")
    oren.shows("your side")
    oren.read("Sides", tomas.name)
    oren.visit("Talk")
    oren.fill("Talk out of character", {"What you say": "/me waves. Is 2 = 2?"})
    mira.read("Talk", "/me waves. Is 2 = 2?")
    mira.back()

    mira.look("war-opening")
    mira.fill("Cash out a token", {"Token": "Hired barges"})
    expect(tomas.panel.locator(".signing")).to_contain_text("Twelve, below the ford.")
    tomas.take("+war/ok")
    play_a_turn(mira, tomas, Stat="Force", Item="Sabre")
    mira.shows(re.compile("The attack (succeeds|fails)"))
    mira.look("war-next-turn")
    tomas.read("Record", "The fog hides us.")
    tomas.take("Write some of the scene", {"What your character does": "He counts the boats."})
    tomas.read("Contract", "The war ends after 2 turns.")
    tomas.read("Options", "Concede")
    tomas.read("Settings", "A holiday tells the others")
    tomas.back()
    play_a_turn(tomas, mira)

    mira.shows("The result")
    mira.look("war-ended")
    for each in (mira, oren):
        each.back()
        each.fill("Say what becomes", {"Your epilogue": f"{each.name} goes home."}, sure=True)
    war = record_of(mira, live_game, "wars")
    assert (war["phase"], len(war["turns"])) == ("ended", 2)
    for told in (
        "100%ready.",
        "He counts the boats.",
        f"{oren.name} goes home.",
    ):
        assert told in str(war)
    assert any(" using force and Sabre and buckler = " in line for line in mira.sent)
    mira.page.reload()
    mira.take("Dismiss this card", sure=True)
    expect(mira.panel.get_by_role("region")).to_have_count(0)
    tomas.shows("The result")


def gather(table):
    ilse, *others = table.values()
    ilse.fill("Make a story", {"Title": f"The Regency of {ilse.name}"})
    ilse.take("Say what the story is about", {"The premise": "The king is dead."})
    for each in others:
        each.visit("Find")
        each.hit(each.panel.locator("li", has_text=f"of {ilse.name}").get_by_role("button"))
        each.shows("The king is dead.")
        each.look("story-outsider")
        each.take("Take a seat")
    ilse.look("story-gathering")
    for (name, each), target in zip(table.items(), [*others, ilse], strict=True):
        (one, first), (two, second) = SWORN[name].items()
        each.fill("Swear a Personal Oath", {"Aspect": one, "The Oath": first})
        each.fill("Swear a Targeted", {"Aspect": two, "Aimed at": target.name, "The Oath": second})
    ilse.read("Oaths", "Every debt will be paid.")
    ilse.read("Terms", "The king is dead.")
    ilse.take("Choose the terms", {"Length": "2"})
    ilse.back()
    ilse.hit(ilse.button("Deal the cards"))
    ilse.look("question")
    ilse.mean_it()


def pick(bidder, whose):
    """One card, of an Aspect that belongs to `whose`."""
    row = bidder.panel.locator(".purse li").filter(has_text=whose).first
    bidder.hit(row.get_by_role("button", name="One more"))


def play_a_conflict(initiator, resister):
    """The Initiator wins, with a card of the Resister's if the deal has given them one."""
    initiator.fill("Act on this thread", {"Your claim": "My ships close the harbour."})
    resister.shows("My ships close the harbour.")
    resister.fill("Object to", {"To whom?": initiator.name, "Your objection": "Not while I stand."})
    pick(initiator, "yours")
    betrayed = initiator.panel.locator(".purse li", has_text=resister.name).count() > 0
    if betrayed:
        pick(initiator, resister.name)
    initiator.panel.get_by_label("How the cards help").fill("Six galleys.\nAnd a chain.")
    initiator.look("story-bidding")
    initiator.take("Seal your bid", sure=True)
    resister.shows("The other bid is in")
    initiator.look("story-waiting")
    resister.take("Seal your bid: none", sure=True)
    initiator.fill("Tell the outcome", {"The outcome": "The strait is mine."}, shown="And a chain.")
    if betrayed:
        resister.shows("change any one word")
        resister.look("story-betrayal")
        resister.fill(
            "Change any one word", {"The word to change": "will", "New word": "may"}, sure=True
        )
    resister.shows("The strait is mine.")
    resister.look("story-lost")


def test_a_whole_story(arrive, live_game):
    table = {name: arrive(name) for name in ("Ilse", "Bram", "Cato")}
    ilse, bram, cato = table.values()
    gather(table)
    cato.shows("Your purse")
    cato.look("story-playing")
    cato.visit("Board")
    cato.take("Post a note", {"The note": "The Regent has not been seen."})
    bram.read("Board (", "The Regent has not been seen.")
    bram.take("Build on it", {"The note": "Her physician has a fast horse."})
    bram.visit("Options")
    bram.fill("Appeal to staff", {"What is wrong": "Cato is too quick."})
    for each in (bram, cato):
        each.back()
    play_a_conflict(ilse, bram)
    play_a_conflict(cato, ilse)

    bram.shows("The result")
    bram.look("story-ended")
    for each in table.values():
        each.take("Say what becomes", {"Your epilogue": f"{each.name} retires."}, sure=True)
    story = record_of(ilse, live_game, "stories")
    assert (story["phase"], len(story["conflicts"])) == ("ended", 2)
    assert "Her physician has a fast horse." in [note["text"] for note in story["board"]]
    assert [told["text"] for told in story["epilogues"]] == [
        f"{each.name} retires." for each in table.values()
    ]
    page = ilse.page.request.get(f"{live_game.url}/stories/{story['number']}/").text()
    for told in ("Not while I stand.", "And a chain.", "The strait is mine."):
        assert page.count(told) >= 2, told
