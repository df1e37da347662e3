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

#: The panel has other ways to these, and to any page, so a hint may be all that names them. They
#: are then put before the browser directly.
ONLY_HINTED = (S.USE, S.LENGTH, W.SEE_CONTEST)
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
        way, step = next(_offers(window, move), (None, None))
        if not step:
            hinted = move in ONLY_HINTED or move in steps.game_of(move).panel.shown_on
            assert hinted, f"{window.player.name} is not offered {move}"
            step = steps.described(Step(move, number=1, token=1))
            window.page.evaluate(ANNOUNCE, step)
            return step
        for selector in way:
            window.panel.locator(selector).click()
        if step["page"] and not way:  # The card may have a tab for it instead.
            tab = window.panel.locator(f'.pages [data-key$="{step["number"]} {step["page"]}"]')
            window.button(step["command"]).or_(tab).first.click()
        elif move in (W.ACT, S.BID):
            inline = window.panel.locator(".picker")
            if not inline.count():
                window.button("Move a counter" if move is W.ACT else "+bid").first.click()
        elif way or not _inline(window, step).count():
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
        if step["move"] in ("act", "bid") or (form and form["fields"]):
            drawn = window.form if window.form.is_visible() else _inline(window, step)
            self._fill(page, drawn, step, answers)
            drawn.locator("footer button").last.click()
            if form["warning"]:
                window.mean_it()
        elif form:
            window.mean_it()
        expect(window.log.locator(".typed")).to_have_count(sent + 1)
        window.reply()
        assert Receipt.objects.count() == receipts + 1, window.log.inner_text()[-600:]
        expect(window.form).to_be_hidden()

    def _fill(self, page, drawn, step, answers):
        fields = step["form"]["fields"]
        expect(drawn.get_by_text("Loading…").locator("visible=true")).to_have_count(0)
        if step["move"] == "bid":
            drawn.get_by_role("button", name="One more").first.click()
        elif step["move"] == "act":
            drawn.locator("textarea").fill(PROSE)
        else:
            _fill(drawn, fields, answers)
        if (shape := tuple(each["control"] for each in fields)) not in self._checked:
            self._checked.add(shape)
            assert axe.serious(page, ".filling") == []


def _inline(window, step):
    """Its form, if that is on the card."""
    button = window.page.locator(f'[data-key$=" {step["move"]} send"]')
    return window.panel.locator("form", has=button)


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
    offered += [((), step) for step in (panel["contest"] or {}).get("steps", ())]
    for way, asked in pages.items():
        for section in panels.read(window.player, **asked).get("sections", ()):
            offered += [
                (way, step) for each in (section, *section["items"]) for step in each["steps"]
            ]
    return (each for each in offered if (each[1]["move"], each[1]["game"]) == (move.key, plural))


def _fill(form, fields, answers):
    for field, drawn in zip(fields, form.locator(".field").all(), strict=True):
        answer = answers.get(field["name"])
        if field["control"] == "choice" and answer:
            drawn.get_by_role("radio", name=answer).last.click()
        elif field["control"] == "choice":
            if not (field["optional"] or field["value"]):
                drawn.get_by_role("radio").first.click()
        elif answer or not (field["value"] or (field["optional"] and field["control"] != "prose")):
            drawn.locator("input, textarea").fill(answer or ANSWERS.get(field["control"], PROSE))
