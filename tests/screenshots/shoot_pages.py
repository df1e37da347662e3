"""The pictures of a war's page and a story's."""

from playwright.sync_api import expect

from tests.web import showcase
from tests.web.site import served, visit

from . import IMAGES

#: The worked war, with a length and a chest.
OPENING = showcase.OPENING.replace("+war/terms none", "+war/terms none, turns=4, chest=10")
NAMES = """
Mira: +war/name The Toll League
Tomas: +war/name The Salters of Ebb
"""


def shoot(browser, path, name, *, down_to):
    """The page from its top to the foot of the element `down_to`."""
    with served() as site, visit(browser, site + path) as page:
        expect(page.locator(down_to)).to_be_visible()
        foot = page.locator(down_to).bounding_box()
        clip = {"x": 0, "y": 0, "width": 1200, "height": foot["y"] + foot["height"] + 12}
        page.screenshot(path=IMAGES / name, full_page=True, clip=clip)


def test_the_war_page(cast, monkeypatch, browser):
    showcase.war(cast, monkeypatch, OPENING, showcase.SECOND_TURN, NAMES, showcase.MIDDLE)
    shoot(browser, "/wars/1/", "war-page.png", down_to="#chart")


def test_the_story_page(cast, browser):
    showcase.story(cast).ilse.do("+story/premise The king is dead, and five houses want his heir.")
    shoot(browser, "/stories/1/", "story-page.png", down_to=".cork")
