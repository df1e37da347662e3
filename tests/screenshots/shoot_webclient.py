"""The picture of the webclient."""

from tests.webclient.browsing import Webclient

from . import IMAGES


def test_the_webclient(browser, live_game):
    with Webclient(browser, viewport={"width": 1280, "height": 900}) as mira:
        mira.sign_up(live_game, "Mira")
        tomas = live_game.player("Tomas")
        mira.type("+sheet/set force=7, wits=3")
        mira.type("+war/begin Tomas = The Salt Road")
        tomas.cmd("+war/accept Mira")
        tomas.cmd("+war/conflict = The winner takes the tolls of the Salt Road.")
        tomas.cmd("+war/conditions = No named character dies.")
        tomas.cmd("+war/terms standard")
        tomas.cmd("+war/agree")
        mira.press("+war/agree", "Turn 1 of 4 opens")
        mira.type(
            "+war/highrisk using force = Mira storms the ford in the fog.%r"
            "Success: The toll house is hers by noon.%rFailure: The tide takes her van."
        )
        tomas.cmd("+war/ok")
        tomas.cmd("+war/act yourfacts = Tomas plants his pikes in the shallows.")
        tomas.cmd("+war/ready")
        mira.shows("Tomas is ready")
        mira.button("Move a counter").first.click()
        mira.page.keyboard.type("Mira wades in herself, and the line follows her.")
        mira.button("+war/ready").click(trial=True)
        mira.page.mouse.move(0, 0)
        mira.page.screenshot(path=IMAGES / "webclient.png")
