"""Taking any move in Chromium, by finding its button and filling in whatever that opens."""

import re

from playwright.sync_api import expect

from oaths.rules.moves import Move as S
from parley.commands.models import Receipt
from parley.commands.panel import steps
from parley.core.steps import Step
from tests.support import axe
from wars.rules.moves import Move as W

from . import panels
from .browsing import Relayed

#: The panel has other ways to these, so only hints and practices name them. They are put before
#: the browser directly.
ONLY_HINTED = {
    W.LIST: {},
    S.LIST: {},
    S.PURSE: {},
    W.TERMS: {},
    W.TOKEN: {"token": 1},
    W.CONSEQUENCES: {},
    S.TERMS: {},
    S.USE: {"number": 1},
    S.LENGTH: {},
}
ANSWERS = {"number": "3", "email": "mira@example.org", "line": "Tin", "character": "Zed"}
PROSE = "It goes so, 100%true.\n\nAnd 2 = 2."
ANNOUNCE = """step => document.querySelector("#panel").dispatchEvent(
    new CustomEvent("step", {detail: step}))"""


class Walker:
    def __init__(self, browser, site, windows):
        self.taken, self._windows, self._checked = set(), {}, set()
        self._open = lambda player: windows.enter_context(Relayed(browser, site, player))

    def __call__(self, player, /, *moves, **answers):
        """`answers` are by field. Any other field gets its first choice, or some words."""
        if player not in self._windows:
            self._windows[player] = self._open(player)
        window = self._windows[player]
        for move in moves:
            window.refresh()
            before = len(window.sent), Receipt.objects.count()
            self._finish(window, self._press(window, move), answers, *before)
            self.taken.add(move)

    def _press(self, window, move):
        window.hit(window.button("Games"))
        if move in ONLY_HINTED:
            step = steps.described(Step(move, **{"number": 1, **ONLY_HINTED[move]}))
            window.page.evaluate(ANNOUNCE, step)
            return step
        way, step = next(_offers(window, move), (None, None))
        assert step, f"{window.player.name} is not offered {move}"
        for selector in way:
            window.panel.locator(selector).click()
        if step["page"] and not way:  # The card may have a tab for it instead.
            tab = window.panel.locator(f'.pages [data-key$="{step["number"]} {step["page"]}"]')
            window.button(step["command"]).or_(tab).first.click()
        elif move is W.ACT:
            window.button(step["label"]).click()
        elif move is not S.BID:
            window.button(step["command"]).filter(has_text=step["label"]).first.click()
        return step

    def _finish(self, window, step, answers, sent, receipts):
        page, form = window.page, step["form"]
        if step["page"]:
            expect(page.locator("#page-title")).not_to_have_text(re.compile("Loading|Not avail"))
            return
        if step["section"]:
            page.locator("#text").fill("offense: The gate falls.")
            page.get_by_role("button", name="Save").click()
            expect(page.locator("#writer")).to_be_hidden()
            return
        if step["move"] in ("act", "bid"):
            _fill_the_card(window, step)
        elif form and form["fields"]:
            _fill(window, form["fields"], answers)
            if (shape := tuple(each["control"] for each in form["fields"])) not in self._checked:
                self._checked.add(shape)
                assert axe.serious(page, "#form") == []
            window.submit(sure=bool(form["warning"]))
        elif form:
            window.mean_it()
        expect(window.log.locator(".typed")).to_have_count(sent + 1)
        window.reply()
        assert Receipt.objects.count() == receipts + 1, window.log.inner_text()[-600:]


def _offers(window, move):
    """Each step of this move that is on offer, after the selectors of the way to it."""
    game, panel = steps.game_of(move), panels.latest(window.player)
    plural = game and game.plural
    cards = [*panel[plural], *panel["finished"][plural]] if game else []
    pages = {(f'[data-page="{name}"]',): {"page": name} for name in ("lobby", "sheet", "settings")}
    for card in cards:
        for name in (each["page"] for each in card["pages"]):
            tab = f'.pages [data-key="{game.label(card["number"])} {name}"]'
            pages[(tab,)] = {"page": name, "game": plural, "number": card["number"]}
    look = '[data-page="lobby"]', '.items [data-command$="1"]'
    pages[look] = {"page": "overview", "game": plural, "number": 1}
    offered = [((), step) for card in cards for step in panels.prompted(card) + card["extra_steps"]]
    offered += [((), act["step"]) for card in cards for act in card.get("moves", ())]
    for way, asked in pages.items():
        for section in panels.read(window.player, **asked).get("sections", ()):
            offered += [
                (way, step) for each in (section, *section["items"]) for step in each["steps"]
            ]
    return (each for each in offered if (each[1]["move"], each[1]["game"]) == (move.key, plural))


def _fill(window, fields, answers):
    for field, drawn in zip(fields, window.form.locator(".field").all(), strict=True):
        answer = answers.get(field["name"])
        if field["control"] == "choice" and answer:
            drawn.get_by_role("radio", name=answer).last.click()
        elif field["control"] == "choice":
            if not (field["optional"] or field["value"]):
                drawn.get_by_role("radio").first.click()
        elif answer or not (field["value"] or (field["optional"] and field["control"] != "prose")):
            drawn.locator("input, textarea").fill(answer or ANSWERS.get(field["control"], PROSE))


def _fill_the_card(window, step):
    if step["move"] == "bid":
        window.button("One more").first.click()
    else:
        window.panel.locator("textarea").fill(PROSE)
    window.panel.locator("form .primary").click()
    if step["form"]["warning"]:
        window.mean_it()
