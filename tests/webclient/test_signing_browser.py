"""Signatures and remedies, as Chromium draws them and as a click takes them."""

import pytest
from playwright.sync_api import expect

from tests.wars.scene import flat

from . import moments
from .browsing import PHONE, Relayed
from .panels import offered

pytestmark = pytest.mark.live

CLIPPED = "box => box.scrollHeight > box.clientHeight || box.scrollWidth > box.clientWidth"


def button_of(window, step):
    return window.button(step["command"]).filter(has_text=step["label"])


def take(window, step):
    form = step["form"] or {"fields": [], "warning": ""}
    answers = {field["label"]: "So be it." for field in form["fields"]} or None
    window.take(step["label"], answers, sure=bool(form["warning"]))


@pytest.mark.parametrize("reach", moments.SIGNATURES)
def test_the_whole_text_stands_above_the_button_that_signs_it(scene, clock, browser, site, reach):
    moment = reach(scene, clock)
    with Relayed(browser, site, moment.player, **PHONE) as window:
        step = offered(moment.player, moment.move)
        text = window.panel.locator(".signing blockquote")
        assert text.text_content() == step["about"]
        seen = flat(text.inner_text())
        assert [each for each in moment.texts if flat(each) not in seen] == []
        assert not text.evaluate(CLIPPED)
        above, button = text.bounding_box(), button_of(window, step).bounding_box()
        assert 0 <= button["y"] - (above["y"] + above["height"]) < 20
        assert window.panel.locator("blockquote:has-text('Clause 24')").count() <= 1
        assert window.panel.locator("img, blockquote b").count() == 0
        take(window, step)
    assert moment.taken()


@pytest.mark.parametrize("reach", moments.REMEDIES)
def test_each_remedy_is_a_button(scene, clock, browser, site, reach):
    moment = reach(scene, clock)
    with Relayed(browser, site, moment.player) as window:
        take(window, offered(moment.player, moment.move))
    assert moment.taken()


@pytest.mark.parametrize("reach", [moments.ending, moments.end_alone, moments.forfeit])
def test_no_ending_is_highlighted(scene, clock, browser, site, reach):
    moment = reach(scene, clock)
    with Relayed(browser, site, moment.player) as window:
        button = button_of(window, offered(moment.player, moment.move))
        expect(window.panel.locator(".card.waiting")).to_be_visible()
        assert button.get_attribute("class") == "step"


def test_a_captain_names_the_side_and_the_name_stays_text(scene, browser, site):
    name = "<img src=x> Salters"
    with Relayed(browser, site, scene.to("opening").mira) as window:
        window.visit("Sides")
        window.take("Name your side", {"Its name": name})
        window.hit(window.button("Back"))
        expect(window.panel.locator(".score .side-0")).to_contain_text(name)


def test_a_pressed_attack_neither_succeeds_nor_fails(scene, clock, browser, site):
    moments.press(scene, clock).player.do("+war/press")
    with Relayed(browser, site, scene.tomas) as window:
        expect(window.panel.locator(".outcome")).to_have_text(
            "The attack was pressed, so no success or failure is in force. "
            "As it stands the score becomes Mira 1, Tomas 1."
        )
