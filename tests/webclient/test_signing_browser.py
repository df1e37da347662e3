"""Signatures and remedies, as Chromium draws them and as a click takes them."""

import pytest
from playwright.sync_api import expect

from tests.support import axe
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


# The card draws the buckets, and does not give them as text too.
@pytest.mark.parametrize("reach", [m for m in moments.SIGNATURES if m is not moments.buckets])
def test_the_whole_text_stands_above_the_button_that_signs_it(scene, clock, browser, site, reach):
    moment = reach(scene, clock)
    with Relayed(browser, site, moment.player, **PHONE) as window:
        step = offered(moment.player, moment.move)
        text = window.panel.locator(":is(.signing, .filling) blockquote")
        assert text.text_content() == step["about"]
        seen = flat(text.inner_text())
        assert [each for each in moment.texts if flat(each) not in seen] == []
        assert not text.evaluate(CLIPPED)
        below = window.filling.locator(".fields") if step["asks"] else button_of(window, step)
        above, button = text.bounding_box(), below.bounding_box()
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


@pytest.mark.parametrize("reach", [moments.end_alone, moments.forfeit])
def test_no_ending_is_highlighted(scene, clock, browser, site, reach):
    moment = reach(scene, clock)
    with Relayed(browser, site, moment.player) as window:
        button = button_of(window, offered(moment.player, moment.move))
        expect(window.panel.locator(".note.due")).to_be_visible()
        assert button.get_attribute("class") == "step"


EFFECTS = {
    moments.amendment: "This changes the contract at once.",
    moments.drafted_amendment: "If you sign, their signature changes the contract.",
    moments.ending: "This ends the war now, and it is a draw at 1 each.",
    moments.pause: "This stops it until either of you starts it again.",
}


@pytest.mark.parametrize("agreeing", [True, False])
@pytest.mark.parametrize("reach", moments.PROPOSALS)
def test_a_rivals_offer_is_shown_once_and_answered(scene, clock, browser, site, reach, agreeing):
    moment = reach(scene, clock)
    with Relayed(browser, site, moment.player) as window:
        proposal = window.panel.locator(".proposal")
        expect(proposal).to_contain_text(EFFECTS[reach])
        # The last turn's result may give the same score.
        seen = flat(" ".join(window.panel.locator(".game > :not(.lately)").all_inner_texts()))
        assert all(seen.count(flat(text)) == 1 for text in (EFFECTS[reach], *moment.texts))
        assert [each.get_attribute("class") for each in proposal.locator("button").all()] == [
            "step",
            "step",
        ]
        assert axe.serious(window.page, "#panel") == []
        take(window, offered(moment.player, moment.move if agreeing else "deny"))
        expect(proposal).to_have_count(0)
    assert moment.taken() is agreeing


def test_an_offer_alone_makes_no_step_urgent(scene, clock, browser, site):
    with Relayed(browser, site, moments.pause(scene, clock).player) as window:
        expect(window.panel.locator(".note h3")).to_have_text(["Proposed"])
        expect(window.panel.locator(".clock")).to_contain_text("Mira has the move.")
        assert window.panel.locator(".step.first").count() == 0


def test_an_offer_that_arrives_leaves_a_half_written_act(scene, browser, site):
    with Relayed(browser, site, scene.to("spending").tomas) as window:
        window.hit(window.button("Move a counter").first)
        box = window.filling.locator("textarea")
        box.press_sequentially("He holds")
        scene.mira.do("+war/pause")
        window.refresh()
        expect(window.panel.locator(".proposal")).to_be_visible()
        window.page.keyboard.type(" the ford.")
        expect(box).to_have_value("He holds the ford.")


def test_the_attack_stays_in_view_while_a_token_is_answered(scene, browser, site):
    scene.to("opening").mira.do(f"+war/spend {scene.token(scene.mira, 3)}")
    with Relayed(browser, site, scene.to("declared").tomas) as window:
        for signed in ("Twelve of them.", "We cross."):
            expect(window.panel.locator(".signing")).to_contain_text(signed)
            assert window.panel.inner_text().count("We cross.") == 1
            window.take("+war/ok")
    assert (scene.phase, scene.scores) == ("spending", [1, 0])


def test_the_terms_form_takes_tokens_and_unequal_chests(scene, browser, site):
    scene.to("drafting").mira.do("+war/terms standard")
    with Relayed(browser, site, scene.mira) as window:
        window.take("Choose the terms", {"Chest": "18/10", "Tokens": "5"})
        window.hit(window.button("Choose the terms"))
        expect(window.form.get_by_label("Chest")).to_have_value("18/10")
    drafted = scene.row.drafted_terms
    assert (drafted["chest"], drafted["tokens"], drafted["turns"]) == ([18, 10], 5, 4)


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
            "The score becomes 1\N{EN DASH}1."
        )
