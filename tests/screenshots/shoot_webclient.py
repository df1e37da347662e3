"""The pictures of the webclient."""

import base64

from playwright.sync_api import expect

from tests.oaths.stories import Story
from tests.wars.scene import Scene
from tests.web.site import served
from tests.webclient.browsing import PHONE, Relayed, Webclient, Window

from . import IMAGES

#: Pairs of a d20 and a d6, one for each bucket.
FACES = (18, 1, 18, 6, 3, 6, 3, 1)
LOADED_DICE = (
    "py import itertools, wars.dice; "
    f"wars.dice.source.randint = lambda *_, faces=itertools.cycle({FACES}): next(faces)"
)


def test_the_webclient(browser, live_game):
    size = {"width": 1280, "height": 860}
    with Webclient(browser, as_shipped=True, viewport=size) as mira:
        mira.sign_up(live_game, "Mira")
        live_game.player("admin").cmd(LOADED_DICE)
        tomas = live_game.player("Tomas")
        mira.type("+sheet/set force=7, wits=3")
        mira.type("+war/begin Tomas = The Salt Road")
        tomas.cmd("+war/accept Mira")
        tomas.cmd("+war/conflict = The winner takes the tolls of the Salt Road.")
        tomas.cmd("+war/conditions = No named character dies.")
        tomas.cmd("+war/agree")
        mira.press("+war/agree", "Turn 1 of 4 opens")
        mira.type(
            "+war/highrisk using force = Mira storms the ford in the fog.%r"
            "Success: The toll house is hers by noon.%rFailure: The tide takes her van."
        )
        tomas.cmd("+war/ok")
        tomas.cmd("+war/act yourfacts = Tomas plants his pikes in the shallows, and waits.")
        tomas.cmd("+war/ready")
        mira.shows("Tomas is ready")
        mira.answer({"What your character does": "Mira wades in herself, and the line follows."})
        mira.button("+war/ready").click(trial=True)
        mira.page.mouse.move(0, 0)
        hidden = mira.panel.evaluate("panel => panel.scrollHeight - panel.clientHeight")
        mira.page.set_viewport_size({**size, "height": size["height"] + hidden})
        mira.page.screenshot(path=IMAGES / "webclient.png")


def test_the_phone(browser, cast, monkeypatch):
    war, pictures = Scene(cast, monkeypatch), []

    def shoot(window):
        expect(window.panel.locator(".steps [aria-disabled]")).to_have_count(0)
        pictures.append(base64.b64encode(window.page.screenshot()).decode())

    war.mira.do("+sheet/set force=7, wits=3")
    war.mira.do("+sheet/item Sabre = Her father's.")
    story = Story(cast, Ilse="4 Fleet, 3 Faith, 2 Coin", Bram="4 Blade")
    story.open()
    with (
        served() as site,
        Relayed(browser, site, war.under("standard").mira, as_shipped=True, **PHONE) as mira,
    ):
        mira.answer({"Item": "Sabre", "What do you try?": "Mira storms the ford in the fog."})
        mira.panel.locator(".note").evaluate("note => note.scrollIntoView()")
        shoot(mira)
        with Relayed(browser, site, story.ilse, as_shipped=True, **PHONE) as ilse:
            for aspect in ("Fleet", "Fleet", "Faith"):
                ilse.hit(ilse.button(f"One more {aspect}"))
            ilse.panel.get_by_label("How the cards help").fill(
                "My galleys carry their own priests."
            )
            ilse.button("Seal your bid").scroll_into_view_if_needed()
            ilse.page.locator("#dismiss").dispatch_event("click")
            shoot(ilse)
        mira.answer({"What do you try?": ""})
        war.to("facts").to("opening").tomas.do("+war/concede/confirm")
        mira.refresh()
        mira.shows("The result")
        mira.page.evaluate("document.activeElement.blur()")
        mira.page.locator("#dismiss").dispatch_event("click")
        shoot(mira)
    with Window(browser, viewport={"width": 1250, "height": 820}) as sheet:
        row = "".join(f'<img src="data:image/png;base64,{each}">' for each in pictures)
        look = "body { display: flex; gap: 20px; margin: 20px; background: #26221c }"
        sheet.page.set_content(f"<style>{look} img {{ border-radius: 12px }}</style>{row}")
        sheet.page.screenshot(path=IMAGES / "phone.png")
